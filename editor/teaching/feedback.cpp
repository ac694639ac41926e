#include "teaching/feedback.h"

#include "base/tr.h"
#include "teaching/html.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace frisket {
namespace {

/// With the hidden views as one.
std::vector<Marks::Criterion> shownCriteria(const Marks& marks)
{
    std::vector<Marks::Criterion> shown;
    Marks::Criterion hidden{Tr::tr("Views that you can't see"), 0, 0};
    for (const Marks::Criterion& each : marks.criteria) {
        if (each.isHidden) {
            hidden.weight += each.weight;
            hidden.earned += each.weight * each.earned;
        } else {
            shown.push_back(each);
        }
    }
    if (hidden.weight > 0) {
        hidden.earned /= hidden.weight;
        shown.push_back(hidden);
    }
    return shown;
}

QString verdictOn(const Marks& marks)
{
    for (const Marks::Criterion& each : marks.criteria) {
        if (!each.isHidden && !each.why.isEmpty())
            return Tr::tr("%1, at the ringed pixel: %2").arg(each.name, each.why);
    }
    if (!marks.fault.isEmpty())
        return {};
    return marks.score() == 100
               ? Tr::tr("Your graph draws what the goal draws, in every view.")
               : Tr::tr("Your graph is right in the views that you were given, but not in all. "
                        "Move the "
                        "camera and the objects, and look for where it goes wrong.");
}

QByteArray feedbackPage(const Answers& answers, const Row& row)
{
    const Marks& marks = row.marks;
    QString pictures;
    for (std::size_t i = 0; i < marks.criteria.size(); ++i) {
        if (const Marks::Criterion& each = marks.criteria[i];
            !each.isHidden && !each.picture.isEmpty())
            pictures +=
                "<div>" + html::figure(answers.goals[i], Tr::tr("%1: the goal").arg(each.name)) +
                html::figure(each.picture, Tr::tr("Yours. Red pixels differ from the goal.")) +
                "</div>";
    }
    return html::page(
        answers.title.isEmpty() ? Tr::tr("Feedback") : Tr::tr("Feedback: %1").arg(answers.title),
        html::element("h2", Tr::tr("%1 of 100").arg(marks.score())) + html::element("p", row.file) +
            html::notesOn(marks, {verdictOn(marks), row.choice}) + "<main>" + pictures + "</main>" +
            html::criteriaTable(shownCriteria(marks)));
}

QString stemFor(const Row& row)
{
    static const QRegularExpression unsafe(R"([\x00-\x1F/\\:*?"<>|]|^[.~\s-]+)");
    const auto tidy = [](QString text) {
        constexpr int mostBytes = 150;
        while (text.toUtf8().size() > mostBytes)
            text = text.right(text.size() * 9 / 10);
        return text.replace(unsafe, " ").simplified();
    };
    const Student& student = row.student;
    // Moodle cuts the name at its underscores.
    if (student.platform == Platform::Moodle)
        return tidy(QString(student.name).replace('_', ' ')) + '_' + student.id.left(20) +
               "_assignsubmission_file_feedback";
    return tidy(student.platform == Platform::Canvas ? student.name + '_' + student.id : row.file) +
           "_feedback";
}

} // namespace

Files feedbackPages(const Answers& answers, const std::vector<Row>& rows)
{
    Files pages;
    QSet<QString> taken;
    for (const Row& row : rows) {
        QString name = stemFor(row) + ".html";
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
            name = stemFor(row) + QString::number(number) + ".html";
        taken << name.toCaseFolded();
        pages[name] = feedbackPage(answers, row);
    }
    return pages;
}

QByteArray gradescopeResults(const Row& row, double points)
{
    const Marks& marks = row.marks;
    const auto rounded = [](double number) { return std::round(100 * number) / 100; };
    double total = 0;
    for (const Marks::Criterion& each : marks.criteria)
        total += each.weight;
    QJsonArray tests;
    for (const Marks::Criterion& each : shownCriteria(marks)) {
        const double most = total > 0 ? points * each.weight / total : 0;
        tests << QJsonObject{{"name", each.name},
                             {"score", rounded(most * each.earned)},
                             {"max_score", rounded(most)},
                             {"output", each.why},
                             {"visibility", "visible"}};
    }
    QStringList lines{row.file, row.choice};
    if (!marks.fault.isEmpty())
        lines << Tr::tr("Not marked: %1").arg(marks.fault);
    if (std::ranges::none_of(
            marks.criteria, [](const auto& each) { return !each.isHidden && !each.why.isEmpty(); }))
        lines << verdictOn(marks);
    for (const Marks::Finding& finding : marks.findings)
        lines << finding.message;
    lines += marks.remarks;
    lines.removeAll(QString());
    return QJsonDocument(QJsonObject{{"score", rounded(marks.score() / 100 * points)},
                                     {"output", lines.join('\n')},
                                     {"output_format", "text"},
                                     {"tests", tests}})
        .toJson();
}

} // namespace frisket
