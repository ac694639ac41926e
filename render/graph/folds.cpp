#include "graph/folds.h"

#include "graph/steps.h"
#include "nodes/catalogue.h"

#include <unordered_map>

namespace frisket {
namespace {

bool canFold(const Graph& graph, const Node& node)
{
    return !isStep(graph, node) && node.type != types::output && node.type != types::subgraph &&
           node.type != types::reroute;
}

QStringList upstreamFirst(const Graph& graph, const Node& head, const Folds& folds)
{
    QStringList order;
    std::set<const Node*> seen;
    for (std::vector<std::pair<const Node*, bool>> pending{{&head, false}}; !pending.empty();) {
        const auto [node, isReady] = pending.back();
        pending.pop_back();
        if (isReady)
            order << node->id;
        if (isReady || folds.headOf(node->id) != head.id || !seen.insert(node).second)
            continue;
        pending.emplace_back(node, true);
        const std::vector<const Node*> feeders = sideFeeders(graph, *node);
        for (auto feeder = feeders.rbegin(); feeder != feeders.rend(); ++feeder)
            pending.emplace_back(*feeder, false);
    }
    return order;
}

} // namespace

Folds::Folds(const Graph& graph)
{
    if (std::ranges::none_of(graph.nodes, [](const auto& entry) { return entry.second.folded; }))
        return;
    // For each node, the one fold that all its consumers are in, or null.
    std::unordered_map<const Node*, const Node*> feeds;
    const std::vector<const Node*> sorted = sortedNodes(graph);
    for (auto each = sorted.rbegin(); each != sorted.rend(); ++each) {
        const Node& node = **each;
        const Node* head = nullptr;
        if (canFold(graph, node) && feeds[&node])
            m_heads[node.id] = (head = feeds[&node])->id;
        else if (canFold(graph, node) && node.folded)
            head = &node;
        for (const Node* feeder : sideFeeders(graph, node)) {
            if (const Node*& known = feeds.emplace(feeder, head).first->second; known != head)
                known = nullptr;
        }
    }
    for (const QString& head : std::as_const(m_heads)) {
        if (!m_members.contains(head))
            m_members[head] = upstreamFirst(graph, graph.nodes.at(head), *this);
    }
}

std::vector<const Node*> sideFeeders(const Graph& graph, const Node& node)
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

void foldChains(Graph& graph, int least, const std::set<QString>& open)
{
    std::set<QString> barred = open;
    for (const Node* node : sortedNodes(graph)) {
        if (std::ranges::any_of(sideFeeders(graph, *node),
                                [&](const Node* feeder) { return barred.contains(feeder->id); }))
            barred.insert(node->id);
    }
    for (auto& [id, node] : graph.nodes)
        node.folded = !barred.contains(id);
    const Folds folds(graph);
    for (auto& [id, node] : graph.nodes)
        node.folded = folds.membersOf(id).size() >= least;
}

void toggleFolds(EditBuilder& edit, const QStringList& ids)
{
    const Graph& graph = edit.graph();
    const Folds before(graph);
    QStringList heads;
    for (const QString& id : ids) {
        const Node& node = graph.nodes.at(before.headOf(id));
        for (const Node* each :
             canFold(graph, node) ? std::vector{&node} : sideFeeders(graph, node))
            heads << each->id;
    }
    const bool unfolds = std::ranges::any_of(
        heads, [&](const QString& id) { return !before.membersOf(id).empty(); });
    Graph next = graph;
    for (const QString& id : heads)
        next.nodes.at(id).folded = !unfolds;
    const Folds after(next);
    for (const QString& id : heads)
        edit.node(id).folded = !after.membersOf(id).empty();
}

} // namespace frisket
