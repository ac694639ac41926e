#include "graph/wiring.h"

#include "base/error.h"
#include "base/tr.h"
#include "frame/framebuffers.h"
#include "graph/subgraphs.h"
#include "nodes/catalogue.h"

#include <QHash>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace frisket {
namespace {

template <class Visit>
void forEachFeederId(const Graph& graph, const Node& node, Follow follow, Visit visit)
{
    if (const Node* definition = definitionOf(graph, node);
        definition && follow == Follow::WiresAndUses)
        visit(definition->id);
    for (const auto& [port, sources] : node.inputs) {
        for (const Source& source : sources)
            visit(source.node);
    }
}

std::vector<const Node*> feeders(const Graph& graph, const Node& node)
{
    std::vector<const Node*> result;
    forEachFeederId(graph, node, Follow::WiresAndUses,
                    [&](const QString& id) { result.push_back(graph.find(id)); });
    return result;
}

/// `from` and all that feed it. `takeNew` gives the node with an id once, and null after that.
template <class TakeNew>
std::vector<const Node*> walkUpstream(const Graph& graph, const Node& from, Follow follow,
                                      TakeNew takeNew)
{
    std::vector<const Node*> found{&from};
    for (std::size_t i = 0; i < found.size(); ++i) {
        forEachFeederId(graph, *found[i], follow, [&](const QString& id) {
            if (const Node* feeder = takeNew(id))
                found.push_back(feeder);
        });
    }
    return found;
}

std::vector<Port> portsOfUse(const Graph& graph, const Node& definition)
{
    std::vector<Port> ports;
    if (kindOf(definition) == Wire::Order)
        ports.push_back({ports::after, Wire::Order});
    if (!definition.input(ports::inputs))
        return ports;
    for (const Source& source : definition.inputs.at(ports::inputs)) {
        const Node* input = graph.find(source.node);
        if (input && input->type == types::input &&
            std::ranges::count(ports, input->id, &Port::name) == 0)
            ports.push_back({.name = input->id, .wire = kindOf(*input), .title = input->name()});
    }
    return ports;
}

struct Visit {
    const Node* node;
    std::vector<const Node*> waiting;
};

[[noreturn]] void reportCycle(const std::vector<Visit>& path, const Node& repeated)
{
    constexpr int mostNamed = 12;
    QStringList ids{repeated.id};
    for (auto visit = path.rbegin(); visit->node != &repeated; ++visit)
        ids << visit->node->id;
    if (ids.size() > mostNamed)
        ids = ids.mid(0, mostNamed) << "…";
    ids << repeated.id;
    throw Error(Tr::tr("the wires form a cycle: %1").arg(ids.join(" → ")), repeated.id);
}

} // namespace

std::vector<Port> inputPorts(const Graph& graph, const Node& node)
{
    if (node.type == types::subgraph)
        return {{ports::result, kindOf(node)},
                {.name = ports::inputs, .wire = Wire::Input, .takesList = true}};
    if (node.type == types::reroute)
        return {{throughPort(kindOf(node)), kindOf(node)}};
    if (const Node* definition = definitionOf(graph, node))
        return portsOfUse(graph, *definition);
    const NodeType& type = typeOf(node);
    std::vector<Port> ports = type.inputs;
    for (const Parameter& parameter : type.parameters) {
        if (const std::optional<Wire> wire = parameter.wire())
            ports.push_back({.name = parameter.name,
                             .wire = *wire,
                             .drivesParameter = true,
                             .title = parameter.title});
    }
    if (node.type != types::uniforms)
        return ports;
    const QString values = "values";
    for (const auto& [name, numbers] : std::get<NamedNumbers>(valueOf(node, values))) {
        if (numbers.size() <= 4 && name != frisket::ports::state && name != frisket::ports::after &&
            name != values)
            ports.push_back({name, numbers.size() == 1 ? Wire::Number : Wire::Vector});
    }
    return ports;
}

std::optional<Port> findInput(const Graph& graph, const Node& node, const QString& name)
{
    for (const Port& port : inputPorts(graph, node)) {
        if (port.name == name)
            return port;
    }
    return std::nullopt;
}

std::vector<Port> outputPorts(const Graph& graph, const Node& node)
{
    if (node.type == types::input || node.type == types::reroute)
        return {{"value", kindOf(node)}};
    if (const Node* definition = definitionOf(graph, node))
        return {{ports::result, kindOf(*definition)}};
    std::vector<Port> outputs = typeOf(node).outputs;
    if (node.type == types::framebuffer) {
        const auto colors = std::get<QStringList>(valueOf(node, "colors")).size();
        if (valueOf(node, "depthStencil") == Value(QString("NONE")) &&
            !node.input(ports::depthFrom))
            outputs.pop_back();
        outputs.erase(outputs.begin() + 1 + colors, outputs.begin() + 1 + depthAttachment);
    }
    return outputs;
}

int outputIndex(const Graph& graph, const Source& source)
{
    const std::vector<Port> ports = outputPorts(graph, graph.nodes.at(source.node));
    for (int i = 0; i < std::ssize(ports); ++i) {
        if (source.port.isEmpty() || ports[i].name == source.port)
            return i;
    }
    return -1;
}

Wire kindGiven(const Graph& graph, const Source& source)
{
    return outputPorts(graph, graph.nodes.at(source.node))[outputIndex(graph, source)].wire;
}

QString throughPort(Wire wire)
{
    return wire == Wire::Order   ? ports::after
           : wire == Wire::State ? ports::state
                                 : QLatin1String("in");
}

bool fits(Wire given, Wire wanted)
{
    return given == wanted || (given == Wire::Number && wanted == Wire::Vector) ||
           (given == Wire::Framebuffer && wanted == Wire::Texture);
}

QString wireName(Wire wire)
{
    switch (wire) {
    case Wire::Order:
        return Tr::tr("order");
    case Wire::Geometry:
        return Tr::tr("geometry");
    case Wire::State:
        return Tr::tr("state");
    case Wire::Number:
        return Tr::tr("a number");
    case Wire::Vector:
        return Tr::tr("a vector");
    case Wire::Input:
        return Tr::tr("Input nodes");
    case Wire::Framebuffer:
        return Tr::tr("a framebuffer");
    case Wire::Texture:
        return Tr::tr("a texture");
    }
    return {};
}

std::optional<QString> wireMismatch(const Graph& graph, const Source& source, const Node& node,
                                    const QString& port)
{
    const std::optional<Port> input = findInput(graph, node, port);
    if (!input)
        return Tr::tr("a %1 node has no input \"%2\"").arg(node.type, port);
    const Node* from = graph.find(source.node);
    if (!from)
        return Tr::tr("input \"%1\" is wired to \"%2\", and no node has that id")
            .arg(port, source.node);
    const int index = outputIndex(graph, source);
    if (index < 0)
        return Tr::tr("input \"%1\" is wired to \"%2\", which has no such output")
            .arg(port, source.port.isEmpty() ? from->id : from->id + '.' + source.port);
    const Wire given = outputPorts(graph, *from)[index].wire;
    if (input->wire == Wire::Input ? from->type != types::input : !fits(given, input->wire))
        return Tr::tr("input \"%1\" takes %2, but \"%3\" gives %4")
            .arg(port, wireName(input->wire), from->id, wireName(given));
    return std::nullopt;
}

std::optional<QString> wireRefusal(const Graph& graph, const Source& source, const Node& node,
                                   const QString& port)
{
    if (auto mismatch = wireMismatch(graph, source, node, port))
        return mismatch;
    const Node& from = graph.nodes.at(source.node);
    const std::vector<const Node*> above = upstreamOf(graph, from);
    if (std::find(above.begin(), above.end(), graph.find(node.id)) != above.end())
        return Tr::tr("that would make a cycle, as \"%1\" depends on \"%2\"")
            .arg(from.name(), node.name());
    return std::nullopt;
}

std::vector<const Node*> sortedNodes(const Graph& graph)
{
    std::vector<const Node*> sorted;
    std::unordered_map<const Node*, bool> finished;
    std::vector<Visit> path;
    const auto enter = [&](const Node& node) {
        const auto [entry, isNew] = finished.emplace(&node, false);
        if (isNew)
            path.push_back({&node, feeders(graph, node)});
        else if (!entry->second)
            reportCycle(path, node);
    };
    for (const auto& [id, root] : graph.nodes) {
        for (enter(root); !path.empty();) {
            Visit& top = path.back();
            if (top.waiting.empty()) {
                finished[top.node] = true;
                sorted.push_back(top.node);
                path.pop_back();
            } else {
                const Node* next = top.waiting.back();
                top.waiting.pop_back();
                enter(*next);
            }
        }
    }
    return sorted;
}

std::vector<const Node*> upstreamOf(const Graph& graph, const Node& from, Follow follow)
{
    std::unordered_set<const Node*> seen{&from};
    return walkUpstream(graph, from, follow, [&](const QString& id) {
        const Node* node = graph.find(id);
        return seen.insert(node).second ? node : nullptr;
    });
}

std::vector<const Node*> notUpstreamOf(const Graph& graph, const Node& from)
{
    // This visits every node, so one hash of them all is quicker than a search for each.
    QHash<QStringView, const Node*> left;
    left.reserve(std::ssize(graph.nodes));
    for (const auto& [id, node] : graph.nodes)
        left.insert(id, &node);
    left.remove(from.id);
    walkUpstream(graph, from, Follow::WiresAndUses,
                 [&](const QString& id) { return left.take(id); });
    std::vector nodes(left.cbegin(), left.cend());
    std::ranges::sort(nodes, {}, &Node::id);
    return nodes;
}

QStringList exposableValues(const Node& node)
{
    const Role role = typeOf(node).role;
    if (role == Role::Interface || role == Role::Annotation)
        return {};
    QStringList names;
    for (const Port& port : inputPorts(Graph(), node)) {
        // Choose Lights reads its mask only while `only` is a constant -1.
        if ((port.wire == Wire::Number || port.wire == Wire::Vector) && port.name != u"only")
            names << port.name;
    }
    return names;
}

} // namespace frisket
