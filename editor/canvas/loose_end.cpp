#include "canvas/loose_end.h"

#include "graph/wiring.h"

namespace frisket {

Link LooseEnd::to(const QString& otherNode, const QString& otherPort) const
{
    if (atOutput)
        return {{node, port}, otherNode, otherPort};
    return {{otherNode, otherPort}, node, port};
}

std::vector<Link> LooseEnd::linksTo(const Graph& graph, const Node& other) const
{
    const std::vector<Port> ports = atOutput ? inputPorts(graph, other) : outputPorts(graph, other);
    std::vector<Link> links;
    for (const Port& each : ports) {
        if (atOutput ? fits(wire, each.wire) : fits(each.wire, wire))
            links.push_back(to(other.id, !atOutput && &each == &ports.front() ? "" : each.name));
    }
    return links;
}

} // namespace frisket
