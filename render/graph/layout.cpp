#include "graph/layout.h"

#include "catalogue/catalogue.h"
#include "frame/compile.h"
#include "graph/subgraphs.h"
#include "graph/wiring.h"

#include <algorithm>
#include <unordered_map>

namespace frisket {
namespace {

std::vector<const Node*> feedersFromLeft(const Graph& graph, const Node& node)
{
    std::vector<const Node*> feeders;
    for (const Port& port : inputPorts(graph, node)) {
        const auto wires = node.inputs.find(port.name);
        if (port.wire == Wire::Order || wires == node.inputs.end())
            continue;
        for (const Source& source : wires->second)
            feeders.push_back(graph.find(source.node));
    }
    return feeders;
}

/// At least the node's height on the canvas, and a gap.
double roomFor(const Graph& graph, const Node& node)
{
    qsizetype rows = summarize(node).size();
    for (const Port& port : inputPorts(graph, node)) {
        const bool besideSummary =
            port.wire == Wire::State && rows > 0 && typeOf(node).role != Role::Interface;
        rows += port.wire != Wire::Order && !besideSummary &&
                        (!port.drivesParameter || node.input(port.name))
                    ? 1
                    : 0;
    }
    if (const auto outputs = std::ssize(outputPorts(graph, node)); outputs > 1)
        rows += outputs;
    return 52.0 + 16 * std::max<qsizetype>(rows, 1);
}

} // namespace

std::map<QString, QPointF> arrange(const Graph& graph)
{
    const std::vector<const Node*> sorted = sortedNodes(graph);
    std::unordered_map<const Node*, int> column;
    for (auto node = sorted.rbegin(); node != sorted.rend(); ++node) {
        const int own = column[*node];
        for (const Node* feeder : feedersFromLeft(graph, **node))
            column[feeder] = std::max(column[feeder], own + 1);
    }

    std::vector<const Node*> roots = stepsOf(graph);
    if (const Node* output = outputOf(graph))
        roots.push_back(output);
    for (const auto& [id, node] : graph.nodes) {
        if (const Node* result =
                node.type == u"subgraph" ? graph.upstream(node, "result") : nullptr) {
            std::ranges::copy(stepsUpTo(graph, kindOf(node) == Wire::Order ? result : nullptr),
                              std::back_inserter(roots));
            roots.push_back(&node);
        }
    }
    std::copy_if(sorted.begin(), sorted.end(), std::back_inserter(roots),
                 [&](const Node* node) { return column[node] == 0; });

    // A node shares its row with its first feeder. Any other starts a row.
    std::map<QString, QPointF> places;
    double top = 0;
    double bottom = 0;
    for (const Node* root : roots) {
        int previous = std::numeric_limits<int>::max();
        for (std::vector<const Node*> pending{root}; !pending.empty();) {
            const Node* node = pending.back();
            pending.pop_back();
            if (places.contains(node->id))
                continue;
            if (column[node] <= std::exchange(previous, column[node]))
                top = bottom;
            places[node->id] = {-column[node] * layoutCell.x(), top};
            bottom = std::max(bottom, top + roomFor(graph, *node));
            const std::vector<const Node*> feeders = feedersFromLeft(graph, *node);
            pending.insert(pending.end(), feeders.rbegin(), feeders.rend());
        }
    }
    return places;
}

QRectF extentOf(const Graph& graph)
{
    QRectF extent;
    for (const auto& [id, node] : graph.nodes) {
        if (node.at)
            extent |= QRectF(*node.at, QSizeF(1, 1));
    }
    return extent.isNull() ? extent : extent.adjusted(0, 0, -1, -1);
}

void placeMissing(Graph& graph)
{
    const auto missing =
        std::ranges::count_if(graph.nodes, [](const auto& entry) { return !entry.second.at; });
    if (missing == 0)
        return;
    const std::map<QString, QPointF> places = arrange(graph);
    QPointF offset;
    if (missing < std::ssize(graph.nodes)) {
        double top = std::numeric_limits<double>::max();
        for (const auto& [id, node] : graph.nodes)
            top = node.at ? top : std::min(top, places.at(id).y());
        offset = extentOf(graph).bottomRight() + QPointF(0, 2 * layoutCell.y() - top);
    }
    for (auto& [id, node] : graph.nodes)
        node.at = node.at.value_or(places.at(id) + offset);
}

} // namespace frisket
