#pragma once

#include "nodes/node_type.h"

#include <QPolygonF>

#include <optional>

namespace frisket {

/// A wire's path: a cubic Bézier curve from an output to an input, or a way round some nodes.
struct WireCurve {
    std::array<QPointF, 4> points;
    QPolygonF detour; ///< If it is not empty, the wire runs along it and not along the curve.

    WireCurve(QPointF from, QPointF to, Wire wire);

    [[nodiscard]] QPointF at(double t) const;
    [[nodiscard]] QRectF bounds() const;
    /// A detour keeps its own segments.
    [[nodiscard]] QPolygonF polyline(int segments = 24) const;
    [[nodiscard]] double distanceTo(QPointF point) const;
    /// Where a line through these points first crosses it.
    [[nodiscard]] std::optional<QPointF> crossing(const QPolygonF& stroke) const;
};

} // namespace frisket
