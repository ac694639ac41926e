#include "subdivide.h"

#include <algorithm>
#include <cmath>

namespace fx {
namespace {

/// Whole weights are exact in doubles, so both triangles at an edge get the same points on it.
template <int N>
glm::vec<N, float> mix(glm::vec<N, float> Vertex::*member, const Vertex& a, const Vertex& b,
                       const Vertex& c, const glm::dvec3& weights)
{
    using Exact = glm::vec<N, double>;
    return (Exact(a.*member) * weights.x + Exact(b.*member) * weights.y +
            Exact(c.*member) * weights.z) /
           (weights.x + weights.y + weights.z);
}

void addGrid(MeshData& mesh, const Vertex& a, const Vertex& b, const Vertex& c, std::uint32_t cuts)
{
    for (std::uint32_t row = 0; row <= cuts; ++row) {
        for (std::uint32_t column = 0; column <= row; ++column) {
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            const glm::dvec3 weights(cuts - row, row - column, column);
            mesh.vertices.push_back(
                {mix(&Vertex::position, a, b, c, weights), mix(&Vertex::normal, a, b, c, weights),
                 mix(&Vertex::uv, a, b, c, weights), mix(&Vertex::color, a, b, c, weights)});
            if (column > 0)
                mesh.indices.insert(mesh.indices.end(), {here - row - 1, here - 1, here});
            if (column > 0 && column < row)
                mesh.indices.insert(mesh.indices.end(), {here - row - 1, here, here - row});
        }
    }
}

} // namespace

MeshData subdivided(const MeshData& mesh)
{
    const double cuts = std::min(std::round(std::sqrt(80000.0 / (mesh.triangleCount() + 1))), 24.0);
    if (cuts < 2 || mesh.corners != 3)
        return mesh;
    MeshData fine;
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3)
        addGrid(fine, mesh.vertices[mesh.indices[i]], mesh.vertices[mesh.indices[i + 1]],
                mesh.vertices[mesh.indices[i + 2]], static_cast<std::uint32_t>(cuts));
    return fine;
}

} // namespace fx
