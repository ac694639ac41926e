#include "canvas/diagram.h"

#include <QLineF>

namespace frisket {

void Diagram::rebuild(const Graph& graph)
{
    m_nodes.clear();
    m_index.clear();
    for (const auto& [id, node] : graph.nodes) {
        m_index.insert(id, static_cast<int>(m_nodes.size()));
        m_nodes.emplace_back(graph, node);
    }
    rewire(graph);
}

std::optional<QRectF> Diagram::update(const Graph& graph, const QStringList& changed)
{
    // A subgraph and its inputs give shape to its uses.
    if (std::ranges::any_of(changed, [&](const QString& id) {
            return find(id) && find(id)->type->role == Role::Interface;
        })) {
        rebuild(graph);
        return std::nullopt;
    }
    const NodeShape* only = changed.size() == 1 ? find(changed.front()) : nullptr;
    const QRectF place = only ? only->rect : QRectF();
    const std::vector<WireShape> wires = std::exchange(m_wires, {});
    for (const QString& id : changed) {
        const Node* node = graph.find(id);
        const int index = m_index.value(id, -1);
        if (node && index >= 0) {
            m_nodes[index] = NodeShape(graph, *node);
        } else if (node) {
            m_index.insert(id, static_cast<int>(m_nodes.size()));
            m_nodes.emplace_back(graph, *node);
        } else if (index >= 0) {
            std::swap(m_nodes[index], m_nodes.back());
            m_index[m_nodes[index].id] = index;
            m_index.remove(id);
            m_nodes.pop_back();
        }
    }
    rewire(graph);
    only = changed.size() == 1 ? find(changed.front()) : nullptr;
    if (only && only->rect == place && m_wires == wires)
        return place;
    return std::nullopt;
}

void Diagram::move(const Graph& graph, const QStringList& moved)
{
    for (const QString& id : moved)
        m_nodes[m_index.value(id)].rect.moveTopLeft(graph.find(id)->at.value());
}

void Diagram::rewire(const Graph& graph)
{
    m_wires.clear();
    for (const auto& [id, node] : graph.nodes) {
        const int to = m_index.value(id);
        for (const auto& [port, sources] : node.inputs) {
            for (int i = 0; i < std::ssize(sources); ++i) {
                const int from = m_index.value(sources[i].node);
                m_wires.push_back(
                    {from, m_nodes[from].output(sources[i].port), to, m_nodes[to].input(port), i});
            }
        }
    }
}

const NodeShape* Diagram::find(const QString& id) const
{
    const int index = m_index.value(id, -1);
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
    return {from(wire).position(), to(wire).position(), kind(wire)};
}

Link Diagram::link(const WireShape& wire) const
{
    return {from(wire).source(), to(wire).node->id, to(wire).port->port.name};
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
        const WireCurve path = curve(wire);
        if (!path.bounds().adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        if (const double distance = path.distanceTo(point);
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
            ids << node.id;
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
