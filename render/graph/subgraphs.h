// A subgraph is a `subgraph` node and all that feeds it. Its `input` nodes stand for what each
// `use` of it is given.
#pragma once

#include "graph/edit.h"
#include "graph/wiring.h"

namespace frisket {

/// Whether it is a subgraph, an input, a use or a reroute, whose ports its type doesn't fix.
[[nodiscard]] bool isInterface(const Node& node);
/// The subgraph that a use names, or null.
[[nodiscard]] const Node* definitionOf(const Graph& graph, const Node& node);
/// The value of a `kind` parameter.
[[nodiscard]] Value kindName(Wire wire);
/// What a subgraph, an input or a reroute gives.
[[nodiscard]] Wire kindOf(const Node& node);

/// Adds to the edit the removal of each wire that it would leave with no fitting port, and says
/// how many. Throws an Error if it would make a subgraph use itself.
int dropUnfitWires(const Graph& graph, Edit& edit);

/// Turns these nodes into a subgraph, with a use in their place, and gives the use's id. Throws an
/// Error if they don't have one result.
QString makeSubgraph(EditBuilder& edit, const QStringList& ids);

/// These nodes and the wires among them, with the subgraphs that they use if uses are followed.
[[nodiscard]] Graph excerpt(const Graph& graph, const QStringList& ids,
                            Follow follow = Follow::WiresAndUses);

/// Adds another graph's nodes, but for its output, under unused ids, and gives those ids.
QStringList merge(EditBuilder& edit, const Graph& other, QPointF offset);

} // namespace frisket
