#pragma once

#include "frame/frame.h"
#include "model/graph.h"

namespace frisket {

/// What compile() would make of a graph once one node's values have changed, from the frame that
/// it made before. That is far quicker. Nothing if the change does more than put other constants in
/// the same places.
[[nodiscard]] std::optional<Frame> retuned(const Frame& frame, const Node& before,
                                           const Node& after);

} // namespace frisket
