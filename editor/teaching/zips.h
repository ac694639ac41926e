// Zip files, in memory. Nothing is ever unpacked to a disk.
#pragma once

#include "base/files.h"

#include <functional>
#include <memory>

struct zip;

namespace frisket {

/// Its functions throw an Error with the cause alone.
class ZipReader {
public:
    /// It reads from `bytes` for all of its life.
    explicit ZipReader(QByteArray bytes);

    [[nodiscard]] qint64 count() const;
    /// With forward slashes. A folder's ends in one.
    [[nodiscard]] QString name(qint64 index) const;
    [[nodiscard]] bool isLink(qint64 index) const;
    /// Its first `most` bytes, whatever size it claims to have.
    [[nodiscard]] QByteArray read(qint64 index, qint64 most) const;

private:
    QByteArray m_bytes;
    std::shared_ptr<zip> m_zip;
};

[[nodiscard]] bool startsAsZip(const QByteArray& bytes);

/// Files that start with "#!" can be run. Throws an Error.
[[nodiscard]] QByteArray zipOf(const Files& files);

} // namespace frisket
