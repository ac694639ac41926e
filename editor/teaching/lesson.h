// Lessons and puzzles. docs/teaching.md describes their files.
#pragma once

#include "base/files.h"
#include "model/graph.h"

namespace frisket {

struct LessonStep {
    /// A question about the start graph.
    struct Prediction {
        QString ask; ///< "fate", "stencil", "STENCIL_FUNC" or "STENCIL_BACK_FUNC".
        QString pass;
        glm::dvec3 at; ///< The point of the world whose pixel it is about.
    };

    /// One that the teacher answers, and not GL.
    struct Choice {
        QStringList choices;
        int answer = 0;
        QString why{};
    };

    QString text;
    QStringList hints{};
    Graph start{};
    Graph solution{};
    std::optional<Graph> typicalMistake{};
    std::optional<Prediction> prediction{};
    bool checksStencil = false;
    QStringList forbidden{}; ///< Diagnostics that the answer must not get.
    QString table{};         ///< The Stencil Func node whose passing values are shown.
    std::optional<Choice> choice{};
    bool isReading = false;

    [[nodiscard]] bool isEdit() const { return !prediction && !choice && !isReading; }
};

struct Lesson {
    QString path;
    QString title;
    bool isPuzzle = false;
    std::vector<LessonStep> steps{};
    bool isMarkdown = false;
    Files pictures{}; ///< By the names that its texts use.
};

/// Its texts are in the user's language, where there is a translation. Throws an Error with the
/// file, the place and the cause.
[[nodiscard]] Lesson loadLesson(const QString& path);

/// One file, with its graphs and pictures in it. Models and images stay where they are, and are
/// named relative to its path. Throws an Error.
void saveLesson(const Lesson& lesson);

/// Its title, after its number if it is one of Frisket's own.
[[nodiscard]] QString numberedTitle(const Lesson& lesson);

/// The paths of those that come with Frisket, in order.
[[nodiscard]] QStringList builtInLessons();

} // namespace frisket
