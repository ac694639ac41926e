#include "teaching/zips.h"

#include "base/error.h"

#include <zip.h>

namespace frisket {
namespace {

/// It takes over the source.
std::shared_ptr<zip> openArchive(zip_source_t* source, int flags)
{
    zip_error_t error;
    zip_error_init(&error);
    if (zip* archive = zip_open_from_source(source, flags, &error))
        return {archive, zip_discard};
    const QString cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    zip_source_free(source);
    throw Error(cause);
}

} // namespace

ZipReader::ZipReader(QByteArray bytes)
    : m_bytes(std::move(bytes)),
      m_zip(openArchive(zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr),
                        ZIP_RDONLY))
{
}

qint64 ZipReader::count() const
{
    return zip_get_num_entries(m_zip.get(), 0);
}

QString ZipReader::name(qint64 index) const
{
    return QString::fromUtf8(zip_get_name(m_zip.get(), index, ZIP_FL_ENC_GUESS)).replace('\\', '/');
}

bool ZipReader::isLink(qint64 index) const
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(m_zip.get(), index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && ((attributes >> 16) & 0170000) == 0120000;
}

QByteArray ZipReader::read(qint64 index, qint64 most) const
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_zip.get(), index, 0), zip_fclose);
    if (!file)
        throw Error(zip_strerror(m_zip.get()));
    QByteArray bytes;
    QByteArray block(1 << 16, '\0');
    while (bytes.size() < most) {
        const qint64 count = zip_fread(file.get(), block.data(),
                                       std::min<qint64>(block.size(), most - bytes.size()));
        if (count < 0)
            throw Error(zip_file_strerror(file.get()));
        if (count == 0)
            break;
        bytes.append(block.constData(), count);
    }
    return bytes;
}

bool startsAsZip(const QByteArray& bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

QByteArray zipOf(const Files& files)
{
    const std::shared_ptr<zip_source_t> buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr),
                                               zip_source_free);
    zip_source_keep(buffer.get());
    zip* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    bool isWhole = true;
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index = zip_file_add(
            archive, name.toUtf8().constData(),
            zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), ZIP_FL_ENC_UTF_8);
        const zip_uint32_t mode = bytes.startsWith("#!") ? 0100755 : 0100644;
        isWhole =
            isWhole && index >= 0 &&
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
    }
    if (!isWhole || zip_close(archive) != 0) {
        const QString cause = zip_strerror(archive);
        zip_discard(archive);
        throw Error(cause);
    }
    zip_stat_t status;
    zip_source_stat(buffer.get(), &status);
    QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
    zip_source_open(buffer.get());
    zip_source_read(buffer.get(), bytes.data(), status.size);
    zip_source_close(buffer.get());
    return bytes;
}

} // namespace frisket
