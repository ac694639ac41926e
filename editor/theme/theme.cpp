#include "theme/theme.h"

#include "base/language.h"
#include "nodes/catalogue.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace frisket {

namespace {

constexpr const char* lightKey = "theme/light";

Theme lightTheme()
{
    return {.isLight = true,
            .canvas = 0xf3f4f7,
            .grid = 0xe4e6eb,
            .node = 0xffffff,
            .field = 0xe3e7ef,
            .paper = 0xfff8dc,
            .titleBar = 0xd9dce3,
            .outline = 0x8b919d,
            .text = 0x1b1d22,
            .dimText = 0x565c68,
            .selection = 0x0b57d0,
            .highlight = 0xd3e3fd,
            .error = 0xc5221f,
            .warning = 0x9a5b00,
            .note = 0x0b57d0,
            .codeComment = 0x2f7425,
            .codeCall = 0x0b57d0,
            .codeEnum = 0x964b00,
            .codeNumber = 0x8430ce};
}

Theme& current()
{
    static Theme shown;
    return shown;
}

/// Its name is that of the current theme, which gives it a signal for changes.
QObject& herald()
{
    static QObject object;
    return object;
}

QStringList categories()
{
    QStringList all;
    for (const NodeType& each : catalogue())
        all << each.category;
    all.removeDuplicates();
    return all;
}

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    /// A dock draws its title in the font that the application had when the dock was made.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element == CE_DockWidgetTitle && widget) {
            painter->setFont(widget->font());
            painter->fillRect(option->rect, theme().titleBar);
        }
        QProxyStyle::drawControl(element, option, painter, widget);
    }

    /// Fusion's empty check box is all but invisible on a dark palette.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(theme().dimText);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

QColor Theme::of(Severity severity) const
{
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : note;
}

QString Theme::sign(Severity severity)
{
    return severity == Severity::Error ? "✕" : severity == Severity::Warning ? "!" : "i";
}

QColor Theme::wire(Wire wire)
{
    // In the order of Wire.
    static constexpr std::array<QRgb, 8> onDark{0xc9ced8, 0x3fc9a0, 0xf0a030, 0x6fb1ff,
                                                0xc08cff, 0x8a909c, 0xff86c2, 0xdfe35c};
    static constexpr std::array<QRgb, 8> onLight{0x4b5261, 0x0f9470, 0xd97a00, 0x2374d9,
                                                 0x8f4fe0, 0x7a808c, 0xcc2a82, 0x7d8a00};
    return (theme().isLight ? onLight : onDark).at(static_cast<std::size_t>(wire));
}

QColor Theme::header(const NodeType& type)
{
    // One for each category, in the catalogue's order.
    static const std::array<QColor, 11> colors{0x3a5da8, 0x9a5a17, 0x8a3f52, 0x63489c,
                                               0x75691f, 0x457022, 0x96357f, 0x1f7560,
                                               0x2b6a85, 0x555b68, 0x5f6470};
    return colors[perLanguage<categories>().indexOf(type.category) % colors.size()];
}

const Theme& theme()
{
    return current();
}

void applyTheme()
{
    const bool light = QSettings().value(lightKey).toBool();
    const double scale = theme().scale;
    current() = light ? lightTheme() : Theme();
    current().scale = scale;
    QPalette palette = light ? QPalette(QColor(0xf0f1f4), QColor(0xe7e9ee))
                             : QPalette(QColor(0x3a3e47), QColor(0x2a2d34));
    palette.setColor(QPalette::Base, light ? theme().node : theme().canvas);
    palette.setColor(QPalette::AlternateBase, theme().grid);
    palette.setColor(QPalette::ToolTipBase, light ? theme().node : theme().outline);
    palette.setColor(QPalette::Highlight, QColor(0x3f6bc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme().note);
    palette.setColor(QPalette::PlaceholderText, theme().dimText);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme().text);
        palette.setColor(QPalette::Disabled, role, QColor(0x7b808b));
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setStyle(new Style); // After the palette, so that style sheets read it again.
    // Qt 6.4 keeps the key of every pixmap that it has ever cached, and each new swatch or control
    // makes one.
    if (QLibraryInfo::version() < QVersionNumber(6, 6))
        QPixmapCache::setCacheLimit(0);
    herald().setObjectName((light ? "light " : "dark ") + QString::number(scale));
}

void chooseTheme(bool light)
{
    QSettings().setValue(lightKey, light);
    applyTheme();
}

void choosePresentation(bool on)
{
    static const QFont usual = QApplication::font();
    QFont font = usual;
    current().scale = on ? 1.5 : 1;
    font.setPointSizeF(QFontInfo(usual).pointSizeF() * theme().scale);
    QApplication::setFont(on ? font : usual);
    applyTheme();
}

void onThemeChange(QObject* context, const std::function<void()>& refresh)
{
    QObject::connect(&herald(), &QObject::objectNameChanged, context, refresh);
}

} // namespace frisket
