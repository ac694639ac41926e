// The files of each target's project, by their paths inside it.
#pragma once

#include "base/files.h"
#include "frame/program.h"
#include "geometry/assets.h"

namespace frisket {

[[nodiscard]] Files glfwProject(const Scene& scene, const Program& program, Assets& assets);
[[nodiscard]] Files qtProject(const Scene& scene, const Program& program, Assets& assets);
[[nodiscard]] Files legacyProject(const Scene& scene, const Program& program, Assets& assets);
[[nodiscard]] Files webGlProject(const Scene& scene, const Program& program, Assets& assets);

} // namespace frisket
