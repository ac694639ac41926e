// Lessons and puzzles. docs/teaching.md describes their files.
#pragma once

#include "model/graph.h"

namespace frisket {

struct LessonStep {
    /// A question about the start graph.
    struct Prediction {
        QString ask; ///< "fate", "stencil", "STENCIL_FUNC" or "STENCIL_BACK_FUNC".
        QString pass;
        glm::dvec3 at; ///< The point of the world whose pixel it is about.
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
};

struct Lesson {
    QString path;
    QString title;
    bool isPuzzle = false;
    std::vector<LessonStep> steps{};
};

/// Its texts are in the user's language, where there is a translation. Throws an Error with the
/// file, the place and the cause.
[[nodiscard]] Lesson loadLesson(const QString& path);

/// The paths of those that come with Frisket, in order.
[[nodiscard]] QStringList builtInLessons();

} // namespace frisket
