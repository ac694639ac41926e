#include "document/disk_watch.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace frisket {

namespace {

/// Empty if the file can't be read.
QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool read =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result() : QByteArray();
}

} // namespace

DiskWatch::DiskWatch(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&m_watcher, &SettledWatcher::settled, this, &DiskWatch::compare);
    for (const auto signal : {&Document::wasReset, &Document::wasSaved})
        connect(&document, signal, this, &DiskWatch::remember);
}

void DiskWatch::remember()
{
    m_watcher.removeAll();
    m_digest = digestOf(m_document.path());
    watch();
}

void DiskWatch::watch()
{
    // The folder tells of a file that is replaced, or that comes back.
    if (const QFileInfo file(m_document.path()); file.exists())
        m_watcher.addPaths({file.filePath(), file.path()});
}

void DiskWatch::compare()
{
    watch();
    if (const QByteArray digest = digestOf(m_document.path());
        digest != std::exchange(m_digest, digest))
        emit changed();
}

} // namespace frisket
