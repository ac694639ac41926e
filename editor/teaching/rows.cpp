#include "teaching/rows.h"

#include "base/tr.h"

#include <map>

namespace frisket {
namespace {

void flagCopies(std::vector<Row>& rows)
{
    std::multimap<QString, const Row*> alike;
    for (const Row& row : rows) {
        if (row.marks.score() > 0)
            alike.emplace(row.marks.fingerprint, &row);
    }
    for (Row& row : rows) {
        QStringList others;
        for (auto [each, end] = alike.equal_range(row.marks.fingerprint); each != end; ++each) {
            if (each->second->student != row.student)
                others << each->second->file;
        }
        constexpr int mostNamed = 5;
        if (!others.empty())
            row.flags << Tr::tr("To review: identical to %1.")
                             .arg(others.mid(0, mostNamed).join(", ") +
                                  (others.size() > mostNamed ? ", …" : ""));
        if (!row.marks.copiedEffect.isEmpty())
            row.flags << Tr::tr("To review: a copy of the built-in effect %1.")
                             .arg(row.marks.copiedEffect);
    }
}

} // namespace

std::vector<Row> rowsOf(const std::vector<Submission>& submissions,
                        const std::vector<std::vector<Marks>>& marks)
{
    std::vector<Row> rows;
    for (std::size_t s = 0; s < submissions.size(); ++s) {
        const auto& [student, files] = submissions[s];
        const std::size_t best =
            std::ranges::max_element(
                marks[s], {},
                [](const Marks& each) { return std::pair(each.score(), each.fault.isEmpty()); }) -
            marks[s].begin();
        QStringList others;
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (i != best)
                others << QString("%1 (%2)").arg(files[i].name.section('/', -1),
                                                 QString::number(marks[s][i].score()));
        }
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (i != best && student.platform != Platform::None)
                continue;
            Row& row = rows.emplace_back(Row{files[i].name, student, marks[s][i], i == best});
            // Without a platform's names, the others may be someone else's, and go unnamed.
            if (files.size() > 1 && student.platform != Platform::None)
                row.choice = Tr::tr("This is the best of %1 files. The others: %2.")
                                 .arg(QString::number(files.size()), others.mid(0, 10).join(", "));
            else if (files.size() > 1)
                row.choice = (i == best ? Tr::tr("This is the best of its folder's %1 files.")
                                        : Tr::tr("Of its folder's %1 files, another is the best."))
                                 .arg(files.size());
        }
    }
    flagCopies(rows);
    return rows;
}

} // namespace frisket
