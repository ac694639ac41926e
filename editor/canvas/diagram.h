#pragma once

#include "canvas/wire_curve.h"
#include "graph/node_shape.h"
#include "graph/wiring.h"

#include <QHash>

#include <functional>

namespace frisket {

struct PortRef {
    const NodeShape* node;
    const PortShape* port;

    [[nodiscard]] QPointF position() const { return node->at(*port); }
    [[nodiscard]] Source source() const { return {node->id, port->sourcePort}; }
};

/// Indices into the diagram's nodes and their ports.
struct WireShape {
    int fromNode;
    int fromPort;
    int toNode;
    int toPort;
    int index; ///< Its place among the wires into that port.

    bool operator==(const WireShape&) const = default;
};

/// A graph's geometry on the canvas, apart from any painting. Pointers into it last until the
/// next update.
class Diagram {
public:
    void rebuild(const Graph& graph);
    void update(const Graph& graph, const QStringList& changed);
    /// An update for nodes whose wires are as they were. If nothing looks different outside them,
    /// gives their place.
    std::optional<QRectF> reshape(const Graph& graph, const QStringList& changed);
    /// Gives the nodes that now need reshaping.
    [[nodiscard]] QStringList setLive(const LiveValues& live);
    /// An update for nodes that have only moved. Pointers outlast this one.
    void move(const Graph& graph, const QStringList& moved);

    [[nodiscard]] const std::vector<NodeShape>& nodes() const { return m_nodes; }
    [[nodiscard]] const std::vector<WireShape>& wires() const { return m_wires; }
    /// For a node that is folded away, its fold.
    [[nodiscard]] const NodeShape* find(const QString& id) const;

    [[nodiscard]] PortRef from(const WireShape& wire) const;
    [[nodiscard]] PortRef to(const WireShape& wire) const;
    [[nodiscard]] Wire kind(const WireShape& wire) const;
    /// Round the nodes in its way. That is worked out when it is first asked for.
    [[nodiscard]] WireCurve curve(const WireShape& wire) const;
    [[nodiscard]] const WireCurve& directCurve(const WireShape& wire) const;
    /// Whether it has so many nodes that only the wires in view are to be routed.
    [[nodiscard]] bool isLarge() const { return m_nodes.size() > 300; }
    /// Its curve, if that may touch the area.
    [[nodiscard]] std::optional<WireCurve> curveNear(const WireShape& wire,
                                                     const QRectF& area) const;
    [[nodiscard]] Link link(const WireShape& wire) const;

    /// The topmost node there, or null.
    [[nodiscard]] const NodeShape* nodeAt(QPointF point) const;
    /// The nearest port within `reach`.
    [[nodiscard]] std::optional<PortRef> portAt(QPointF point, double reach) const;
    /// The nearest wire within `reach` that `wanted` accepts, or null.
    [[nodiscard]] const WireShape*
    wireAt(QPointF point, double reach,
           const std::function<bool(const WireShape&)>& wanted = {}) const;
    /// The nodes that the area touches, with those folded into them, and the frames that are wholly
    /// in it.
    [[nodiscard]] QStringList nodesIn(const QRectF& area) const;
    /// What lies wholly in a frame.
    [[nodiscard]] QStringList contentsOf(const NodeShape& frame) const;
    /// Round these nodes; round all of them if there are none.
    [[nodiscard]] QRectF bounds(const QStringList& ids = {}) const;

private:
    void rewire(const Graph& graph);
    void forgetRoutes();

    std::vector<NodeShape> m_nodes;
    std::vector<WireShape> m_wires;
    QHash<QString, int> m_index;
    Folds m_folds;
    LiveValues m_live;
    mutable std::vector<QRectF> m_obstacles;
    mutable QHash<const WireShape*, QPolygonF> m_detours;
    mutable std::vector<WireCurve> m_direct;
};

} // namespace frisket
