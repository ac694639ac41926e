#pragma once

#include "debug/debugger.h"
#include "widgets/form.h"

namespace frisket {

/// The ids of the nodes in a step's chain of state, from its start.
[[nodiscard]] QStringList chainOf(const Graph& graph, const QString& step);

/// Adds a pass's whole state: each node of its chain, with a link to it and fields for its values,
/// and then what no node sets, with a link that adds the node. The rows are for the chain as it is
/// now.
void addChainRows(Form& form, Debugger& debugger, const QString& pass);

} // namespace frisket
