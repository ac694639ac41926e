#include "teaching/report.h"

#include "base/tr.h"
#include "teaching/html.h"

#include <QRegularExpression>

#include <map>

namespace frisket {
namespace {

using html::element;

QString link(const std::vector<Row>& rows, std::size_t index)
{
    return QString("<a href=\"#s%1\">%2</a>")
        .arg(QString::number(index), rows[index].file.toHtmlEscaped());
}

QString notesOf(const Row& row)
{
    return (QStringList{row.choice} + row.flags).join(' ').trimmed();
}

QString allMarks(const std::vector<Row>& rows)
{
    QString text = "<table id=marks><tr>";
    for (const QString& head :
         {Tr::tr("Student"), Tr::tr("File"), Tr::tr("Score"), Tr::tr("Mistakes"), Tr::tr("Notes")})
        text += element("th", head);
    text += "</tr>\n";
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Marks& marks = rows[i].marks;
        text += "<tr>" + element("td", rows[i].student.name) + "<td>" + link(rows, i) + "</td>" +
                element("td", QString::number(marks.score())) +
                element("td", marks.fault + marks.codes().join(", ")) +
                element("td", notesOf(rows[i])) + "</tr>\n";
    }
    return text + "</table>";
}

QString byMistake(const std::vector<Row>& rows)
{
    std::map<QString, QStringList> groups;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        QStringList mistakes = rows[i].marks.codes();
        if (mistakes.empty())
            mistakes << (rows[i].marks.fault.isEmpty() ? Tr::tr("No mistake")
                                                       : Tr::tr("Could not be marked"));
        for (const QString& mistake : mistakes)
            groups[mistake] << link(rows, i);
    }
    std::multimap<qsizetype, QString, std::greater<>> lines;
    for (const auto& [mistake, students] : groups)
        lines.emplace(students.size(), "<tr>" + element("th", mistake) +
                                           element("td", QString::number(students.size())) +
                                           "<td>" + students.join(", ") + "</td></tr>\n");
    QString text;
    for (const auto& [count, line] : lines)
        text += line;
    return "<table>" + text + "</table>";
}

QString section(const Row& row, std::size_t index)
{
    QStringList notes{notesOf(row)};
    QString pictures;
    for (const Marks::Criterion& each : row.marks.criteria) {
        if (!each.why.isEmpty())
            notes << Tr::tr("%1, at the ringed pixel: %2").arg(each.name, each.why);
        pictures += each.picture.isEmpty() ? QString() : html::figure(each.picture, each.name);
    }
    return QString("<section id=s%1><h3>%2 <b>%3</b></h3>")
               .arg(QString::number(index), element("span", row.file),
                    QString::number(row.marks.score())) +
           html::notesOn(row.marks, notes) + "<div>" + html::criteriaTable(row.marks.criteria) +
           pictures + "</div></section>\n";
}

} // namespace

QString csvCell(QString text)
{
    // A spreadsheet would take these as the start of a formula.
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression special(R"([",;\t\r\n])");
    if (text.contains(formula))
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QByteArray marksCsv(const Answers& answers, const std::vector<Row>& rows)
{
    QStringList head{"file", "score", "reason", "mistakes"};
    for (const Marks::Criterion& criterion : answers.full.criteria)
        head << csvCell(criterion.name);
    QString text = (head << "student"
                         << "notes")
                       .join(',') +
                   "\r\n";
    for (const Row& row : rows) {
        const Marks& marks = row.marks;
        QStringList cells{csvCell(row.file), QString::number(marks.score()), csvCell(marks.fault),
                          marks.codes().join(' ')};
        for (std::size_t i = 0; i < answers.full.criteria.size(); ++i)
            cells << html::percent(i < marks.criteria.size() ? marks.criteria[i].earned : 0);
        text += (cells << csvCell(row.student.name) << csvCell(notesOf(row))).join(',') + "\r\n";
    }
    return text.toUtf8();
}

QByteArray marksHtml(const Answers& answers, const std::vector<Row>& rows)
{
    QString goals;
    for (std::size_t i = 0; i < answers.goals.size(); ++i)
        goals += html::figure(answers.goals[i], answers.full.criteria[i].name);
    QString sections;
    double sum = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        sections += section(rows[i], i);
        sum += rows[i].marks.score();
    }
    return html::page(answers.title.isEmpty() ? Tr::tr("Marks")
                                              : Tr::tr("Marks: %1").arg(answers.title),
                      element("p", Tr::tr("Submissions: %1. Mean score: %2.")
                                       .arg(rows.size())
                                       .arg(sum / std::ssize(rows), 0, 'f', 1)) +
                          allMarks(rows) + element("h2", Tr::tr("The class by mistake")) +
                          byMistake(rows) + element("h2", Tr::tr("Goal pictures")) + "<div>" +
                          goals + "</div>" + element("h2", Tr::tr("Students")) +
                          element("p", Tr::tr("Red pixels differ from the goal.")) + sections);
}

} // namespace frisket
