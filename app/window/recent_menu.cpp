#include "window/recent_menu.h"

#include <QDir>
#include <QSettings>

namespace frisket {

namespace {

constexpr const char* key = "files/recent";
constexpr int mostKept = 9;

} // namespace

RecentMenu::RecentMenu(Document& document, QWidget* parent) : QMenu(tr("Open &Recent"), parent)
{
    const auto remember = [this, &document] {
        if (document.path().isEmpty())
            return;
        QStringList paths = QSettings().value(key).toStringList();
        paths.removeAll(document.path());
        paths.prepend(document.path());
        QSettings().setValue(key, paths.mid(0, mostKept));
        fill();
    };
    for (const auto signal : {&Document::wasReset, &Document::wasSaved})
        connect(&document, signal, this, remember);
    fill();
}

void RecentMenu::fill()
{
    // One of them may be what is opening the file.
    for (QAction* old : actions()) {
        removeAction(old);
        old->deleteLater();
    }
    for (const QString& path : QSettings().value(key).toStringList())
        addAction(QString("&%1  %2")
                      .arg(actions().size() + 1)
                      .arg(QDir::toNativeSeparators(path).replace('&', "&&")),
                  this, [this, path] { emit chosen(path); });
    setEnabled(!isEmpty());
}

} // namespace frisket
