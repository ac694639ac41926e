#pragma once

#include "canvas/wire_curve.h"

#include <QRectF>

namespace frisket {

/// The curve itself if it runs behind none of the obstacles, and otherwise a way round them with
/// few bends. Wires of one `lane` share their ways, and others mostly run beside those. If there is
/// no way nearby, or too much lies between its ends, it stays as it is.
[[nodiscard]] WireCurve routed(WireCurve curve, Wire wire, const std::vector<QRectF>& obstacles,
                               int lane);

} // namespace frisket
