#pragma once

#include "catalogue/node_type.h"
#include "graph/wiring.h"

namespace frisket {

/// A wire that is fixed at one end only.
struct LooseEnd {
    QString node;
    QString port; ///< An input's name, or a Source::port.
    bool atOutput;
    Wire wire;

    /// The wire that joins it to this port of another node.
    [[nodiscard]] Link to(const QString& otherNode, const QString& otherPort) const;
    /// The wires of a fitting kind that could join it to `other`, the likeliest first.
    [[nodiscard]] std::vector<Link> linksTo(const Graph& graph, const Node& other) const;
};

} // namespace frisket
