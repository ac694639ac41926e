// The order in which a graph's steps run.
#pragma once

#include "model/graph.h"

namespace frisket {

/// Whether another step can come after it.
[[nodiscard]] bool isStep(const Graph& graph, const Node& node);

/// The graph's output node, or null.
[[nodiscard]] const Node* outputOf(const Graph& graph);

/// The steps that run, in order, muted ones included: those that lead to the output or, in a
/// graph that has none yet, its longest run of steps.
[[nodiscard]] std::vector<const Node*> stepsOf(const Graph& graph);

/// `last` and the steps that lead to it, in order.
[[nodiscard]] std::vector<const Node*> stepsUpTo(const Graph& graph, const Node* last);

/// For each Repeat and End Repeat among the steps, its partner, or null.
[[nodiscard]] std::map<const Node*, const Node*> pairRepeats(const std::vector<const Node*>& steps);

} // namespace frisket
