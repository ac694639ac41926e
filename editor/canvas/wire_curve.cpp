#include "canvas/wire_curve.h"

#include <QLineF>
#include <QPainterPath>

#include <algorithm>

namespace frisket {

WireCurve::WireCurve(QPointF from, QPointF to, Wire wire)
{
    const QPointF direction = wire == Wire::Order ? QPointF(0, 1) : QPointF(1, 0);
    const double along = QPointF::dotProduct(to - from, direction);
    const double across = (to - from).manhattanLength() - std::abs(along);
    const double reach = std::min(std::max(std::abs(along) / 2, std::min(across / 4, 36.0)), 160.0);
    points = {from, from + reach * direction, to - reach * direction, to};
}

QPointF WireCurve::at(double t) const
{
    if (!detour.empty()) {
        QPainterPath path;
        path.addPolygon(detour);
        return path.pointAtPercent(t);
    }
    const double s = 1 - t;
    return s * s * s * points[0] + 3 * s * s * t * points[1] + 3 * s * t * t * points[2] +
           t * t * t * points[3];
}

QRectF WireCurve::bounds() const
{
    if (!detour.empty())
        return detour.boundingRect().adjusted(-2, -2, 2, 2);
    const auto [left, right] =
        std::minmax({points[0].x(), points[1].x(), points[2].x(), points[3].x()});
    const auto [top, bottom] =
        std::minmax({points[0].y(), points[1].y(), points[2].y(), points[3].y()});
    return QRectF(QPointF(left, top), QPointF(right, bottom)).adjusted(-2, -2, 2, 2);
}

QPolygonF WireCurve::polyline(int segments) const
{
    if (!detour.empty())
        return detour;
    QPolygonF line;
    for (int i = 0; i <= segments; ++i)
        line << at(static_cast<double>(i) / segments);
    return line;
}

double WireCurve::distanceTo(QPointF point) const
{
    const QPolygonF line = polyline();
    double least = QLineF(line.front(), point).length();
    for (int i = 1; i < line.size(); ++i) {
        const QPointF along = line[i] - line[i - 1];
        const double t = QPointF::dotProduct(point - line[i - 1], along) /
                         std::max(QPointF::dotProduct(along, along), 1e-9);
        least =
            std::min(least, QLineF(line[i - 1] + std::clamp(t, 0.0, 1.0) * along, point).length());
    }
    return least;
}

std::optional<QPointF> WireCurve::crossing(const QPolygonF& stroke) const
{
    if (!bounds().intersects(stroke.boundingRect().adjusted(-1, -1, 1, 1)))
        return std::nullopt;
    const QPolygonF line = polyline();
    for (int s = 1; s < stroke.size(); ++s) {
        for (int i = 1; i < line.size(); ++i) {
            if (QPointF at;
                QLineF(stroke[s - 1], stroke[s]).intersects({line[i - 1], line[i]}, &at) ==
                QLineF::BoundedIntersection)
                return at;
        }
    }
    return std::nullopt;
}

} // namespace frisket
