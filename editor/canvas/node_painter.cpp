#include "canvas/node_painter.h"

#include "canvas/wire_painter.h"
#include "theme/theme.h"

#include <QPainter>

namespace frisket {

namespace {

using Form = NodeShape::Form;

constexpr double corner = 5;
constexpr double padding = 9;
constexpr int swatchRoom = 16;

int roomFor(const NodeShape& node, bool hasSwatch = false)
{
    return qRound(node.rect.width() - 2 * padding + 3) - (hasSwatch ? swatchRoom : 0);
}

void paintSwatch(QPainter& painter, const NodeShape& node, double centre, QRgb color,
                 double inset = 0)
{
    const QRectF box(node.rect.right() - swatchRoom - 2 - inset, node.rect.top() + centre - 6, 12,
                     12);
    painter.fillRect(box, Qt::black);
    painter.fillRect(box.adjusted(1, 1, -1, -1), QColor(color));
}

QPointF rowStart(const NodeShape& node, double centre)
{
    return node.rect.topLeft() + QPointF(padding, centre);
}

/// Nothing if the line was shortened before the value.
std::optional<QRectF> boxOf(const SummaryLine::Span& span, const Lettering::Line& line,
                            QPointF start)
{
    const int last = static_cast<int>(line.edges.size()) - 1;
    if (span.start >= last)
        return std::nullopt;
    const double left = line.edges[span.start];
    const double right = line.edges[std::min(span.start + span.length, last)];
    return QRectF(start.x() + left - 1, start.y() - 7, right - left + 2, 14);
}

std::size_t lookOf(const NodeShape& node, bool selected)
{
    std::size_t look = qHashMulti(0, node.type, node.rect.width(), node.rect.height(),
                                  node.members.empty(), node.muted, node.locked, selected);
    for (const PortShape& port : node.ports)
        look = qHashMulti(look, port.offset.x(), port.offset.y(), static_cast<int>(port.port.wire));
    return look;
}

void paintBox(QPainter& painter, const NodeShape& node)
{
    const QRectF& rect = node.rect;
    painter.setPen(Qt::NoPen);
    painter.setBrush(NodePainter::headerColor(node));
    const double header = std::min(rect.height(), NodeShape::headerHeight + corner);
    painter.drawRoundedRect(QRectF(rect.topLeft(), QSizeF(rect.width(), header)), corner, corner);
    if (node.locked) {
        const QPointF lock = rect.topRight() + QPointF(-16, 10);
        painter.fillRect(QRectF(lock, QSizeF(9, 7)), Qt::white);
        painter.setPen(QPen(Qt::white, 1.4));
        painter.drawArc(QRectF(lock + QPointF(2, -5), QSizeF(5, 10)), 0, 180 * 16);
        painter.setPen(Qt::NoPen);
    }
    if (node.collapsed)
        return;
    painter.setBrush(node.muted ? theme().grid : theme().node);
    const QRectF body = rect.adjusted(0, NodeShape::headerHeight, 0, 0);
    painter.drawRoundedRect(body, corner, corner);
    painter.drawRect(
        QRectF(body.topLeft(), QSizeF(body.width(), std::min(corner, body.height() - corner))));
}

} // namespace

QColor NodePainter::headerColor(const NodeShape& node)
{
    const bool isChain = !node.members.empty() && node.type->role == Role::State;
    return node.muted ? QColor(0x6a707c) : isChain ? QColor(0x59606e) : Theme::header(*node.type);
}

void NodePainter::paintBody(QPainter& painter, const NodeShape& node, bool selected)
{
    if (!node.members.empty()) { // A fold looks like a stack of cards.
        painter.setPen(QPen(theme().outline, 1));
        painter.setBrush(theme().field);
        painter.drawRoundedRect(node.rect.translated(3, 3), corner, corner);
    }
    if (node.form == Form::Box)
        paintBox(painter, node);
    painter.setBrush(node.form == Form::Box ? QBrush() : QBrush(theme().field));
    painter.setPen(QPen(selected     ? theme().selection
                        : node.muted ? theme().dimText
                                     : theme().outline,
                        selected ? 2 : 1, node.muted ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(node.rect, corner, corner);
    for (const PortShape& port : node.ports)
        paintPort(painter, node.at(port), port.port.wire);
}

void NodePainter::stampBody(QPainter& painter, const NodeShape& node, bool selected)
{
    const QTransform toPixels = painter.deviceTransform();
    const double scale = toPixels.m11();
    if (const std::pair now{scale, theme().isLight}; now != std::exchange(m_stampsFor, now))
        m_stamps.clear();
    if (node.rect.height() * scale > 600) { // A use can have any number of ports.
        paintBody(painter, node, selected);
        return;
    }
    const QPoint margin = QPoint(1, 1) * qCeil(9 * scale);
    const double ratio = scale / painter.worldTransform().m11();
    QImage& stamp = m_stamps[lookOf(node, selected)];
    if (stamp.isNull()) {
        stamp = QImage((node.rect.size() * scale).toSize() + QSize(2 * margin.x(), 2 * margin.y()),
                       QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter inner(&stamp);
        inner.setRenderHint(QPainter::Antialiasing);
        inner.translate(margin);
        inner.scale(scale, scale);
        inner.translate(-node.rect.topLeft());
        paintBody(inner, node, selected);
        inner.end();
        stamp.setDevicePixelRatio(ratio);
    }
    const QPoint pixel =
        (painter.worldTransform().map(node.rect.topLeft()) * ratio).toPoint() - margin;
    painter.setWorldMatrixEnabled(false);
    painter.drawImage(QPointF(pixel) / ratio, stamp);
    painter.setWorldMatrixEnabled(true);
}

void NodePainter::paintTitle(QPainter& painter, const NodeShape& node)
{
    if (node.form != Form::Box)
        return;
    painter.setPen(Qt::white);
    m_lettering.paint(painter, rowStart(node, NodeShape::headerHeight / 2),
                      m_lettering.line(node.title, roomFor(node, node.swatch.has_value()) -
                                                       (node.locked ? 12 : 0)));
    if (node.swatch)
        paintSwatch(painter, node, NodeShape::headerHeight / 2, *node.swatch, node.locked ? 14 : 0);
}

void NodePainter::paintText(QPainter& painter, const NodeShape& node, const QSet<QString>& marked)
{
    paintTitle(painter, node);
    if (node.collapsed)
        return;
    const int textWidth = roomFor(node);
    for (int row = 0; row < std::ssize(node.lines); ++row) {
        const FaceLine& face = node.lines[row];
        const Lettering::Line& line =
            m_lettering.line(face.text, roomFor(node, face.swatch.has_value()));
        const QPointF start = rowStart(node, NodeShape::rowCentre(row));
        const QRectF strip(node.rect.left() + 1, start.y() - 7.5, node.rect.width() - 2, 15);
        if (face.type && marked.contains(face.node))
            painter.fillRect(strip, theme().highlight);
        if (face.type && node.type->role == Role::State)
            painter.fillRect(QRectF(strip.topLeft(), QSizeF(4, 15)),
                             Theme::header(*face.type).lighter(125));
        if (face.swatch)
            paintSwatch(painter, node, NodeShape::rowCentre(row), *face.swatch);
        painter.setPen(node.muted || face.muted ? theme().dimText : theme().text);
        for (const SummaryLine::Span& span : face.values) {
            if (const std::optional<QRectF> box = boxOf(span, line, start))
                painter.fillRect(*box, theme().field);
        }
        m_lettering.paint(painter, start, line);
        if (face.muted)
            painter.drawLine(start, start + QPointF(line.edges.back(), 0));
    }
    painter.setPen(theme().dimText);
    if (!node.caption.isEmpty()) {
        const Lettering::Line& line = m_lettering.line(node.caption, textWidth - 3);
        m_lettering.paint(painter,
                          rowStart(node, node.rect.height() - 11) +
                              QPointF(textWidth - 3 - line.edges.back(), 0),
                          line);
    }
    for (const PortShape& port : node.ports) {
        if (!port.labelled)
            continue;
        const Lettering::Line& line = m_lettering.line(port.port.shownName(), textWidth - 3);
        const double indent = port.isOutput ? textWidth - 3 - line.edges.back() : 0;
        m_lettering.paint(painter, rowStart(node, port.offset.y()) + QPointF(indent, 0), line);
    }
}

void NodePainter::paintAnnotation(QPainter& painter, const NodeShape& node, bool selected)
{
    const QRectF& rect = node.rect;
    QColor tint = theme().dimText;
    tint.setAlpha(28);
    painter.fillRect(rect, node.form == Form::Note ? theme().paper : tint);
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), NodeShape::headerHeight)), tint);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(selected ? theme().selection : theme().dimText, 0));
    painter.drawRect(rect);
    for (const double inset : {7, 12})
        painter.drawLine(rect.bottomRight() - QPointF(inset, 2),
                         rect.bottomRight() - QPointF(2, inset));
    if (painter.worldTransform().m11() < 0.2)
        return;
    painter.setPen(theme().text);
    m_lettering.paint(painter, rowStart(node, NodeShape::headerHeight / 2),
                      m_lettering.line(node.title, qRound(rect.width() - 2 * padding)));
    painter.setFont(m_lettering.font());
    if (!node.prose.isEmpty())
        painter.drawText(rect.adjusted(padding, NodeShape::headerHeight + 4, -padding, -4),
                         Qt::TextWordWrap, node.prose);
}

std::vector<ShownValue> NodePainter::values(const NodeShape& node)
{
    std::vector<ShownValue> all;
    for (int row = 0; !node.collapsed && row < std::ssize(node.lines); ++row) {
        const Lettering::Line& line = m_lettering.line(
            node.lines[row].text, roomFor(node, node.lines[row].swatch.has_value()));
        for (const SummaryLine::Span& span : node.lines[row].values) {
            if (const auto box = boxOf(span, line, rowStart(node, NodeShape::rowCentre(row))))
                all.push_back({span.parameter, span.component, *box, node.lines[row].node});
        }
    }
    return all;
}

std::optional<ShownValue> NodePainter::valueAt(const NodeShape& node, QPointF point)
{
    for (const ShownValue& value : values(node)) {
        if (value.box.adjusted(-1.5, -1, 1.5, 1).contains(point))
            return value;
    }
    return std::nullopt;
}

} // namespace frisket
