#include "graph/layout.h"

#include "graph/node_shape.h"
#include "graph/steps.h"
#include "graph/subgraphs.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"

#include <algorithm>
#include <unordered_map>

namespace frisket {
namespace {

/// Lays the nodes that are in sight out in columns, by their longest way to a step or to a node
/// that feeds nothing.
class Arrangement {
public:
    explicit Arrangement(const Graph& graph)
        : m_graph(graph), m_folds(graph), m_sorted(sortedNodes(graph))
    {
        std::erase_if(m_sorted, [&](const Node* node) { return m_folds.hides(node->id); });
        for (auto node = m_sorted.rbegin(); node != m_sorted.rend(); ++node) {
            const int own = m_column[*node];
            m_size[*node] = NodeShape(graph, **node, m_folds).rect.size();
            for (const Node* feeder : feedersOf(**node))
                m_column[feeder] = std::max(m_column[feeder], own + 1);
        }
    }

    std::map<QString, QPointF> run()
    {
        std::vector<const Node*> roots = stepsOf(m_graph);
        if (const Node* output = outputOf(m_graph))
            roots.push_back(output);
        addBlock(roots);
        for (const auto& [id, node] : m_graph.nodes) {
            if (node.type != types::subgraph)
                continue;
            roots = stepsUpTo(m_graph, kindOf(node) == Wire::Order
                                           ? m_graph.upstream(node, ports::result)
                                           : nullptr);
            roots.push_back(&node);
            addBlock(roots);
        }
        roots = m_sorted;
        std::erase_if(roots, [&](const Node* node) {
            return m_column[node] > 0 || typeOf(*node).role == Role::Annotation;
        });
        addBlock(roots);
        addAnnotations();
        for (const auto& [id, node] : m_graph.nodes)
            m_places.emplace(id, m_places.at(m_folds.headOf(id)));
        return std::move(m_places);
    }

private:
    /// A Repeat feeds others too, but keeps its place among the steps.
    [[nodiscard]] std::vector<const Node*> feedersOf(const Node& node) const
    {
        std::vector<const Node*> feeders;
        const QStringList members = m_folds.membersOf(node.id);
        for (const QString& id : members.empty() ? QStringList{node.id} : members) {
            for (const Node* feeder : sideFeeders(m_graph, m_graph.nodes.at(id))) {
                if (!m_folds.hides(feeder->id) && feeder->type != types::repeat)
                    feeders.push_back(feeder);
            }
        }
        return feeders;
    }

    /// To the right of the steps, each beside the one that it was nearest to.
    void addAnnotations()
    {
        const std::vector<const Node*> steps = stepsOf(m_graph);
        std::multimap<double, const Node*> byHeight;
        for (const auto& [id, node] : m_graph.nodes) {
            if (typeOf(node).role != Role::Annotation)
                continue;
            const auto nearest =
                std::ranges::min_element(steps, {}, [&at = node.at](const Node* step) {
                    return at && step->at ? std::abs(step->at->y() - at->y()) : 0;
                });
            byHeight.emplace(steps.empty() ? 0 : m_places.at((*nearest)->id).y(), &node);
        }
        double free = 0;
        for (const auto& [wanted, node] : byHeight) {
            m_places[node->id] = {layoutCell.x(), std::max(wanted, free)};
            free = m_places[node->id].y() + annotationSize(*node).height() + layoutGap.y();
        }
    }

    /// Each root below the last, with what feeds it. The block goes to the left of earlier ones.
    void addBlock(const std::vector<const Node*>& roots)
    {
        m_filled.clear();
        m_block.clear();
        double top = 0;
        for (const Node* root : roots) {
            if (m_places.contains(root->id))
                continue;
            for (std::vector<std::pair<const Node*, double>> pending{{root, top}};
                 !pending.empty();) {
                const auto [first, least] = pending.back();
                pending.pop_back();
                addRow(first, least, pending);
            }
            top = m_places.at(root->id).y() + m_size[root].height() + layoutGap.y();
        }
        std::map<int, double> columns; // Their widths, and then their places.
        for (const Node* node : m_block)
            columns[m_column[node]] = std::max(columns[m_column[node]], m_size[node].width());
        for (auto& [column, width] : columns)
            m_left -= std::max(std::exchange(width, m_left), NodeShape::width) + layoutGap.x();
        for (const Node* node : m_block)
            m_places[node->id].setX(columns[m_column[node]]);
        m_left -= m_block.empty() ? 0 : 1.5 * layoutGap.x();
    }

    /// A node, its first feeder and so on, as high as they all fit. Other feeders wait their turn.
    void addRow(const Node* node, double top, std::vector<std::pair<const Node*, double>>& pending)
    {
        std::vector<const Node*> row;
        std::vector<const Node*> others;
        while (node && !m_places.contains(node->id)) {
            row.push_back(node);
            top = std::max(top, m_filled[m_column[node]]);
            std::vector<const Node*> feeders = feedersOf(*node);
            std::erase_if(feeders,
                          [&](const Node* feeder) { return m_places.contains(feeder->id); });
            node = feeders.empty() ? nullptr : feeders.front();
            others.insert(others.end(), feeders.rbegin(), feeders.rend());
        }
        for (const Node* member : row) {
            m_places[member->id] = {0, top};
            m_filled[m_column[member]] = top + m_size[member].height() + layoutGap.y();
            m_block.push_back(member);
        }
        for (const Node* other : others)
            pending.emplace_back(other, top);
    }

    const Graph& m_graph;
    Folds m_folds;
    std::vector<const Node*> m_sorted;
    std::unordered_map<const Node*, int> m_column;
    std::unordered_map<const Node*, QSizeF> m_size;
    std::vector<const Node*> m_block;
    std::map<int, double> m_filled; ///< How far down each column of the block is taken.
    double m_left = 0;              ///< Where the next column goes.
    std::map<QString, QPointF> m_places;
};

} // namespace

std::map<QString, QPointF> arrange(const Graph& graph)
{
    return Arrangement(graph).run();
}

QSizeF annotationSize(const Node& node)
{
    const auto size = std::get<Components>(valueOf(node, "size"));
    return QSizeF(size[0], size[1]).expandedTo(leastAnnotation).boundedTo({1e6, 1e6});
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
