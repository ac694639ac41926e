#include "widgets/scroll.h"

#include <QWheelEvent>

#include <cmath>

namespace frisket {

std::optional<Scroll> scrollOf(const QEvent& event)
{
    if (event.type() == QEvent::NativeGesture) {
        const auto& pinch = static_cast<const QNativeGestureEvent&>(event);
        if (pinch.gestureType() != Qt::ZoomNativeGesture || pinch.value() <= -1)
            return std::nullopt;
        return Scroll{.at = pinch.position(), .notches = std::log1p(pinch.value()) / std::log(1.2)};
    }
    if (event.type() != QEvent::Wheel)
        return std::nullopt;
    const auto& wheel = static_cast<const QWheelEvent&>(event);
    const bool byFingers = wheel.phase() != Qt::NoScrollPhase ||
                           wheel.deviceType() == QInputDevice::DeviceType::TouchPad;
    if (!byFingers || wheel.modifiers() & Qt::ControlModifier)
        return Scroll{.at = wheel.position(),
                      .notches = wheel.angleDelta().y() / 120.0,
                      .withControl = wheel.modifiers().testFlag(Qt::ControlModifier)};
    return Scroll{.at = wheel.position(),
                  .slide = wheel.pixelDelta().isNull() ? QPointF(wheel.angleDelta()) / 4
                                                       : wheel.pixelDelta(),
                  .withShift = wheel.modifiers().testFlag(Qt::ShiftModifier)};
}

} // namespace frisket
