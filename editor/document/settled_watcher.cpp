#include "document/settled_watcher.h"

namespace frisket {

SettledWatcher::SettledWatcher()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &SettledWatcher::settled);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(this, signal, &m_pause, qOverload<>(&QTimer::start));
}

void SettledWatcher::removeAll()
{
    if (const QStringList watched = files() + directories(); !watched.empty())
        removePaths(watched);
}

} // namespace frisket
