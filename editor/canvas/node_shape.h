#pragma once

#include "catalogue/node_type.h"

#include <QRectF>

namespace frisket {

struct PortShape {
    Port port;
    bool isOutput;
    QPointF offset; ///< From the node's corner.
    bool labelled;
    QString sourcePort{}; ///< For an output, its Source::port.
};

/// Where a node and its parts are on the canvas. Order runs from top to bottom and everything else
/// from left to right.
struct NodeShape {
    static constexpr double width = 148;
    static constexpr double headerHeight = 22;
    static constexpr double rowHeight = 16;

    QString id;
    const NodeType* type;
    QString title;
    QStringList lines;
    bool muted;
    QRectF rect;
    std::vector<PortShape> ports;

    NodeShape(const Graph& graph, const Node& node);

    [[nodiscard]] static double rowCentre(int row) { return headerHeight + 11 + row * rowHeight; }
    [[nodiscard]] QPointF at(const PortShape& port) const { return rect.topLeft() + port.offset; }
    /// An index into `ports`, or -1.
    [[nodiscard]] int input(const QString& name) const;
    [[nodiscard]] int output(const QString& sourcePort) const;
};

} // namespace frisket
