#include "weld.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace fx {

std::vector<std::uint32_t> weld(const MeshData& mesh)
{
    constexpr std::uint32_t empty = ~0U;
    std::vector<std::uint32_t> table(std::bit_ceil(2 * mesh.vertices.size() + 1), empty);
    std::vector<std::uint32_t> first(mesh.vertices.size());
    for (std::uint32_t i = 0; i < first.size(); ++i) {
        const glm::vec3 position = mesh.vertices[i].position + 0.0F; // No negative zeros.
        std::uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis)
            hash = std::rotl(
                (hash ^ std::bit_cast<std::uint32_t>(position[axis])) * 0x9E3779B97F4A7C15, 32);
        std::size_t slot = hash & (table.size() - 1);
        while (table[slot] != empty && mesh.vertices[table[slot]].position != position)
            slot = (slot + 1) & (table.size() - 1);
        first[i] = table[slot] = std::min(table[slot], i);
    }
    return first;
}

MeshData withWeldedNormals(MeshData mesh)
{
    // Each face counts by its angle at the vertex, so it doesn't matter how it is cut up.
    const std::vector<std::uint32_t> first = weld(mesh);
    std::vector<glm::vec4> sums(first.size(), glm::vec4(0));
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const auto at = [&](int corner) {
            return mesh.vertices[mesh.indices[i + corner % 3]].position;
        };
        const glm::vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
        const float area = glm::length(normal);
        for (int corner = 0; area > 0 && corner < 3; ++corner) {
            const float angle = std::atan2(
                area, glm::dot(at(corner + 1) - at(corner), at(corner + 2) - at(corner)));
            sums[first[mesh.indices[i + corner]]] += angle * glm::vec4(normal / area, 1);
        }
    }
    // At a corner the mean normal is short. Dividing by its square moves each face out by 1.
    for (std::size_t i = 0; i < first.size(); ++i) {
        const glm::vec4 sum = sums[first[i]];
        const glm::vec3 mean = sum.w > 0 ? glm::vec3(sum) / sum.w : glm::vec3(0);
        mesh.vertices[i].grow = mean / std::max(glm::dot(mean, mean), 0.1F);
    }
    return mesh;
}

} // namespace fx
