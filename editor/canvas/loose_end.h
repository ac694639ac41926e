#pragma once

#include "graph/node_shape.h"
#include "graph/wiring.h"

namespace frisket {

/// A wire that is fixed at one end only.
struct LooseEnd {
    QString node;
    QString port; ///< An input's name, or a Source::port.
    bool atOutput;
    Wire wire;

    [[nodiscard]] static LooseEnd at(const PortShape& port);

    /// The wire that joins it to this port of another node.
    [[nodiscard]] Link to(const QString& otherNode, const QString& otherPort) const;
    /// The wires of a fitting kind that could join it to `other`, the likeliest first.
    [[nodiscard]] std::vector<Link> linksTo(const Graph& graph, const Node& other) const;
};

/// What to tell the user if the wire can't be made, or else nothing.
[[nodiscard]] QString refusalOf(const Graph& graph, const Link& link);

} // namespace frisket
