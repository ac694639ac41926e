#include "viewport/overlay.h"

#include "base/tr.h"
#include "viewport/ground_grid.h"

#include <QPainter>

namespace frisket {
namespace {

constexpr QRgb backing = 0xC8101114;

void paintMarker(QPainter& painter, const QRectF& pixel)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        if (pixel.width() > 8) {
            painter.drawRect(pixel);
            continue;
        }
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(pixel.center() + 4 * arm, pixel.center() + 11 * arm);
    }
}

void paintNotice(QPainter& painter, const QRect& room, const QString& text, const QColor& color)
{
    const QRect box = painter.boundingRect(room, Qt::TextWordWrap, text);
    painter.fillRect(box.adjusted(-5, -3, 5, 3), color);
    painter.setPen(Qt::white);
    painter.drawText(room, Qt::TextWordWrap, text);
}

} // namespace

Overlay::Overlay(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Overlay::setContent(Content content)
{
    // A repaint makes Qt compose the whole window again, which can cost more than the picture.
    const auto hasGizmos = [](const Content& each) {
        return each.plane || each.shaper || !each.movers.empty();
    };
    const auto rest = [](const Content& each) {
        return std::tie(each.panes, each.marker, each.grid, each.legend, each.caption, each.fault);
    };
    if (hasGizmos(content) || hasGizmos(m_content) || rest(content) != rest(m_content))
        update();
    m_content = std::move(content);
}

void Overlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [picture, room] : m_content.panes) {
        painter.save();
        painter.setClipRect(picture & room);
        painter.translate(picture.topLeft());
        if (m_content.grid)
            paintGroundGrid(painter, GizmoView::ofWorld(*m_content.grid, picture.size()),
                            m_content.grid->scene.camera);
        if (m_content.shaper)
            m_content.shaper->paint(painter);
        if (m_content.plane)
            m_content.plane->paint(painter);
        for (const MoveGizmo& mover : m_content.movers)
            mover.paint(painter);
        if (m_content.marker)
            paintMarker(painter, *m_content.marker);
        painter.restore();
    }
    const QRect room = rect().adjusted(9, 7, -9, -7);
    if (!m_content.fault.isEmpty())
        paintNotice(painter, room, m_content.fault, QColor(0x7a2530));
    else if (!m_content.caption.isEmpty())
        paintNotice(painter, room, m_content.caption, QColor::fromRgba(backing));
    paintLegend(painter);
}

void Overlay::paintLegend(QPainter& painter) const
{
    constexpr int mostRows = 4;
    const int rowHeight = fontMetrics().height() + 4;
    std::vector<std::pair<QRect, QString>> chips;
    QPoint next(4, 0);
    for (const LegendEntry& entry : m_content.legend) {
        const QString text = Tr::tr("%1: %L2 px").arg(entry.label).arg(entry.pixels);
        const int chipWidth = rowHeight + fontMetrics().horizontalAdvance(text) + 8;
        if (next.x() + chipWidth > width())
            next = {4, next.y() + rowHeight};
        chips.emplace_back(QRect(next, QSize(chipWidth, rowHeight)), text);
        if (next.y() == mostRows * rowHeight) {
            chips.back().second =
                Tr::tr("and %1 more").arg(m_content.legend.size() - chips.size() + 1);
            break;
        }
        next.rx() += chipWidth;
    }
    painter.translate(0, height() - next.y() - rowHeight - 4);
    for (std::size_t i = 0; i < chips.size(); ++i) {
        const auto& [box, text] = chips[i];
        painter.fillRect(box, QColor::fromRgba(backing));
        painter.setPen(Qt::gray);
        painter.setBrush(QColor(m_content.legend[i].color));
        if (box.y() < mostRows * rowHeight)
            painter.drawRect(QRectF(box.x() + 4.5, box.y() + 4.5, rowHeight - 9, rowHeight - 9));
        painter.setPen(Qt::white);
        painter.drawText(box.adjusted(rowHeight, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         text);
    }
}

} // namespace frisket
