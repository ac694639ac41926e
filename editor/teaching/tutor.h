#pragma once

#include "teaching/goal.h"
#include "teaching/lesson.h"

namespace frisket {

struct Judgement {
    bool passed = false;
    QString message{};
    QImage goal{}; ///< From the first view that is wrong, or else the first of all.
    QImage difference{};
};

struct Question {
    QImage picture;
    std::optional<QPoint> pixel{};
    QStringList choices{};
    int answer = 0;
    QString reason{};
};

/// Sets and checks exercises, in the current context. Each function throws an Error for a graph
/// that can't run.
class Tutor {
public:
    /// As an assignment is marked: by what the attempt draws, from several views.
    [[nodiscard]] Judgement check(const LessonStep& step, const Graph& attempt);
    /// A student's copy of an assignment, by the grader's rules but for its hidden views.
    [[nodiscard]] Judgement checkOwn(const Graph& attempt);
    /// The answer comes from GL, not from the lesson's file.
    [[nodiscard]] Question question(const LessonStep& step);

private:
    Easel m_easel;
};

} // namespace frisket
