#pragma once

#include "catalogue/node_type.h"

#include <QPolygonF>

namespace frisket {

/// A wire's path: a cubic Bézier curve from an output to an input.
struct WireCurve {
    std::array<QPointF, 4> points;

    WireCurve(QPointF from, QPointF to, Wire wire);

    [[nodiscard]] QPointF at(double t) const;
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] QPolygonF polyline(int segments = 24) const;
};

} // namespace frisket
