#pragma once

#include <QMessageBox>

#include <functional>

namespace frisket {

/// A message box whose text is never read as markup.
QMessageBox::StandardButton ask(QWidget* window, QMessageBox::Icon icon, const QString& title,
                                const QString& text, QMessageBox::StandardButtons buttons);
/// Runs `work`, and shows any Error under `title`. False if there was one.
bool attempt(QWidget* window, const QString& title, const std::function<void()>& work);
/// True at once if there are no files.
bool mayReplace(QWidget* window, const QStringList& files);
/// Finishes a value that is still being typed, so that it is in the document.
void commitTyping();

} // namespace frisket
