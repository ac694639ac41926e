// Edits that rearrange wires.
#pragma once

#include "graph/edit.h"

namespace frisket {

/// Adds a state node at the end of a step's chain, and gives its id.
QString appendToChain(EditBuilder& edit, const QString& step, Node node);

/// Adds a step just before another, and gives its id.
QString insertStepBefore(EditBuilder& edit, const QString& next, Node node);

/// Removes nodes. A wire out of one gets the source of that node's first input of the same kind.
void dissolve(EditBuilder& edit, const QStringList& ids);

/// Whether all that `node` gives goes down one chain to `step`.
[[nodiscard]] bool servesOnly(const Graph& graph, const QString& node, const QString& step);

} // namespace frisket
