#include "teaching/handed_files.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/tr.h"
#include "teaching/zips.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>
#include <fstream>

namespace frisket {
namespace {

namespace fs = std::filesystem;

constexpr qint64 mebibyte = 1 << 20;
constexpr qint64 mostInAll = 2048 * mebibyte;
constexpr qint64 mostForOneZip = 256 * mebibyte;
constexpr int mostFilesInOneZip = 5'000;
constexpr int mostFiles = 100'000;
constexpr int deepest = 3; ///< Zips inside each other, below the input.

/// Gives a file's first bytes. Throws an Error.
using Reader = std::function<QByteArray(qint64 most)>;

/// What may still be read.
struct Allowance {
    qint64 bytes;
    int files;
};

/// What systems and archivers leave behind.
bool isLitter(const QString& path)
{
    static const QRegularExpression litter(
        R"((^|/)(__MACOSX|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(/|$))");
    return path.contains(litter);
}

bool isGraph(const QString& name, QByteArray start)
{
    static const QRegularExpression named(R"(\.frisket(\.txt|\.json)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression opening(R"x(^[^ -~]*\s*\{.*"(frisket|nodes)"\s*:)x",
                                            QRegularExpression::DotMatchesEverythingOption);
    return name.trimmed().contains(named) ||
           QString::fromLatin1(start.replace('\0', "")).contains(opening);
}

/// Unlike QDir, this keeps a name that is not in the system's encoding.
QString nameOf(const fs::path& path)
{
    if constexpr (std::is_same_v<fs::path::value_type, wchar_t>) {
        return QString::fromStdWString(path.filename().wstring());
    } else {
        const QByteArray bytes = QByteArray::fromStdString(path.filename().string());
        return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
    }
}

Reader readerOf(const fs::path& path)
{
    return [path](qint64 most) {
        std::error_code unknown;
        QByteArray bytes(
            static_cast<qsizetype>(std::min<std::uintmax_t>(most, fs::file_size(path, unknown))),
            '\0');
        if (!std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
            throw Error(Tr::tr("it can't be opened"));
        return bytes;
    };
}

class Search {
public:
    explicit Search(const QStringList& ignored)
    {
        for (const QString& path : ignored)
            m_ignored.push_back(QFileInfo(path).filesystemAbsoluteFilePath());
    }

    std::vector<HandedFile> found;

    void addFolder(const fs::path& folder, const QString& prefix)
    {
        std::error_code error;
        const fs::directory_iterator entries(folder, error);
        if (!prefix.isEmpty() && entries == fs::directory_iterator())
            found.push_back(
                {.name = prefix, .fault = error ? Tr::tr("it can't be opened") : QString()});
        for (const fs::directory_entry& entry : entries) {
            const QString name = prefix + nameOf(entry.path());
            if (isLitter(name) || (!entry.is_symlink() && isIgnored(entry.path())))
                continue;
            if (entry.is_symlink() || (!entry.is_directory() && !entry.is_regular_file()))
                addLink(name);
            else if (entry.is_directory())
                addFolder(entry.path(), name + '/');
            else
                addFile(name, readerOf(entry.path()), 0, nullptr);
        }
    }

    /// `own` is what is left for the student's zip that it is in.
    void addFile(const QString& name, const Reader& read, int depth, Allowance* own)
    {
        if (--m_left.files < 0)
            throw Error(Tr::tr("it has more than the limit of 100,000 files"));
        HandedFile file{.name = name, .isGraph = isGraph(name, {})};
        try {
            const QByteArray start = read(4096);
            if (startsAsZip(start) || name.endsWith(".zip", Qt::CaseInsensitive)) {
                file.isGraph = false;
                if (addInnerZip(name, read, depth, own))
                    return;
            } else if (isGraph(name, start)) {
                file.isGraph = true;
                file.bytes = whole(read, limits::fileMebibytes * mebibyte, own);
            }
        } catch (const Error& error) {
            file.fault = error.message();
        }
        found.push_back(file);
    }

    void addZip(const ZipReader& zip, const QString& prefix, int depth, Allowance* own)
    {
        for (qint64 i = 0; i < zip.count(); ++i) {
            const QString name = prefix + zip.name(i);
            if (own && --own->files < 0)
                throw Error(Tr::tr("it has more than the limit of 5,000 files"));
            if (isLitter(name))
                continue;
            if (name.endsWith('/'))
                found.push_back({name});
            else if (zip.isLink(i))
                addLink(name);
            else
                addFile(
                    name, [&](qint64 most) { return zip.read(i, most); }, depth, own);
        }
    }

private:
    [[nodiscard]] bool isIgnored(const fs::path& path) const
    {
        std::error_code missing;
        return std::ranges::any_of(
            m_ignored, [&](const fs::path& each) { return fs::equivalent(each, path, missing); });
    }

    void addLink(const QString& name)
    {
        found.push_back(
            {.name = name,
             .isGraph = isGraph(name, {}),
             .fault = Tr::tr("it is a link or a device, which could lead outside the folder")});
    }

    QByteArray whole(const Reader& read, qint64 most, Allowance* own)
    {
        const qint64 left = own ? std::min(own->bytes, m_left.bytes) : m_left.bytes;
        QByteArray bytes = read(std::clamp<qint64>(left, 0, most) + 1);
        if (own)
            own->bytes -= bytes.size();
        if (bytes.size() > most)
            throw Error(Tr::tr("it is over the limit of %1 MiB").arg(most / mebibyte));
        if (bytes.size() > left)
            throw Error(Tr::tr(
                "it goes over the limit of 256 MiB for one student's zip, or of 2 GiB in all"));
        m_left.bytes -= startsAsZip(bytes) ? 0 : bytes.size();
        return bytes;
    }

    /// False if it is a document that holds no graph, such as a .docx.
    bool addInnerZip(const QString& name, const Reader& read, int depth, Allowance* own)
    {
        if (depth == deepest)
            throw Error(Tr::tr("it is over the limit of 3 zips inside each other"));
        Allowance fresh{mostForOneZip, mostFilesInOneZip};
        own = own ? own : &fresh;
        const auto before = std::ssize(found);
        try {
            addZip(ZipReader(whole(read, mostForOneZip, own)), name + '/', depth + 1, own);
        } catch (const Error& error) {
            found.resize(before);
            throw Error(Tr::tr("can't read the zip: %1").arg(error.message()));
        }
        if (found.begin() + before != found.end() &&
            (name.endsWith(".zip", Qt::CaseInsensitive) ||
             std::ranges::any_of(found.begin() + before, found.end(), &HandedFile::isGraph)))
            return true;
        found.resize(before);
        return false;
    }

    std::vector<fs::path> m_ignored;
    Allowance m_left{mostInAll, mostFiles};
};

} // namespace

std::vector<HandedFile> handedFiles(const QString& input, const QStringList& ignored)
{
    const QFileInfo info(input);
    Search search(ignored);
    try {
        if (!info.isDir() && !info.isFile())
            throw Error(Tr::tr("there is no such folder or file"));
        QFile file(input);
        if (info.isDir()) {
            search.addFolder(info.filesystemAbsoluteFilePath(), {});
        } else if (file.open(QIODevice::ReadOnly) && startsAsZip(file.peek(4))) {
            const auto* mapped = reinterpret_cast<const char*>(file.map(0, file.size()));
            search.addZip(ZipReader(QByteArray::fromRawData(mapped, mapped ? file.size() : 0)), {},
                          0, nullptr);
        } else {
            search.addFile(info.fileName(), readerOf(info.filesystemAbsoluteFilePath()), 0,
                           nullptr);
        }
    } catch (const std::exception& error) {
        throw Error(input + ": " + QString::fromUtf8(error.what()));
    }
    std::ranges::sort(search.found, {}, &HandedFile::name);
    return search.found;
}

} // namespace frisket
