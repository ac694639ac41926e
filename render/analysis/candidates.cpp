#include "analysis/candidates.h"

namespace frisket {

std::vector<TriangleRange> candidates(const fx::MeshData& mesh, const glm::mat4& toClipSpace,
                                      QSize size, QPoint pixel)
{
    // A triangle whose corners are all beyond one side of a thin frustum round the pixel misses it.
    constexpr float marginPixels = 1.25F;
    const glm::vec2 perPixel = 2.0F / glm::vec2(size.width(), size.height());
    const glm::vec2 centre =
        glm::vec2(pixel.x() + 0.5F, size.height() - pixel.y() - 0.5F) * perPixel - 1.0F;
    const glm::vec2 low = centre - marginPixels * perPixel;
    const glm::vec2 high = centre + marginPixels * perPixel;

    std::vector<std::uint8_t> beyond(mesh.vertices.size());
    for (std::size_t i = 0; i < beyond.size(); ++i) {
        const glm::vec4 p = toClipSpace * glm::vec4(mesh.vertices[i].position, 1);
        beyond[i] = (p.x < low.x * p.w ? 1 : 0) | (p.x > high.x * p.w ? 2 : 0) |
                    (p.y < low.y * p.w ? 4 : 0) | (p.y > high.y * p.w ? 8 : 0);
    }

    constexpr int widestGap = 1; // A wider one would add reads to the search within the range.
    std::vector<TriangleRange> ranges;
    for (int triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const std::uint32_t* corner = &mesh.indices[3 * static_cast<std::size_t>(triangle)];
        if ((beyond[corner[0]] & beyond[corner[1]] & beyond[corner[2]]) != 0)
            continue;
        if (ranges.empty() || triangle - ranges.back().first - ranges.back().count > widestGap)
            ranges.push_back({triangle, 0});
        ranges.back().count = triangle + 1 - ranges.back().first;
    }
    return ranges;
}

} // namespace frisket
