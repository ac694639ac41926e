#include "graph/layout.h"

#include "frame/compile.h"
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
    std::copy_if(sorted.begin(), sorted.end(), std::back_inserter(roots),
                 [&](const Node* node) { return column[node] == 0; });

    // A node shares its row with its first feeder. Any other starts a row.
    std::map<QString, QPointF> places;
    int row = -1;
    for (const Node* root : roots) {
        int previous = std::numeric_limits<int>::max();
        for (std::vector<const Node*> pending{root}; !pending.empty();) {
            const Node* node = pending.back();
            pending.pop_back();
            if (places.contains(node->id))
                continue;
            row += column[node] <= std::exchange(previous, column[node]) ? 1 : 0;
            places[node->id] = {-column[node] * layoutCell.x(), row * layoutCell.y()};
            const std::vector<const Node*> feeders = feedersFromLeft(graph, *node);
            pending.insert(pending.end(), feeders.rbegin(), feeders.rend());
        }
    }
    return places;
}

void placeMissing(Graph& graph)
{
    std::optional<QPointF> corner;
    bool anyMissing = false;
    for (const auto& [id, node] : graph.nodes) {
        anyMissing = anyMissing || !node.at;
        if (node.at)
            corner = QPointF(std::max(corner.value_or(*node.at).x(), node.at->x()),
                             std::max(corner.value_or(*node.at).y(), node.at->y()));
    }
    if (!anyMissing)
        return;
    const QPointF offset = corner ? *corner + QPointF(0, 2 * layoutCell.y()) : QPointF();
    std::map<double, double> rows; // The rows that are needed, closed up.
    const std::map<QString, QPointF> places = arrange(graph);
    for (const auto& [id, node] : graph.nodes) {
        if (!node.at)
            rows[places.at(id).y()];
    }
    int count = 0;
    for (auto& [from, to] : rows)
        to = count++ * layoutCell.y();
    for (auto& [id, node] : graph.nodes) {
        if (!node.at)
            node.at = QPointF(places.at(id).x(), rows[places.at(id).y()]) + offset;
    }
}

} // namespace frisket
