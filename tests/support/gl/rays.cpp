#include "support/gl/rays.h"

#include "assets/assets.h"
#include "compile/compile.h"

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace frisket::test {
namespace {

constexpr double nudge = 1e-4;
constexpr double ambient = 0.2;

glm::dvec3 towards(const Light& light, const glm::dvec3& point)
{
    return glm::dvec3(light.position) - point * light.position.w;
}

} // namespace

Ray Ray::bounced(double t, const glm::dvec3& normal) const
{
    const glm::dvec3 onward = glm::reflect(direction, glm::normalize(normal));
    return {at(t) + nudge * onward, onward};
}

Ray rayThrough(const Camera& camera, double aspect, glm::dvec2 point)
{
    const glm::dvec3 forward = glm::normalize(camera.target - camera.eye);
    const glm::dvec3 right = glm::normalize(glm::cross(forward, {0, 1, 0}));
    point *= std::tan(glm::radians(camera.fov) / 2);
    return {camera.eye, glm::normalize(forward + right * point.x * aspect +
                                       glm::cross(right, forward) * point.y)};
}

Solid::Solid(Graph graph, const QString& id)
{
    graph.nodes["solid!"] = {.id = "solid!", .type = "pass", .inputs = {{"geometry", {{id}}}}};
    graph.nodes.at("output").inputs["after"] = {{"solid!"}};
    const Frame frame = compile(graph);
    const std::vector<FlatStep> steps = flatten(frame, {graph.scene});
    Assets assets;
    for (const FlatPart& part : steps.front().parts) {
        const fx::MeshData& mesh = *assets.pieces(*part.part).front().mesh;
        const glm::dmat4 matrix(part.placement);
        const glm::dmat3 normals = glm::transpose(glm::inverse(glm::dmat3(matrix)));
        for (int t = 0; t < mesh.triangleCount(); ++t) {
            Triangle triangle{};
            for (int i = 0; i < 3; ++i) {
                const fx::Vertex& vertex = mesh.vertices[mesh.indices[3 * t + i]];
                triangle.corners[i] = matrix * glm::dvec4(vertex.position, 1);
                triangle.normals[i] = glm::normalize(normals * glm::dvec3(vertex.normal));
            }
            const glm::dvec3 color(part.color * mesh.vertices[mesh.indices[3 * t]].color);
            if (t % 16 == 0 || color != m_clusters.back().color)
                m_clusters.push_back({{}, color, triangle.corners[0]});
            Cluster& cluster = m_clusters.back();
            cluster.triangles.push_back(triangle);
            for (const glm::dvec3& corner : triangle.corners)
                cluster.radius = std::max(cluster.radius, glm::distance(corner, cluster.centre));
        }
    }
}

std::vector<Hit> Solid::hits(const Ray& ray) const
{
    std::vector<Hit> found;
    for (const Cluster& cluster : m_clusters) {
        if (glm::length(glm::cross(cluster.centre - ray.origin, ray.direction)) > cluster.radius)
            continue;
        for (const auto& [p, n] : cluster.triangles) {
            // origin + t × direction = p0 + u (p1 - p0) + v (p2 - p0)
            const glm::dmat3 system(p[1] - p[0], p[2] - p[0], -ray.direction);
            const glm::dvec3 s = glm::inverse(system) * (ray.origin - p[0]);
            if (s.x >= 0 && s.y >= 0 && s.x + s.y < 1 && s.z > 0)
                found.push_back({s.z, ray.at(s.z),
                                 glm::normalize((1 - s.x - s.y) * n[0] + s.x * n[1] + s.y * n[2]),
                                 cluster.color, glm::determinant(system) > 0});
        }
    }
    std::ranges::sort(found, {}, &Hit::t);
    return found;
}

std::optional<Hit> Solid::first(const Ray& ray) const
{
    const std::vector<Hit> all = hits(ray);
    return all.empty() ? std::nullopt : std::optional(all.front());
}

bool Solid::contains(const glm::dvec3& point) const
{
    return hits({point, glm::normalize(glm::dvec3(0.31, 0.87, 0.23))}).size() % 2 == 1;
}

bool Solid::shades(const glm::dvec3& point, const Light& light) const
{
    const glm::dvec3 direction = glm::normalize(towards(light, point));
    const std::optional<Hit> hit = first({point + nudge * direction, direction});
    return hit && (light.position.w == 0 || hit->t < glm::length(towards(light, point)));
}

glm::dvec3 lit(const Hit& hit, const std::vector<Light>& lights)
{
    glm::dvec3 sum(ambient);
    for (const Light& light : lights)
        sum += light.color *
               std::max(glm::dot(hit.normal, glm::normalize(towards(light, hit.point))), 0.0);
    return glm::min(hit.color * sum, 1.0);
}

} // namespace frisket::test
