#include "window/dialogs.h"

#include "base/error.h"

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

void commitTyping()
{
    if (QWidget* focus = QApplication::focusWidget()) {
        focus->clearFocus();
        focus->setFocus();
    }
}

} // namespace frisket
