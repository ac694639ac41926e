#pragma once

#include "frame/number.h"

#include <QString>

namespace frisket {

/// A formula by its name on the Math node, or FLIP, which swaps CW and CCW.
[[nodiscard]] const Formula& formula(const QString& name);

} // namespace frisket
