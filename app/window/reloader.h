#pragma once

#include "document/disk_watch.h"

namespace frisket {

/// Reloads a document whose file has changed, asking first if it has edits.
class Reloader : public QObject {
    Q_OBJECT
public:
    Reloader(Document& document, QWidget* window);

signals:
    void done(const QString& message);

private:
    void follow();

    Document& m_document;
    QWidget* m_window;
    DiskWatch m_watch;
    bool m_asking = false;
};

} // namespace frisket
