#include "canvas/diagram_item.h"

#include "theme/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

namespace frisket {
namespace {

constexpr double corner = 5;
constexpr double padding = 9;

void paintText(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment)
{
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width()));
}

QRectF rowBox(const NodeShape& node, double centre)
{
    return {node.rect.left() + padding, node.rect.top() + centre - NodeShape::rowHeight / 2,
            node.rect.width() - 2 * padding + 3, NodeShape::rowHeight};
}

void paintLabels(QPainter& painter, const NodeShape& node)
{
    painter.setPen(Qt::white);
    paintText(painter, rowBox(node, NodeShape::headerHeight / 2), node.title, Qt::AlignLeft);
    painter.setPen(theme().text);
    for (int row = 0; row < node.lines.size(); ++row)
        paintText(painter, rowBox(node, NodeShape::rowCentre(row)), node.lines[row], Qt::AlignLeft);
    painter.setPen(theme().dimText);
    for (const PortShape& port : node.ports) {
        if (port.labelled)
            paintText(painter, rowBox(node, port.offset.y()).adjusted(0, 0, -3, 0),
                      port.port.shownName(), port.isOutput ? Qt::AlignRight : Qt::AlignLeft);
    }
}

void paintBadge(QPainter& painter, QPointF at, Severity severity)
{
    const double radius = severity == Severity::Note ? 7 : 9;
    painter.setPen(theme().outline);
    painter.setBrush(theme().of(severity));
    painter.drawEllipse(at, radius, radius);
    painter.drawText(QRectF(at - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter,
                     Theme::sign(severity));
}

} // namespace

DiagramItem::DiagramItem(const Diagram& diagram) : m_diagram(diagram)
{
    setFlag(ItemUsesExtendedStyleOption);
}

void DiagramItem::setSelection(const QStringList& ids)
{
    m_selection = {ids.begin(), ids.end()};
    update();
}

void DiagramItem::setFindings(const std::vector<Diagnostic>& findings)
{
    m_findings.clear();
    for (const Diagnostic& finding : findings)
        m_findings[finding.node] << finding;
    update();
}

void DiagramItem::hideWire(const WireShape* wire)
{
    m_hidden = wire;
    update();
}

QRectF DiagramItem::boundingRect() const
{
    constexpr double extent = limits::canvasExtent;
    return {-extent, -extent, 2 * extent, 2 * extent};
}

void DiagramItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                        QWidget* /*widget*/)
{
    QFont font = painter->font();
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter->setFont(font);
    const QRectF area = option->exposedRect.adjusted(-10, -10, 10, 10);
    if (const double zoom = painter->worldTransform().m11(); zoom < 0.5) {
        paintFromAfar(*painter, area, zoom);
        return;
    }
    paintWires(*painter, area);
    for (const NodeShape& node : m_diagram.nodes()) {
        if (node.rect.intersects(area))
            paintNode(*painter, node);
    }
}

/// Thousands of nodes may be in view, so this uses only rectangles and hairlines.
void DiagramItem::paintFromAfar(QPainter& painter, const QRectF& area, double zoom) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    const int segments = zoom < 0.15 ? 1 : 8;
    std::map<Wire, QList<QLineF>> lines;
    for (const WireShape& wire : m_diagram.wires()) {
        const WireCurve curve = m_diagram.curve(wire);
        if (&wire == m_hidden || !curve.bounds().intersects(area))
            continue;
        QList<QLineF>& ofKind = lines[m_diagram.kind(wire)];
        for (int i = 0; i < segments; ++i)
            ofKind << QLineF(curve.at(static_cast<double>(i) / segments),
                             curve.at((i + 1.0) / segments));
    }
    for (const auto& [kind, each] : lines) {
        painter.setPen(QPen(Theme::wire(kind).darker(125), 0));
        painter.drawLines(each);
    }

    const double pixel = 1 / zoom;
    painter.setPen(Qt::white);
    for (const NodeShape& node : m_diagram.nodes()) {
        const QRectF& rect = node.rect;
        if (!rect.intersects(area))
            continue;
        if (m_selection.contains(node.id))
            painter.fillRect(rect.adjusted(-pixel, -pixel, pixel, pixel), theme().selection);
        painter.fillRect(rect, theme().node);
        painter.fillRect(
            QRectF(rect.topLeft(), QSizeF(rect.width(), std::max(NodeShape::headerHeight, pixel))),
            node.muted ? theme().grid : Theme::header(*node.type));
        if (zoom > 0.35)
            paintText(painter, rowBox(node, NodeShape::headerHeight / 2), node.title,
                      Qt::AlignLeft);
        if (const auto found = m_findings.find(node.id); found != m_findings.end())
            painter.fillRect(QRectF(rect.topRight() - QPointF(14, 0), QSizeF(14, 14)),
                             theme().of(found->front().severity));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void DiagramItem::paintWires(QPainter& painter, const QRectF& area) const
{
    for (const WireShape& wire : m_diagram.wires()) {
        const WireCurve curve = m_diagram.curve(wire);
        if (&wire == m_hidden || !curve.bounds().intersects(area))
            continue;
        const Wire kind = m_diagram.kind(wire);
        const bool selected = m_selection.contains(m_diagram.from(wire).node->id) ||
                              m_selection.contains(m_diagram.to(wire).node->id);
        paintWire(painter, curve, kind, Theme::wire(kind).darker(selected ? 85 : 125));
    }
}

void DiagramItem::paintNode(QPainter& painter, const NodeShape& node) const
{
    const QRectF& rect = node.rect;
    painter.setOpacity(node.muted ? 0.45 : 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(node.muted ? theme().node.lighter() : Theme::header(*node.type));
    painter.drawRoundedRect(
        QRectF(rect.topLeft(), QSizeF(rect.width(), NodeShape::headerHeight + corner)), corner,
        corner);
    painter.setBrush(theme().node);
    const QRectF body = rect.adjusted(0, NodeShape::headerHeight, 0, 0);
    painter.drawRoundedRect(body, corner, corner);
    painter.drawRect(QRectF(body.topLeft(), QSizeF(body.width(), corner)));
    paintLabels(painter, node);

    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    const bool selected = m_selection.contains(node.id);
    painter.setPen(QPen(selected     ? theme().selection
                        : node.muted ? theme().dimText
                                     : theme().outline,
                        selected ? 2 : 1, node.muted ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(rect, corner, corner);
    for (const PortShape& port : node.ports)
        paintPort(painter, node.at(port), port.port.wire);
    if (const auto found = m_findings.find(node.id); found != m_findings.end())
        paintBadge(painter, rect.topRight() + QPointF(-4, 1), found->front().severity);
}

void paintWire(QPainter& painter, const WireCurve& curve, Wire wire, const QColor& color)
{
    QPainterPath path(curve.points[0]);
    path.cubicTo(curve.points[1], curve.points[2], curve.points[3]);
    painter.strokePath(path, QPen(color, wire == Wire::Order ? 3 : 2));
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
    }
}

} // namespace frisket
