#include "graph/steps.h"

#include "graph/wiring.h"
#include "nodes/catalogue.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace frisket {

bool isStep(const Graph& graph, const Node& node)
{
    const std::vector<Port> outputs = outputPorts(graph, node);
    return !outputs.empty() && outputs.front().wire == Wire::Order;
}

namespace {

const Node* endOfLongestRun(const Graph& graph)
{
    std::unordered_map<const Node*, int> length{{nullptr, 0}};
    std::unordered_set<const Node*> inSubgraph;
    for (const auto& [id, node] : graph.nodes) {
        const Node* step =
            node.type == types::subgraph ? graph.upstream(node, ports::result) : nullptr;
        while (step && inSubgraph.insert(step).second)
            step = graph.upstream(*step, ports::after);
    }
    const Node* best = nullptr;
    for (const Node* node : sortedNodes(graph)) {
        if (!isStep(graph, *node) || inSubgraph.contains(node))
            continue;
        const int own = length[graph.upstream(*node, ports::after)] + 1;
        length[node] = own;
        if (own > length[best])
            best = node;
    }
    return best;
}

} // namespace

const Node* outputOf(const Graph& graph)
{
    for (const auto& [id, node] : graph.nodes) {
        if (node.type == types::output)
            return &node;
    }
    return nullptr;
}

std::vector<const Node*> stepsUpTo(const Graph& graph, const Node* last)
{
    std::vector<const Node*> steps;
    for (const Node* step = last; step; step = graph.upstream(*step, ports::after))
        steps.push_back(step);
    std::reverse(steps.begin(), steps.end());
    return steps;
}

std::vector<const Node*> stepsOf(const Graph& graph)
{
    const Node* output = outputOf(graph);
    return stepsUpTo(graph,
                     output ? graph.upstream(*output, ports::after) : endOfLongestRun(graph));
}

std::map<const Node*, const Node*> pairRepeats(const std::vector<const Node*>& steps)
{
    std::map<const Node*, const Node*> partners;
    std::vector<const Node*> open;
    for (const Node* node : steps) {
        const Role role = typeOf(*node).role;
        if (role != Role::Repeat && role != Role::EndRepeat)
            continue;
        partners[node] = nullptr;
        if (role == Role::Repeat) {
            open.push_back(node);
        } else if (!open.empty()) {
            partners[node] = open.back();
            partners[open.back()] = node;
            open.pop_back();
        }
    }
    return partners;
}

} // namespace frisket
