#pragma once

#include "graph/edit.h"

namespace frisket {

/// Adds to an edit a place for each node that it leaves without one, or brings out of a fold, and
/// the moves that make room. A step goes in the column of steps, and any other node to the left of
/// what it feeds. All of the graph's nodes have places.
void placeNewcomers(const Graph& graph, Edit& edit);

} // namespace frisket
