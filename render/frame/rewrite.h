#pragma once

#include "frame/frame.h"

#include <functional>

namespace frisket {

/// The frame with each step replaced by those that `change` gives. A repeat that is left without
/// a step goes too.
[[nodiscard]] Frame withSteps(const Frame& frame,
                              const std::function<std::vector<Step>(const Step&)>& change);

} // namespace frisket
