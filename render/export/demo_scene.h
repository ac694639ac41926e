#pragma once

#include "base/files.h"
#include "frame/program.h"
#include "geometry/assets.h"

namespace frisket {

/// scene.cpp, which draws the graph's geometry for the effect's callbacks, and its assets.
[[nodiscard]] Files demoScene(const Scene& scene, const Frame& frame, Assets& assets);

} // namespace frisket
