#include "viewport/framing.h"

#include <algorithm>

namespace frisket {

QSize roomForPicture(QSize widget, bool two)
{
    const int half = widget.width() / 2 - 1;
    return two ? QSize(half, std::min(widget.height(), half * 3 / 4)) : widget;
}

std::vector<Framing::Pane> Framing::panes(QSize picture, QSize widget, double ratio, bool two) const
{
    const QSize fitted = roomForPicture(widget, two);
    const QSize room(fitted.width(), widget.height());
    const QSize size =
        (zoom ? picture * *zoom : picture.scaled(fitted, Qt::KeepAspectRatio)).expandedTo({1, 1});
    // A side that fits is centred, and one that doesn't leaves no gap.
    const auto start = [](int own, int given, double middle) {
        return own <= given ? (given - own) / 2
                            : std::clamp(qRound(given / 2.0 - middle * own), given - own, 0);
    };
    const QPoint corner(start(size.width(), room.width(), centre.x()),
                        start(size.height(), room.height(), centre.y()));
    std::vector<Pane> all{
        {{QPointF(corner) / ratio, QSizeF(size) / ratio}, {{}, QSizeF(room) / ratio}}};
    if (const double shift = (widget.width() - room.width()) / ratio; two)
        all.push_back({all[0].picture.translated(shift, 0), all[0].room.translated(shift, 0)});
    return all;
}

} // namespace frisket
