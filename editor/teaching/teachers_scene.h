#pragma once

#include "model/graph.h"

namespace frisket {

/// The student's passes on the teacher's camera, lights and geometry, which is matched by id. The
/// result names no file but the teacher's. `remarks` gets what was left out, and why. Throws an
/// Error if the two don't fit together.
[[nodiscard]] Graph onTeachersScene(const Graph& student, const Graph& teacher,
                                    QStringList& remarks);

/// Whether it is geometry that the teacher supplies. A shadow volume is the student's work.
[[nodiscard]] bool isScenery(const Node* node);

/// Whether a node of such a result is the teacher's.
[[nodiscard]] bool isTeachers(const Node& node, const Graph& teacher);

/// Whether nothing feeds the node but geometry and values.
[[nodiscard]] bool standsAlone(const Graph& graph, const Node& node);

} // namespace frisket
