#pragma once

#include "document/document.h"
#include "document/settled_watcher.h"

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
    SettledWatcher m_watcher;
};

} // namespace frisket
