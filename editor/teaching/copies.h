// Signs that a graph is not its author's own work. They are for a teacher to review.
#pragma once

#include "model/graph.h"

namespace frisket {

/// The built-in effect whose nodes it has, by their ids or their labels, or nothing. Geometry, and
/// the nodes that were `given` to its author, tell nothing.
[[nodiscard]] QString copiedEffect(const Graph& graph, const QStringList& given = {});

/// The same for graphs that differ only in their layout, their labels and their scene.
[[nodiscard]] QString fingerprintOf(const Graph& graph);

} // namespace frisket
