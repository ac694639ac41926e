#include "window/dialogs.h"

#include "base/error.h"
#include "base/tr.h"

#include <QApplication>

namespace frisket {

QMessageBox::StandardButton ask(QWidget* window, QMessageBox::Icon icon, const QString& title,
                                const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(icon, title, text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool attempt(QWidget* window, const QString& title, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        ask(window, QMessageBox::Critical, title, error.message(), QMessageBox::Ok);
        return false;
    }
}

bool mayReplace(QWidget* window, const QStringList& files)
{
    return files.empty() ||
           ask(window, QMessageBox::Warning, Tr::tr("Replace edited files?"),
               Tr::tr("These files hold other work. Replace them?\n\n%1").arg(files.join('\n')),
               QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

void commitTyping()
{
    if (QWidget* focus = QApplication::focusWidget()) {
        focus->clearFocus();
        focus->setFocus();
    }
}

} // namespace frisket
