// What can be told of a setting's Number without running the frame, through the repeats that
// carry it.
#pragma once

#include "frame/frame.h"

namespace frisket {

/// False only if it never has this value.
[[nodiscard]] bool mayBe(const Frame& frame, Number number, double value);
/// True only if the two have the same value in every round.
[[nodiscard]] bool alwaysEqual(const Frame& frame, Number a, Number b);

} // namespace frisket
