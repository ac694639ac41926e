#include "frame/compile.h"

#include "base/error.h"
#include "base/tr.h"
#include "catalogue/arguments.h"
#include "catalogue/catalogue.h"
#include "graph/wiring.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace frisket {
namespace {

bool isStep(const Node& node)
{
    const std::vector<Port>& outputs = typeOf(node).outputs;
    return !outputs.empty() && outputs.front().wire == Wire::Order;
}

const Node* endOfLongestRun(const Graph& graph)
{
    std::unordered_map<const Node*, int> length{{nullptr, 0}};
    const Node* best = nullptr;
    for (const Node* node : sortedNodes(graph)) {
        if (!isStep(*node))
            continue;
        const int own = length[graph.upstream(*node, "after")] + 1;
        length[node] = own;
        if (own > length[best])
            best = node;
    }
    return best;
}

/// Geometry before its groups are expanded. Null is nothing to draw.
struct Tree {
    Geometry geometry;
    std::vector<const Tree*> items;
    int draws = 0; ///< Stops counting just past the limit.
};

using Result = std::variant<Chain, const Tree*>;

class Compiler {
public:
    explicit Compiler(const Graph& graph) : m_graph(graph) {}

    Frame run()
    {
        for (const Node* node : stepsOf(m_graph)) {
            if (!node->muted)
                addStep(*node);
        }
        return std::move(m_frame);
    }

private:
    void addStep(const Node& node)
    {
        evaluateInputs(node);
        const NodeType& type = typeOf(node);
        Step step{type.role == Role::Clear ? Step::Kind::Clear : Step::Kind::Pass, ref(node),
                  chainAfter(node)};
        if (step.kind == Step::Kind::Clear) {
            for (const QString& buffer : Constants(node).flags("buffers"))
                step.buffers |= glValue(buffer + "_BUFFER_BIT");
        } else if (const Node* geometry = m_graph.upstream(node, "geometry")) {
            step.drawable = drawable(*geometry, node);
        }
        m_frame.steps.push_back(step);
    }

    /// Evaluates all that feeds `root`, other than by order, without recursion.
    void evaluateInputs(const Node& root)
    {
        std::vector<const Node*> pending{&root};
        while (true) {
            const Node& node = *pending.back();
            const std::size_t before = pending.size();
            for (const auto& [port, sources] : node.inputs) {
                for (const Source& source : sources) {
                    const Node* feeder = m_graph.find(source.node);
                    if (port != "after" && !m_results.contains(feeder))
                        pending.push_back(feeder);
                }
            }
            if (pending.size() > before)
                continue;
            if (&node == &root)
                return;
            if (!m_results.contains(&node))
                m_results.emplace(&node, evaluate(node));
            pending.pop_back();
        }
    }

    Result evaluate(const Node& node)
    {
        if (typeOf(node).role == Role::Geometry)
            return tree(node);
        return chainAfter(node);
    }

    Chain chainAfter(const Node& node)
    {
        const Node* feeder = m_graph.upstream(node, "state");
        Chain chain = feeder ? std::get<Chain>(m_results.at(feeder)) : Chain();
        if (const auto apply = typeOf(node).apply; apply && !node.muted) {
            ChainEditor editor(m_frame, chain, ref(node));
            apply(Arguments(node), editor);
        }
        return chain;
    }

    const Tree* tree(const Node& node)
    {
        if (node.muted)
            return nullptr;
        Tree tree{typeOf(node).geometry(Arguments(node)), {}, 0};
        if (tree.geometry.part) {
            tree.geometry.part->node = ref(node);
            tree.draws = 1;
        }
        for (const auto& [port, sources] : node.inputs) {
            for (const Source& source : sources) {
                const auto* item =
                    std::get_if<const Tree*>(&m_results.at(m_graph.find(source.node)));
                if (item && *item) {
                    tree.items.push_back(*item);
                    tree.draws = std::min(tree.draws + (*item)->draws, limits::draws + 1);
                }
            }
        }
        // Leaving out what adds nothing keeps expansion linear in the number of draws.
        if (!tree.geometry.part && tree.items.size() <= 1)
            return tree.items.empty() ? nullptr : tree.items.front();
        return &m_trees.emplace_back(std::move(tree));
    }

    int drawable(const Node& geometry, const Node& pass)
    {
        const Tree* root = std::get<const Tree*>(m_results.at(&geometry));
        m_draws += root ? root->draws : 0;
        if (m_draws > limits::draws)
            throw Error(
                Tr::tr("node \"%1\": the frame goes over the limit of 100,000 draws").arg(pass.id),
                pass.id);
        const auto [entry, isNew] = m_drawables.emplace(&geometry, m_frame.drawables.size());
        if (isNew)
            m_frame.drawables.push_back({ref(geometry), expand(root)});
        return entry->second;
    }

    static std::vector<Part> expand(const Tree* root)
    {
        std::vector<Part> parts;
        std::vector<const Tree*> pending(root ? 1 : 0, root);
        while (!pending.empty()) {
            const Tree* tree = pending.back();
            pending.pop_back();
            if (tree->geometry.part)
                parts.push_back(*tree->geometry.part);
            pending.insert(pending.end(), tree->items.rbegin(), tree->items.rend());
        }
        return parts;
    }

    NodeRef ref(const Node& node)
    {
        const auto [entry, isNew] = m_refs.emplace(&node, m_frame.nodes.size());
        if (isNew)
            m_frame.nodes.push_back({node.id, node.name()});
        return entry->second;
    }

    const Graph& m_graph;
    Frame m_frame;
    std::unordered_map<const Node*, Result> m_results;
    std::unordered_map<const Node*, NodeRef> m_refs;
    std::unordered_map<const Node*, int> m_drawables;
    std::deque<Tree> m_trees;
    int m_draws = 0;
};

} // namespace

const Node* outputOf(const Graph& graph)
{
    for (const auto& [id, node] : graph.nodes) {
        if (node.type == u"output")
            return &node;
    }
    return nullptr;
}

std::vector<const Node*> stepsOf(const Graph& graph)
{
    const Node* output = outputOf(graph);
    std::vector<const Node*> steps;
    for (const Node* step = output ? graph.upstream(*output, "after") : endOfLongestRun(graph);
         step; step = graph.upstream(*step, "after"))
        steps.push_back(step);
    std::reverse(steps.begin(), steps.end());
    return steps;
}

Frame compile(const Graph& graph)
{
    return Compiler(graph).run();
}

} // namespace frisket
