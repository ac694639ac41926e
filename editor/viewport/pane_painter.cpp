#include "viewport/pane_painter.h"

#include "base/numbers.h"

#include <QPainter>

namespace frisket {
namespace {

/// The pixels of a picture that a pane shows, and where each is.
struct Cells {
    QSizeF size;
    QRect seen;
    QPointF origin;

    Cells(const Framing::Pane& pane, QSize picture)
        : size(pane.picture.width() / picture.width(), pane.picture.height() / picture.height()),
          origin(pane.picture.topLeft())
    {
        const QRectF inside = (pane.room & pane.picture).translated(-origin);
        seen = QTransform::fromScale(1 / size.width(), 1 / size.height())
                   .mapRect(inside)
                   .toAlignedRect() &
               QRect({}, picture);
    }

    [[nodiscard]] QRectF placeOf(const QRect& pixels) const
    {
        return QTransform::fromScale(size.width(), size.height())
            .mapRect(QRectF(pixels))
            .translated(origin);
    }
};

} // namespace

void paintPane(QPainter& painter, const Framing::Pane& pane, const QImage& image, bool isSmooth)
{
    const Cells cells(pane, image.size());
    const QRectF place = cells.placeOf(cells.seen);
    painter.setClipRect(pane.room);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
    painter.drawImage(place, image, cells.seen);
    if (cells.size.width() < 12)
        return;
    painter.setPen(QPen(QColor(128, 128, 128, 90), 0));
    for (int x = 0; x <= cells.seen.width(); ++x)
        painter.drawLine(
            QLineF(place.topLeft(), place.bottomLeft()).translated(x * cells.size.width(), 0));
    for (int y = 0; y <= cells.seen.height(); ++y)
        painter.drawLine(
            QLineF(place.topLeft(), place.topRight()).translated(0, y * cells.size.height()));
}

QString valuesAt(const Picture& picture, QPoint pixel, BufferView view)
{
    const int index = picture.index(pixel);
    if (view == BufferView::Depth)
        return QString::number(picture.depth[index], 'f', 6);
    QStringList lines;
    for (int channel = 0; view != BufferView::Stencil && channel < 3; ++channel)
        lines << QString("RGB"[channel]) + ' ' +
                     (picture.floats.empty() ? QString::number(picture.color[4 * index + channel])
                                             : shortText(picture.floats[4 * index + channel]));
    if (view != BufferView::Color)
        lines << (lines.empty() ? "" : "S ") + QString::number(picture.stencil[index]);
    return lines.join('\n');
}

void paintValues(QPainter& painter, const Framing::Pane& pane, const QImage& image,
                 const Picture& picture, BufferView view)
{
    const Cells cells(pane, image.size());
    const bool isWide = view == BufferView::Depth || !picture.floats.empty();
    const double letters = view == BufferView::Stencil ? 2.2
                           : isWide                    ? 5.6
                           : view == BufferView::Color ? 4.6
                                                       : 5.4;
    const int height = std::min(static_cast<int>(cells.size.width() / letters), 16);
    if (height < 9)
        return;
    QFont font = painter.font();
    font.setPixelSize(height);
    painter.setFont(font);
    for (int y = cells.seen.top(); y <= cells.seen.bottom(); ++y) {
        for (int x = cells.seen.left(); x <= cells.seen.right(); ++x) {
            painter.setPen(qGray(image.pixel(x, y)) > 130 ? Qt::black : Qt::white);
            painter.drawText(cells.placeOf({x, y, 1, 1}), Qt::AlignCenter,
                             valuesAt(picture, {x, y}, view));
        }
    }
}

} // namespace frisket
