#include "teaching/progress.h"

#include "teaching/report.h"

#include <QSettings>

namespace frisket {
namespace {

constexpr const char* resultsKey = "course/results";
constexpr const char* countsKey =
    "course/done"; ///< The first release's: how many steps, by lesson.

/// A letter for each step.
QString resultsOf(const Lesson& lesson)
{
    const QSettings settings;
    const int done =
        std::clamp(settings.value(countsKey).toMap().value(lesson.path).toInt(), 0, 1000);
    return settings.value(resultsKey)
        .toMap()
        .value(lesson.path, QString(done, static_cast<char>(Result::Unknown)))
        .toString()
        .leftJustified(std::ssize(lesson.steps), static_cast<char>(Result::None), true);
}

const char* wordsFor(Result result)
{
    switch (result) {
    case Result::Passed:
        return "passed";
    case Result::Read:
        return "read";
    case Result::AfterAWrongAnswer:
        return "wrong at first";
    case Result::AnswerShown:
        return "answer shown";
    case Result::Unknown:
        return "done; how is not known";
    default:
        return "not done";
    }
}

} // namespace

Result resultOf(const Lesson& lesson, int step)
{
    return static_cast<Result>(resultsOf(lesson).at(step).toLatin1());
}

void noteResult(const Lesson& lesson, int step, Result result)
{
    if (const Result before = resultOf(lesson, step);
        before != Result::None && before != Result::Unknown)
        return;
    QVariantMap all = QSettings().value(resultsKey).toMap();
    all[lesson.path] = resultsOf(lesson).replace(step, 1, static_cast<char>(result));
    QSettings().setValue(resultsKey, all);
}

int firstOpenStep(const Lesson& lesson)
{
    const QString results = resultsOf(lesson) + static_cast<char>(Result::None);
    return static_cast<int>(results.indexOf(static_cast<char>(Result::None)));
}

int stepsPassed(const Lesson& lesson)
{
    return static_cast<int>(std::ranges::count_if(resultsOf(lesson).toLatin1(), [](char letter) {
        const auto result = static_cast<Result>(letter);
        return result == Result::Passed || result == Result::Read || result == Result::Unknown;
    }));
}

QByteArray progressCsv(const std::vector<Lesson>& lessons)
{
    QString text = "lesson,step,passed,result\r\n";
    for (const Lesson& lesson : lessons) {
        for (int step = 0; step < std::ssize(lesson.steps); ++step) {
            const Result result = resultOf(lesson, step);
            text += QStringList{csvCell(numberedTitle(lesson)), QString::number(step + 1),
                                result == Result::Passed || result == Result::Read ? "1" : "0",
                                csvCell(wordsFor(result))}
                        .join(',') +
                    "\r\n";
        }
    }
    return text.toUtf8();
}

} // namespace frisket
