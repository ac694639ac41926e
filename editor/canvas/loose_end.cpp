#include "canvas/loose_end.h"

#include "base/tr.h"

#include "graph/wiring.h"

namespace frisket {

LooseEnd LooseEnd::at(const PortShape& port)
{
    return {port.node, port.isOutput ? port.sourcePort : port.port.name, port.isOutput,
            port.port.wire};
}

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
        const Node& giver = atOutput ? graph.nodes.at(node) : other;
        const Wire wanted = atOutput ? each.wire : wire;
        if (wanted == Wire::Input ? giver.type == types::input
                                  : fits(atOutput ? wire : each.wire, wanted))
            links.push_back(to(other.id, !atOutput && &each == &ports.front() ? "" : each.name));
    }
    return links;
}

QString refusalOf(const Graph& graph, const Link& link)
{
    const auto reason = wireRefusal(graph, link.source, *graph.find(link.node), link.port);
    return reason ? Tr::tr("Can't connect: %1.").arg(*reason) : QString();
}

} // namespace frisket
