#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace frisket {

/// Where a picture lies in the viewport. Zooming and panning change this, and not the camera.
struct Framing {
    static constexpr double mostZoom = 128;

    /// A picture, in the widget's logical pixels.
    struct Pane {
        QRectF picture; ///< All of it.
        QRectF room;    ///< What can be seen of it lies in here.

        bool operator==(const Pane&) const = default;
    };

    /// The screen's pixels across one of the picture's. Without it, the picture fits its room.
    std::optional<double> zoom{};
    QPointF centre{0.5, 0.5}; ///< As fractions of the picture.

    /// One, or two side by side. `widget` is in device pixels, of which a logical one has `ratio`.
    [[nodiscard]] std::vector<Pane> panes(QSize picture, QSize widget, double ratio,
                                          bool two) const;

    bool operator==(const Framing&) const = default;
};

/// What a picture that follows the viewport's size is given, in device pixels.
[[nodiscard]] QSize roomForPicture(QSize widget, bool two);

} // namespace frisket
