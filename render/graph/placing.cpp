#include "graph/placing.h"

#include "graph/layout.h"
#include "graph/node_shape.h"
#include "graph/steps.h"

namespace frisket {
namespace {

class Placer {
public:
    /// `grown` are folds that may now cover their neighbours.
    Placer(Graph& graph, const Folds& folds, QStringList grown)
        : m_graph(graph), m_folds(folds), m_grown(std::move(grown))
    {
        for (auto& [id, node] : graph.nodes) {
            if (!folds.hides(id) && node.at)
                m_shown[id] = NodeShape(graph, node, folds).rect;
            const QString head = folds.headOf(id);
            for (const Node* feeder : sideFeeders(graph, node)) {
                if (!folds.hides(feeder->id) && feeder->type != types::repeat)
                    m_feeders[head] << feeder->id;
            }
            if (const Source* source = node.input(ports::after))
                m_next[source->node] = id;
        }
    }

    void run()
    {
        const std::vector<const Node*> sorted = sortedNodes(m_graph);
        for (const Node* node : sorted) {
            if (!node->at && (isStep(m_graph, *node) || node->type == types::output))
                placeStep(*node);
        }
        for (auto node = sorted.rbegin(); node != sorted.rend(); ++node) {
            if (!(*node)->at && !m_folds.hides((*node)->id))
                put((*node)->id, {0, bottom()}); // It feeds nothing.
            placeFeeders((*node)->id);
        }
        for (const QString& id : m_grown)
            makeRoomFor(id);
        for (auto& [id, node] : m_graph.nodes)
            node.at = node.at ? node.at : m_graph.nodes.at(m_folds.headOf(id)).at;
    }

private:
    [[nodiscard]] double bottom() const
    {
        double lowest = -layoutGap.y();
        for (const auto& [id, rect] : m_shown)
            lowest = std::max(lowest, rect.bottom());
        return lowest + layoutGap.y();
    }

    void placeStep(const Node& step)
    {
        const Node* previous = m_graph.upstream(step, ports::after);
        const Node* next = m_graph.find(m_next[step.id]);
        while (next && !next->at)
            next = m_graph.find(m_next[next->id]);
        if (!previous) {
            const QPointF at = next ? *next->at : QPointF(0, bottom());
            moveDown(at.y(), 1);
            put(step.id, at);
            return;
        }
        // Below all that begins in the row before it.
        const QRectF above = m_shown.at(previous->id);
        const double end = next && next->at->y() > above.top() ? next->at->y() : bottom();
        double top = above.bottom();
        for (const auto& [id, rect] : m_shown) {
            if (rect.top() < end && rect.left() < above.right() && !isFrame(id))
                top = std::max(top, rect.bottom());
        }
        top += layoutGap.y();
        moveDown(end, std::max(top + 1 - end, 0.0));
        put(step.id, {above.x(), top});
    }

    /// The first goes beside it, and each other below the one before.
    void placeFeeders(const QString& id)
    {
        QString before;
        for (const QString& feeder : m_feeders[id]) {
            const QRectF own = m_shown.at(id);
            if (!m_graph.nodes.at(feeder).at)
                put(feeder,
                    {own.left() - layoutCell.x(),
                     before.isEmpty() ? own.top() : m_shown.at(before).bottom() + layoutGap.y()});
            // One that is shared may be far from here.
            if (const QRectF rect = m_shown.at(feeder);
                rect.top() >= own.top() &&
                rect.top() <=
                    (before.isEmpty() ? own : m_shown.at(before)).bottom() + layoutCell.y())
                before = feeder;
        }
    }

    void put(const QString& id, QPointF at)
    {
        Node& node = m_graph.nodes.at(id);
        node.at = at;
        m_shown[id] = NodeShape(m_graph, node, m_folds).rect;
        makeRoomFor(id);
    }

    /// What begins lower goes down with its whole row. The rest, and its feeders, go to the left.
    void makeRoomFor(const QString& first)
    {
        for (QStringList pending{first}; !pending.empty();) {
            const QString id = pending.takeLast();
            for (auto& [other, rect] : m_shown) {
                const QRectF own = m_shown.at(id);
                if (other == id || other == first || isFrame(other) ||
                    !own.adjusted(-8, -4, 8, 4).intersects(rect))
                    continue;
                if (rect.top() > own.top() && !m_feeders[id].contains(other)) {
                    moveDown(rect.top(), own.bottom() + layoutGap.y() - rect.top());
                } else {
                    move(other, {own.left() - layoutGap.x() - rect.right(), 0});
                    pending << other;
                }
            }
        }
    }

    void moveDown(double top, double height)
    {
        for (auto& [id, rect] : m_shown) {
            if (rect.top() >= top) {
                move(id, {0, height});
            } else if (isFrame(id) && rect.bottom() > top) {
                rect.adjust(0, 0, 0, height);
                m_graph.nodes.at(id).params["size"] = Components{rect.width(), rect.height()};
            }
        }
    }

    void move(const QString& id, QPointF offset)
    {
        m_shown.at(id).translate(offset);
        *m_graph.nodes.at(id).at += offset;
    }

    [[nodiscard]] bool isFrame(const QString& id) const
    {
        return m_graph.nodes.at(id).type == types::frame;
    }

    Graph& m_graph;
    const Folds& m_folds;
    QStringList m_grown;
    std::map<QString, QRectF> m_shown;
    std::map<QString, QStringList> m_feeders;
    std::map<QString, QString> m_next;
};

} // namespace

void placeNewcomers(const Graph& graph, Edit& edit)
{
    bool lacksPlace = false;
    bool reshapes = false;
    bool folds = false;
    for (const auto& [id, node] : edit.nodes) {
        const Node* old = graph.find(id);
        lacksPlace = lacksPlace || (node && !node->at);
        folds = folds || (node && node->folded);
        reshapes =
            reshapes || !old || !node || old->inputs != node->inputs || old->folded != node->folded;
    }
    if (!lacksPlace && !reshapes)
        return;
    const Folds before(graph);
    if (!lacksPlace && !folds && before.isEmpty())
        return;
    Graph next = graph;
    exchange(next, edit);
    const Folds after(next);
    QStringList grown;
    for (auto& [id, node] : next.nodes) {
        if (before.hides(id) && !after.hides(id))
            node.at.reset();
        // A fold that has opened leaves its head, which may be the taller.
        if (graph.find(id) && !after.hides(id) && after.membersOf(id) != before.membersOf(id))
            grown << id;
    }
    Placer(next, after, grown).run();
    edit = difference(graph, next);
}

} // namespace frisket
