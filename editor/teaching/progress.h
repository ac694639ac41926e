// What this user has done of each lesson. It is kept in the settings.
#pragma once

#include "teaching/lesson.h"

namespace frisket {

enum class Result : char {
    None = '-',
    Passed = 'p',
    Read = 'r',
    AfterAWrongAnswer = 'w',
    AnswerShown = 's',
    Unknown = 'u' ///< Done with a release that didn't keep how.
};

[[nodiscard]] Result resultOf(const Lesson& lesson, int step);
/// A step keeps its first result.
void noteResult(const Lesson& lesson, int step, Result result);
/// The first step that has none, or the number of steps.
[[nodiscard]] int firstOpenStep(const Lesson& lesson);
/// How many were passed or read.
[[nodiscard]] int stepsPassed(const Lesson& lesson);

/// A line for each step, for the teacher.
[[nodiscard]] QByteArray progressCsv(const std::vector<Lesson>& lessons);

} // namespace frisket
