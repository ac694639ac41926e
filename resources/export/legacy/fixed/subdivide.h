#pragma once

#include "runtime/geometry.h"

namespace fx {

/// The same surface in about 20,000 triangles, if it has fewer. GL lights only vertices, so a
/// floor of two triangles would miss the lamp over its middle.
[[nodiscard]] MeshData subdivided(const MeshData& mesh);

} // namespace fx
