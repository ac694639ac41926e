#pragma once

#include "base/files.h"
#include "model/graph.h"

namespace frisket {

/// The ids of what a starter keeps unless told otherwise: the geometry and what feeds it, the
/// first clear and the output.
[[nodiscard]] QStringList sceneryOf(const Graph& solution);

/// Those, and the nodes that the solution's own task says are given.
[[nodiscard]] QStringList keptOf(const Graph& solution);

/// The solution with only these nodes, and with the steps that are left still joined.
[[nodiscard]] Graph starterFrom(const Graph& solution, const QStringList& kept);

/// What a typical mistake would get.
struct MistakeScore {
    QString name;
    double score;
    bool showsOnlyHidden; ///< The student's Check would pass it.
};

struct Assigned {
    std::vector<MistakeScore> mistakes{};
    QStringList addedViews{};
    QString copiedEffect{}; ///< The built-in effect that the solution is, if it is one.

    /// For the teacher to read: the table, and then any warning.
    [[nodiscard]] QString table() const;
    [[nodiscard]] QString warning() const;
};

struct AssignOptions {
    QString folder;
    QString package{};   ///< Frisket's .deb, for the autograder.
    double points = 100; ///< What the autograder's score is out of.
};

/// Writes starter.frisket, for the students, into the folder's `students` with its models and
/// images, and the teacher's assignment.frisket and autograder.zip beside that. The task gets the
/// hidden views that its typical mistakes call for. Both graphs' asset paths are absolute. Throws
/// an Error, and then has written nothing.
Assigned writeAssignment(Graph solution, Graph starter, Task task, const AssignOptions& options);

/// The argument itself, unless it is no file and names one of Frisket's own assignments or effects.
[[nodiscard]] QString fileOrAssignment(const QString& argument);
[[nodiscard]] QStringList builtInAssignments();

/// The files that writeAssignment would replace.
[[nodiscard]] QStringList existingAssignment(const QString& folder);

} // namespace frisket
