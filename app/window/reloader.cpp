#include "window/reloader.h"

#include "window/dialogs.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace frisket {

Reloader::Reloader(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window), m_watch(document)
{
    connect(&m_watch, &DiskWatch::changed, this, &Reloader::follow);
}

void Reloader::follow()
{
    if (m_asking)
        return;
    // Whatever is open may hold parts of the graph.
    if (QApplication::activePopupWidget() || QApplication::activeModalWidget()) {
        QTimer::singleShot(300, this, [this, path = m_document.path()] {
            if (path == m_document.path())
                follow();
        });
        return;
    }
    const QScopedValueRollback asking(m_asking, true);
    commitTyping();
    const QFileInfo file(m_document.path());
    if (file.exists() && m_document.isModified() &&
        ask(m_window, QMessageBox::Question, tr("The file has changed"),
            tr("Another program changed %1, and you have edits here. Load its version? Undo brings "
               "yours back.")
                .arg(file.fileName()),
            QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes) {
        m_document.undoStack().resetClean();
        return;
    }
    try {
        m_document.reload();
        emit done(tr("Reloaded %1").arg(file.fileName()));
    } catch (const Error& error) {
        m_document.undoStack().resetClean(); // This is now the only good copy.
        emit m_document.refused(
            tr("The file changed on disk, and the graph stays as it is here. %1")
                .arg(error.message()));
    }
}

} // namespace frisket
