// Assimp's own steps for these search a sorted slab of space for each vertex, which takes 50 times
// as long for 10 times the triangles.
#pragma once

#include <runtime/geometry.h>

namespace frisket {

/// Where a file has no normals, edges sharper than this stay sharp.
inline constexpr float creaseDegrees = 40;

enum class Normals { Keep, Make };

/// The same triangles, with corners that are alike sharing a vertex. Positions must be finite.
[[nodiscard]] fx::MeshData joined(const fx::MeshData& mesh, Normals normals);

} // namespace frisket
