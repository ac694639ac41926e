#pragma once

#include <runtime/geometry.h>

#include <glm/mat4x4.hpp>

#include <QPoint>
#include <QSize>

namespace frisket {

struct TriangleRange {
    int first;
    int count;
};

/// Runs of triangles, in order, outside which none can touch the pixel. GL decides about the rest.
[[nodiscard]] std::vector<TriangleRange>
candidates(const fx::MeshData& mesh, const glm::mat4& toClipSpace, QSize size, QPoint pixel);

} // namespace frisket
