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

/// Qt draws hairlines without building an outline, so a wire is a few of them side by side.
void drawStrands(QPainter& painter, const QPolygonF& middle, double width)
{
    if (middle.size() < 2)
        return;
    const double scale = painter.deviceTransform().m11();
    QPolygonF normals;
    for (qsizetype i = 0; i < middle.size(); ++i) {
        const QPointF along =
            middle[std::min(i + 1, middle.size() - 1)] - middle[std::max<qsizetype>(i - 1, 0)];
        normals << QPointF(-along.y(), along.x()) /
                       std::max(std::hypot(along.x(), along.y()), 1e-9);
    }
    const int strands = std::max(1, qRound(width * scale));
    QPolygonF strand = middle;
    for (int s = 0; s < strands; ++s) {
        const double offset = (s - (strands - 1) / 2.0) * 0.8 / scale;
        for (qsizetype i = 0; i < middle.size(); ++i)
            strand[i] = middle[i] + normals[i] * offset;
        painter.drawPolyline(strand);
    }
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
    const double scale = painter.deviceTransform().m11();
    if (widthOf(wire) * scale > 6.5) {
        paintWire(painter, curve, wire, color);
        return;
    }
    const double length = (curve.points[3] - curve.points[0]).manhattanLength() * scale;
    painter.setPen(QPen(color, 0));
    QPolygonF bend;
    // A straight run is far quicker to fill.
    for (const QPointF& next : curve.polyline(std::clamp(qRound(2 * std::sqrt(length)), 6, 32))) {
        const QRectF run = bend.empty() ? QRectF() : QRectF(bend.back(), next).normalized();
        const double half = std::max(widthOf(wire), 1 / scale) / 2;
        if (!curve.detour.empty() && std::min(run.width(), run.height()) == 0 &&
            run.width() + run.height() > 8) {
            drawStrands(painter, std::exchange(bend, {}), widthOf(wire));
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.fillRect(run.width() > 0 ? run.adjusted(0, -half, 0, half)
                                             : run.adjusted(-half, 0, half, 0),
                             color);
            painter.setRenderHint(QPainter::Antialiasing);
        }
        bend << next;
    }
    drawStrands(painter, bend, widthOf(wire));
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
