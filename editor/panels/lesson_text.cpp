#include "panels/lesson_text.h"

#include "theme/theme.h"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QTextDocument>

namespace frisket {

LessonText::LessonText()
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    connect(this, &QLabel::linkActivated, this, [](const QString& link) {
        if (QUrl(link).scheme().startsWith("http"))
            QDesktopServices::openUrl(link);
    });
}

void LessonText::showMarkdown(const QString& text, const Files& pictures)
{
    setResourceProvider([this, pictures](const QUrl& name) {
        const auto found = pictures.find(name.path());
        QImage image = found == pictures.end() ? QImage() : QImage::fromData(found->second);
        const int most = qRound(256 * theme().scale * devicePixelRatio());
        if (image.width() > most)
            image = image.scaledToWidth(most, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    });
    QTextDocument document;
    document.setMarkdown(text,
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    // The text is to follow the panel's font and colours.
    static const QRegularExpression fixed(
        R"((?<=<body) style="[^"]*"|font-size:[\d.]+pt;|color:#0000ff;)");
    setText(document.toHtml().remove(fixed));
}

} // namespace frisket
