#include "canvas/wire_painter.h"

#include "theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace frisket {

namespace {

double widthOf(Wire wire)
{
    return wire == Wire::Order ? 3 : 2;
}

} // namespace

void paintWire(QPainter& painter, const WireCurve& curve, Wire wire, const QColor& color)
{
    QPainterPath path(curve.points[0]);
    if (curve.detour.empty())
        path.cubicTo(curve.points[1], curve.points[2], curve.points[3]);
    else
        path.addPolygon(curve.detour);
    painter.strokePath(path, QPen(color, widthOf(wire)));
}

void sketchWire(QPainter& painter, const WireCurve& curve, Wire wire, const QColor& color)
{
    // Qt draws hairlines without building an outline, so a wire is a few of them side by side.
    const double scale = painter.deviceTransform().m11();
    const double pixels = widthOf(wire) * scale;
    if (pixels > 6.5) {
        paintWire(painter, curve, wire, color);
        return;
    }
    const double length = (curve.points[3] - curve.points[0]).manhattanLength() * scale;
    const QPolygonF middle = curve.polyline(std::clamp(qRound(2 * std::sqrt(length)), 6, 32));
    QPolygonF normals;
    for (qsizetype i = 0; i < middle.size(); ++i) {
        const QPointF along =
            middle[std::min(i + 1, middle.size() - 1)] - middle[std::max<qsizetype>(i - 1, 0)];
        normals << QPointF(-along.y(), along.x()) /
                       std::max(std::hypot(along.x(), along.y()), 1e-9);
    }
    painter.setPen(QPen(color, 0));
    const int strands = std::max(1, qRound(pixels * 1.25));
    QPolygonF strand = middle;
    for (int s = 0; s < strands; ++s) {
        const double offset = (s - (strands - 1) / 2.0) * 0.6 / scale;
        for (qsizetype i = 0; i < middle.size(); ++i)
            strand[i] = middle[i] + normals[i] * offset;
        painter.drawPolyline(strand);
    }
}

void paintPort(QPainter& painter, QPointF at, Wire wire)
{
    painter.setPen(QPen(theme().outline, 1));
    painter.setBrush(Theme::wire(wire));
    const auto polygon = [&](const QPolygonF& points) {
        painter.drawPolygon(points.translated(at));
    };
    switch (wire) {
    case Wire::Order:
        return polygon({{-7, -4}, {7, -4}, {0, 6}});
    case Wire::Geometry:

        return polygon({{-6, 0}, {0, -6}, {6, 0}, {0, 6}});
    case Wire::State:
        return painter.drawEllipse(at, 5, 5);
    case Wire::Number:
        return polygon({{-4, -4}, {4, -4}, {4, 4}, {-4, 4}});
    case Wire::Input:
        return polygon({{-4, -6}, {6, 0}, {-4, 6}});
    case Wire::Vector:
        return polygon({{-3, -7}, {3, -7}, {3, 7}, {-3, 7}});
    case Wire::Framebuffer:
        return polygon({{-6.5, 0}, {-3.5, -6}, {3.5, -6}, {6.5, 0}, {3.5, 6}, {-3.5, 6}});
    case Wire::Texture:
        polygon({{-5, -5}, {5, -5}, {5, 5}, {-5, 5}});
        painter.drawLine(at - QPointF(5, 0), at + QPointF(5, 0));
        return painter.drawLine(at - QPointF(0, 5), at + QPointF(0, 5));
    }
}

} // namespace frisket
