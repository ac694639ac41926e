#include "canvas/diagram.h"

#include "canvas/wire_router.h"

#include <QLineF>

namespace frisket {

void Diagram::rebuild(const Graph& graph)
{
    m_nodes.clear();
    m_nodes.reserve(graph.nodes.size());
    m_index.clear();
    m_folds = Folds(graph);
    for (const auto& [id, node] : graph.nodes) {
        if (m_folds.hides(id))
            continue;
        m_index.insert(id, static_cast<int>(m_nodes.size()));
        m_nodes.emplace_back(graph, node, m_folds, m_live);
    }
    rewire(graph);
}

void Diagram::update(const Graph& graph, const QStringList& changed)
{
    // A subgraph and its inputs give shape to its uses, and any wire can change a fold.
    if (!m_folds.isEmpty() || !Folds(graph).isEmpty() ||
        std::ranges::any_of(changed, [&](const QString& id) {
            return find(id) && find(id)->type->role == Role::Interface;
        })) {
        rebuild(graph);
        return;
    }
    for (const QString& id : changed) {
        const Node* node = graph.find(id);
        const int index = m_index.value(id, -1);
        if (node && index >= 0) {
            m_nodes[index] = NodeShape(graph, *node, m_folds, m_live);
        } else if (node) {
            m_index.insert(id, static_cast<int>(m_nodes.size()));
            m_nodes.emplace_back(graph, *node, m_folds, m_live);
        } else if (index >= 0) {
            std::swap(m_nodes[index], m_nodes.back());
            m_index[m_nodes[index].id] = index;
            m_index.remove(id);
            m_nodes.pop_back();
        }
    }
    rewire(graph);
}

std::optional<QRectF> Diagram::reshape(const Graph& graph, const QStringList& changed)
{
    const auto isSame = [](const PortShape& a, const PortShape& b) {
        return a.port.name == b.port.name && a.offset == b.offset;
    };
    QRectF place;
    for (const QString& id : changed) {
        NodeShape& old = m_nodes[m_index.value(m_folds.headOf(id))];
        NodeShape now(graph, graph.nodes.at(old.id), m_folds, m_live);
        if (typeOf(graph.nodes.at(id)).role == Role::Interface || now.rect != old.rect ||
            !std::ranges::equal(now.ports, old.ports, isSame)) {
            update(graph, changed);
            return std::nullopt;
        }
        old = std::move(now);
        place |= old.rect;
    }
    return place;
}

QStringList Diagram::setLive(const LiveValues& live)
{
    const LiveValues old = std::exchange(m_live, live);
    QStringList changed;
    for (const LiveValues* values : {&old, &live}) {
        for (const auto& [id, numbers] : *values) {
            if (find(id) && (!old.contains(id) || !live.contains(id) || old.at(id) != live.at(id)))
                changed << id;
        }
    }
    changed.removeDuplicates();
    return changed;
}

void Diagram::move(const Graph& graph, const QStringList& moved)
{
    for (const QString& id : moved) {
        if (m_folds.hides(id))
            continue;
        NodeShape& node = m_nodes[m_index.value(id)];
        const double wider = node.members.empty() ? 0 : node.rect.width() - NodeShape::width;
        node.rect.moveTopLeft(graph.find(id)->at.value() - QPointF(wider, 0));
    }
    forgetRoutes();
}

void Diagram::rewire(const Graph& graph)
{
    m_wires.clear();
    forgetRoutes();
    for (const auto& [id, node] : graph.nodes) {
        const int to = m_index.value(m_folds.headOf(id));
        for (const auto& [port, sources] : node.inputs) {
            for (int i = 0; i < std::ssize(sources); ++i) {
                if (const int from = m_index.value(sources[i].node, -1); from >= 0)
                    m_wires.push_back({from, m_nodes[from].output(sources[i].port), to,
                                       m_nodes[to].input(port, id), i});
            }
        }
    }
}

void Diagram::forgetRoutes()
{
    m_obstacles.clear();
    m_detours.clear();
    m_direct.clear();
}

const NodeShape* Diagram::find(const QString& id) const
{
    const int index = m_index.value(m_folds.headOf(id), -1);
    return index < 0 ? nullptr : &m_nodes[index];
}

PortRef Diagram::from(const WireShape& wire) const
{
    return {&m_nodes[wire.fromNode], &m_nodes[wire.fromNode].ports[wire.fromPort]};
}

PortRef Diagram::to(const WireShape& wire) const
{
    return {&m_nodes[wire.toNode], &m_nodes[wire.toNode].ports[wire.toPort]};
}

Wire Diagram::kind(const WireShape& wire) const
{
    return to(wire).port->port.wire == Wire::Input ? Wire::Input : from(wire).port->port.wire;
}

WireCurve Diagram::curve(const WireShape& wire) const
{
    WireCurve path = directCurve(wire);
    if (const auto known = m_detours.constFind(&wire); known != m_detours.constEnd()) {
        path.detour = *known;
        return path;
    }
    if (m_obstacles.empty()) {
        for (const NodeShape& node : m_nodes) {
            if (node.form != NodeShape::Form::Frame)
                m_obstacles.push_back(node.rect);
        }
    }
    path = routed(path, kind(wire), m_obstacles, wire.fromNode + wire.fromPort);
    m_detours.insert(&wire, path.detour);
    return path;
}

std::optional<WireCurve> Diagram::curveNear(const WireShape& wire, const QRectF& area) const
{
    // A large graph's wires are routed only once they come into view.
    constexpr double detour = 40;
    if (isLarge() &&
        !directCurve(wire).bounds().intersects(area.adjusted(-detour, -detour, detour, detour)))
        return std::nullopt;
    WireCurve path = curve(wire);
    return path.bounds().intersects(area) ? std::optional(std::move(path)) : std::nullopt;
}

const WireCurve& Diagram::directCurve(const WireShape& wire) const
{
    if (m_direct.empty()) {
        m_direct.reserve(m_wires.size());
        for (const WireShape& each : m_wires)
            m_direct.emplace_back(from(each).position(), to(each).position(), kind(each));
    }
    return m_direct[&wire - m_wires.data()];
}

Link Diagram::link(const WireShape& wire) const
{
    return {from(wire).source(), to(wire).port->node, to(wire).port->port.name};
}

const NodeShape* Diagram::nodeAt(QPointF point) const
{
    const auto layer = [](const NodeShape& node) {
        return std::max(node.form, NodeShape::Form::Reroute);
    };
    const NodeShape* top = nullptr;
    for (const NodeShape& node : m_nodes) {
        if (node.covers(point) && (!top || layer(node) <= layer(*top)))
            top = &node;
    }
    return top;
}

const WireShape* Diagram::wireAt(QPointF point, double reach,
                                 const std::function<bool(const WireShape&)>& wanted) const
{
    const WireShape* nearest = nullptr;
    for (const WireShape& wire : m_wires) {
        const auto path = curveNear(
            wire, QRectF(point, point).adjusted(-reach - 1, -reach - 1, reach + 1, reach + 1));
        if (!path)
            continue;
        if (const double distance = path->distanceTo(point);
            distance <= reach && (!wanted || wanted(wire))) {
            reach = distance;
            nearest = &wire;
        }
    }
    return nearest;
}

QStringList Diagram::contentsOf(const NodeShape& frame) const
{
    QStringList ids;
    for (const NodeShape& node : m_nodes) {
        if (&node != &frame && frame.rect.contains(node.rect))
            ids << node.id;
    }
    return ids;
}

std::optional<PortRef> Diagram::portAt(QPointF point, double reach) const
{
    std::optional<PortRef> nearest;
    for (const NodeShape& node : m_nodes) {
        if (!node.rect.adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        for (const PortShape& port : node.ports) {
            if (const double distance = QLineF(node.at(port), point).length(); distance <= reach) {
                reach = distance;
                nearest = {&node, &port};
            }
        }
    }
    return nearest;
}

QStringList Diagram::nodesIn(const QRectF& area) const
{
    QStringList ids;
    for (const NodeShape& node : m_nodes) {
        if (node.form == NodeShape::Form::Frame ? area.contains(node.rect)
                                                : node.rect.intersects(area))
            ids << node.ids();
    }
    return ids;
}

QRectF Diagram::bounds(const QStringList& ids) const
{
    QRectF all;
    for (const QString& id : ids)
        all |= find(id)->rect;
    for (std::size_t i = 0; ids.empty() && i < m_nodes.size(); ++i)
        all |= m_nodes[i].rect;
    return all;
}

} // namespace frisket
