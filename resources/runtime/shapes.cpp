#include "shapes.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace fx {
namespace {

constexpr std::uint32_t slices = 48;
constexpr std::uint32_t stacks = 24;

/// The point `step` of `steps` round the unit circle. Quarter turns are exact, so that seams and
/// poles share their positions and the shapes are closed.
glm::vec2 onCircle(std::uint32_t step, std::uint32_t steps)
{
    const double angle = 2 * std::numbers::pi * (step % steps) / steps;
    const auto snap = [](double x) { return std::abs(x) < 1e-9 ? 0.0F : static_cast<float>(x); };
    return {snap(std::cos(angle)), snap(std::sin(angle))};
}

void addSquare(MeshData& mesh, const glm::vec3& centre, const glm::vec3& right, const glm::vec3& up)
{
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)})
        mesh.vertices.push_back(
            {centre + (uv.x - 0.5F) * right + (uv.y - 0.5F) * up, glm::cross(right, up), uv});
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
        mesh.indices.push_back(first + corner);
}

/// A point of an outline, as (radius, height).
struct OutlinePoint {
    glm::vec2 position;
    glm::vec2 normal;
};

/// Spins an outline about Y. An outline that runs upwards faces outwards.
void addLathe(MeshData& mesh, const std::vector<OutlinePoint>& outline)
{
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto rows = static_cast<std::uint32_t>(outline.size());
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t slice = 0; slice <= slices; ++slice) {
            const glm::vec2 turn = onCircle(slice, slices);
            const auto spin = [&](glm::vec2 p) {
                return glm::vec3(p.x * turn.y, p.y, p.x * turn.x);
            };
            mesh.vertices.push_back({spin(outline[row].position), spin(outline[row].normal),
                                     glm::vec2(slice, row) / glm::vec2(slices, rows - 1)});
        }
    }
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        for (std::uint32_t slice = 0; slice < slices; ++slice) {
            const std::uint32_t low = first + row * (slices + 1) + slice;
            const std::uint32_t high = low + slices + 1;
            if (outline[row].position.x > 0)
                mesh.indices.insert(mesh.indices.end(), {low, low + 1, high + 1});
            if (outline[row + 1].position.x > 0)
                mesh.indices.insert(mesh.indices.end(), {low, high + 1, high});
        }
    }
}

void addStraightLathe(MeshData& mesh, glm::vec2 from, glm::vec2 to)
{
    const glm::vec2 normal = glm::normalize(glm::vec2(to.y - from.y, from.x - to.x));
    addLathe(mesh, {{from, normal}, {to, normal}});
}

} // namespace

MeshData plane()
{
    MeshData mesh;
    addSquare(mesh, {0, 0, 0}, {1, 0, 0}, {0, 0, -1});
    return mesh;
}

MeshData cube()
{
    MeshData mesh;
    addSquare(mesh, {0.5F, 0, 0}, {0, 0, -1}, {0, 1, 0});
    addSquare(mesh, {-0.5F, 0, 0}, {0, 0, 1}, {0, 1, 0});
    addSquare(mesh, {0, 0.5F, 0}, {1, 0, 0}, {0, 0, -1});
    addSquare(mesh, {0, -0.5F, 0}, {1, 0, 0}, {0, 0, 1});
    addSquare(mesh, {0, 0, 0.5F}, {1, 0, 0}, {0, 1, 0});
    addSquare(mesh, {0, 0, -0.5F}, {-1, 0, 0}, {0, 1, 0});
    return mesh;
}

MeshData sphere()
{
    std::vector<OutlinePoint> outline;
    for (std::uint32_t stack = 0; stack <= stacks; ++stack) {
        const glm::vec2 turn = onCircle(stack, 2 * stacks);
        const glm::vec2 normal(turn.y, -turn.x);
        outline.push_back({0.5F * normal, normal});
    }
    MeshData mesh;
    addLathe(mesh, outline);
    return mesh;
}

MeshData torus()
{
    std::vector<OutlinePoint> outline;
    for (std::uint32_t stack = 0; stack <= stacks; ++stack) {
        const glm::vec2 normal = onCircle(stack, stacks);
        outline.push_back({glm::vec2(0.35F, 0) + 0.15F * normal, normal});
    }
    MeshData mesh;
    addLathe(mesh, outline);
    return mesh;
}

MeshData cylinder()
{
    MeshData mesh;
    addStraightLathe(mesh, {0, -0.5F}, {0.5F, -0.5F});
    addStraightLathe(mesh, {0.5F, -0.5F}, {0.5F, 0.5F});
    addStraightLathe(mesh, {0.5F, 0.5F}, {0, 0.5F});
    return mesh;
}

MeshData cone()
{
    MeshData mesh;
    addStraightLathe(mesh, {0, -0.5F}, {0.5F, -0.5F});
    addStraightLathe(mesh, {0.5F, -0.5F}, {0, 0.5F});
    return mesh;
}

ImageData checker()
{
    constexpr int side = 512;
    constexpr int square = side / 8;
    ImageData image{side, side, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const std::uint8_t grey = (x / square + y / square) % 2 == 0 ? 255 : 110;
            image.pixels.insert(image.pixels.end(), {grey, grey, grey, 255});
        }
    }
    return image;
}

} // namespace fx
