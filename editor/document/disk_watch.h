#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace frisket {

/// Notices when another program changes or removes a document's file.
class DiskWatch : public QObject {
    Q_OBJECT
public:
    explicit DiskWatch(Document& document, QObject* parent = nullptr);

signals:
    void changed();

private:
    void remember();
    void watch();
    void compare();

    Document& m_document;
    QByteArray m_digest;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace frisket
