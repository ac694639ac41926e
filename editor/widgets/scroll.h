#pragma once

#include <QPointF>

#include <optional>

class QEvent;

namespace frisket {

/// What a wheel, or fingers on a trackpad, ask of a view.
struct Scroll {
    QPointF at;
    QPointF slide{};    ///< Of two fingers, in pixels.
    double notches = 0; ///< Of the wheel, or of a pinch. Each zooms in by a fifth.
    bool withShift = false;
    bool withControl = false;
};

/// Nothing if the event is of another kind.
[[nodiscard]] std::optional<Scroll> scrollOf(const QEvent& event);

} // namespace frisket
