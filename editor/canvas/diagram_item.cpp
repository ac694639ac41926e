#include "canvas/diagram_item.h"

#include "canvas/wire_painter.h"
#include "theme/theme.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace frisket {
namespace {

void paintBadge(QPainter& painter, QPointF at, Severity severity)
{
    const double radius = severity == Severity::Note ? 7 : 9;
    painter.setPen(theme().outline);
    painter.setBrush(theme().of(severity));
    painter.drawEllipse(at, radius, radius);
    QFont font;
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(theme().canvas);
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
    const QRectF area = option->exposedRect.adjusted(-10, -10, 10, 10);
    painter->setRenderHint(QPainter::Antialiasing, false);
    paintAnnotations(*painter, area);
    if (const double zoom = painter->worldTransform().m11(); zoom < detailZoom)
        paintFromAfar(*painter, area, zoom);
    else
        paintNear(*painter, area);
    painter->setRenderHint(QPainter::Antialiasing);
}

void DiagramItem::paintExactly(QPainter& painter)
{
    paintAnnotations(painter, m_diagram.bounds());
    for (const WireShape& wire : m_diagram.wires())
        paintWire(painter, m_diagram.curve(wire), m_diagram.kind(wire), colorOf(wire));
    for (const NodeShape& node : m_diagram.nodes()) {
        if (node.isAnnotation())
            continue;
        NodePainter::paintBody(painter, node, false);
        m_nodePainter.paintText(painter, node);
    }
}

void DiagramItem::paintAnnotations(QPainter& painter, const QRectF& area)
{
    for (const auto form : {NodeShape::Form::Frame, NodeShape::Form::Note}) {
        for (const NodeShape& node : m_diagram.nodes()) {
            if (node.form == form && node.rect.intersects(area))
                m_nodePainter.paintAnnotation(painter, node, m_selection.contains(node.id));
        }
    }
}

/// Thousands of nodes may be in view, so this uses only rectangles and hairlines.
void DiagramItem::paintFromAfar(QPainter& painter, const QRectF& area, double zoom)
{
    const int segments = zoom < 0.1 ? 1 : zoom < 0.25 ? 3 : 8;
    std::map<Wire, QList<QLineF>> lines;
    for (const WireShape& wire : m_diagram.wires()) {
        const std::optional<WireCurve> around =
            m_diagram.isLarge() ? std::nullopt : std::optional(m_diagram.curve(wire));
        const WireCurve& curve = around ? *around : m_diagram.directCurve(wire);
        if (&wire == m_hidden || !curve.bounds().intersects(area))
            continue;
        QList<QLineF>& ofKind = lines[m_diagram.kind(wire)];
        for (qsizetype i = 1; i < curve.detour.size(); ++i)
            ofKind << QLineF(curve.detour[i - 1], curve.detour[i]);
        for (int i = 0; curve.detour.empty() && i < segments; ++i)
            ofKind << QLineF(curve.at(static_cast<double>(i) / segments),
                             curve.at((i + 1.0) / segments));
    }
    for (const auto& [kind, each] : lines) {
        painter.setPen(QPen(Theme::wire(kind), 0));
        painter.drawLines(each);
    }

    const double pixel = 1 / zoom;
    const QColor body = theme().isLight ? theme().outline.lighter(140) : theme().node;
    for (const NodeShape& node : m_diagram.nodes()) {
        const QRectF& rect = node.rect;
        if (!rect.intersects(area) || node.isAnnotation())
            continue;
        if (m_selection.contains(node.id))
            painter.fillRect(rect.adjusted(-pixel, -pixel, pixel, pixel), theme().selection);
        painter.fillRect(rect, body);
        const double header = std::max(std::min(NodeShape::headerHeight, rect.height()), pixel);
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), header)),
                         NodePainter::headerColor(node));
        if (zoom > 0.35)
            m_nodePainter.paintTitle(painter, node);
        if (const Diagnostic* found = gravestOn(node))
            painter.fillRect(QRectF(rect.topRight() - QPointF(14, 0), QSizeF(14, 14)),
                             theme().of(found->severity));
    }
}

void DiagramItem::paintNear(QPainter& painter, const QRectF& area)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const WireShape& wire : m_diagram.wires()) {
        if (const auto curve = m_diagram.curveNear(wire, area); curve && &wire != m_hidden)
            sketchWire(painter, *curve, m_diagram.kind(wire), colorOf(wire));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const NodeShape& node : m_diagram.nodes()) {
        if (!node.rect.intersects(area) || node.isAnnotation())
            continue;
        const bool isSelected =
            m_selection.contains(node.id) &&
            (node.members.empty() || m_selection.contains(node.members.front()));
        m_nodePainter.stampBody(painter, node, isSelected);
        m_nodePainter.paintText(painter, node, isSelected ? QSet<QString>() : m_selection);
        if (const Diagnostic* found = gravestOn(node)) {
            painter.setRenderHint(QPainter::Antialiasing);
            paintBadge(painter, node.rect.topRight() + QPointF(-4, 1), found->severity);
            painter.setRenderHint(QPainter::Antialiasing, false);
        }
    }
}

const Diagnostic* DiagramItem::gravestOn(const NodeShape& node) const
{
    const Diagnostic* gravest = nullptr;
    for (const QString& id : m_findings.empty() ? QStringList() : node.ids()) {
        if (const auto found = m_findings.find(id);
            found != m_findings.end() && (!gravest || found->front().severity < gravest->severity))
            gravest = &found->front();
    }
    return gravest;
}

QColor DiagramItem::colorOf(const WireShape& wire) const
{
    const bool selected = m_selection.contains(m_diagram.from(wire).node->id) ||
                          m_selection.contains(m_diagram.to(wire).node->id);
    return Theme::wire(m_diagram.kind(wire)).darker(selected == theme().isLight ? 125 : 90);
}

} // namespace frisket
