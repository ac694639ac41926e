#pragma once

#include "gl/executor.h"

namespace frisket::bench {

/// The floor reflection or z-fail shadows in plain GL 3.3, with the simplest shaders that give the
/// same picture. Only the meshes and the scene's numbers come from the shot. All that doesn't
/// change, the shadow volumes too, is worked out once.
[[nodiscard]] std::function<void()> drawnByHand(const QString& effect, const Shot& shot);

} // namespace frisket::bench
