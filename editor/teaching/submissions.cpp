#include "teaching/submissions.h"

#include "base/error.h"
#include "base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace frisket {
namespace {

std::optional<Student> studentNamedBy(const QString& name)
{
    // Ana Ruiz_123_assignsubmission_file_…, and ruizana_LATE_123_45678_… or ruizana_123_text.html.
    static const QRegularExpression moodle(R"(^(.*?)_(\d+)_assignsubmission_[a-z]+(_|$))");
    static const QRegularExpression canvas(
        R"(^([^\s\p{Lu}]+?)(?:_LATE)?_(\d+)_(\d+_.|(text|link)\.html$))");
    for (const auto& [platform, pattern] :
         {std::pair(Platform::Moodle, &moodle), {Platform::Canvas, &canvas}}) {
        if (const QRegularExpressionMatch match = pattern->match(name); match.hasMatch())
            return Student{platform, match.captured(2), match.captured(1)};
    }
    return std::nullopt;
}

/// The student, and the path of their folder or file.
std::pair<Student, QString> ownerOf(const QString& path, int wrappers)
{
    const QStringList parts = path.split('/');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if (const std::optional<Student> student = studentNamedBy(parts[i]))
            return {*student, parts.mid(0, i + 1).join('/')};
    }
    const QString top = parts.value(wrappers);
    const bool isFile = parts.size() == wrappers + 1 || top.endsWith(".zip", Qt::CaseInsensitive);
    const QString stem = isFile ? QFileInfo(top).completeBaseName() : top;
    return {{Platform::None, top, stem.isEmpty() ? top : stem},
            parts.mid(0, wrappers + 1).join('/')};
}

/// Keeps the graphs, or else says what there is in their place.
void keepGraphs(Submission& submission, const QString& place)
{
    std::vector<HandedFile>& files = submission.files;
    if (std::ranges::any_of(files, &HandedFile::isGraph)) {
        std::erase_if(files, [](const HandedFile& file) { return !file.isGraph; });
        return;
    }
    QStringList names;
    for (const HandedFile& file : files) {
        if (const QString name = file.name.section('/', -1);
            !name.isEmpty() || !file.fault.isEmpty())
            names << (file.fault.isEmpty() ? name : name + " (" + file.fault + ')');
    }
    const bool isOneFile = files.size() == 1 && files.front().name == place;
    files = {{.name = place,
              .fault = isOneFile && !files.front().fault.isEmpty() ? files.front().fault
                       : isOneFile     ? Tr::tr("it is not a Frisket graph")
                       : names.empty() ? Tr::tr("the folder has no .frisket file")
                                       : Tr::tr("the folder has no .frisket file, only %1")
                                             .arg(names.mid(0, 5).join(", "))}};
}

} // namespace

std::vector<Submission> submissionsIn(const QString& input, const QStringList& ignored)
{
    const std::vector<HandedFile> files = handedFiles(input, ignored);
    // A zip that was made of a folder has that folder inside.
    const QString top = files.empty() ? QString() : files.front().name.section('/', 0, 0) + '/';
    const bool isWrapped =
        QFileInfo(input).isFile() && std::ranges::all_of(files, [&](const HandedFile& file) {
            return file.name.startsWith(top);
        });
    std::vector<Submission> all;
    QStringList places;
    // By name too, as ana_2027_01_lab and bo_2027_01_lab look like Canvas's names for one id.
    std::map<std::tuple<Platform, QString, QString>, std::size_t> known;
    for (const HandedFile& file : files) {
        const auto [student, place] = ownerOf(file.name, isWrapped ? 1 : 0);
        if (student.id.isEmpty() && file.name.endsWith('/'))
            continue;
        const auto [entry, isNew] =
            known.try_emplace({student.platform, student.id, student.name}, all.size());
        if (isNew) {
            all.push_back({student});
            places << place;
        }
        all[entry->second].files.push_back(file);
    }
    for (qsizetype i = 0; i < places.size(); ++i)
        keepGraphs(all[i], places[i]);
    // Such a folder only holds students' folders.
    std::erase_if(all, [&](const Submission& each) {
        const HandedFile& first = each.files.front();
        return !first.isGraph && std::ranges::any_of(places, [&](const QString& place) {
            return place.startsWith(first.name + '/');
        });
    });
    if (all.empty())
        throw Error(Tr::tr("%1: it has no file to mark").arg(input));
    return all;
}

Submission oneSubmissionIn(const QString& input, const QStringList& ignored)
{
    const QString name = QFileInfo(QFileInfo(input).canonicalFilePath()).fileName();
    Submission submission{{Platform::None, name, name}, handedFiles(input, ignored)};
    keepGraphs(submission, name);
    return submission;
}

} // namespace frisket
