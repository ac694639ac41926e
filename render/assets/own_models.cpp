// Frisket's own models. resources/models describes each as parts that are turned or swept.
#include "assets/model_builder.h"
#include "base/files.h"
#include "graph/json.h"

#include <runtime/matrices.h>

#include <glm/gtc/constants.hpp>

namespace frisket {
namespace {

/// A circle: its centre, and two radii at a right angle.
struct Ring {
    glm::vec3 centre;
    glm::vec3 u;
    glm::vec3 v;
};

glm::vec4 numbersIn(const QJsonValue& list, glm::vec4 numbers = glm::vec4(0))
{
    for (int i = 0; i < list.toArray().size(); ++i)
        numbers[i] = static_cast<float>(list[i].toDouble());
    return numbers;
}

/// Cuts each corner twice, as Chaikin's method does. A point that is given twice stays sharp.
std::vector<glm::vec4> curveThrough(const QJsonArray& list, bool isRounded)
{
    std::vector<glm::vec4> points;
    for (const QJsonValue point : list)
        points.push_back(numbersIn(point));
    for (int round = 0; isRounded && round < 2; ++round) {
        std::vector<glm::vec4> finer{points.front()};
        for (std::size_t i = 1; i < points.size(); ++i) {
            for (const float share : {0.25F, 0.75F})
                finer.push_back(points[i - 1] + share * (points[i] - points[i - 1]));
        }
        finer.push_back(points.back());
        points = finer;
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

/// A profile is of radii and heights. A tube is of x, y and radii, in the XY plane.
std::vector<Ring> ringsOf(const QJsonObject& part)
{
    const bool isTube = part.contains("tube");
    const std::vector<glm::vec4> points =
        curveThrough(part[isTube ? "tube" : "profile"].toArray(), part["rounded"].toBool());
    std::vector<Ring> rings;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::vec4& at = points[i];
        if (!isTube) {
            rings.push_back({{0, at.y, 0}, {at.x, 0, 0}, {0, 0, -at.x}});
            continue;
        }
        const glm::vec2 along = glm::normalize(
            glm::vec2(points[std::min(i + 1, points.size() - 1)] - points[i > 0 ? i - 1 : 0]));
        rings.push_back({{at.x, at.y, 0}, at.z * glm::vec3(along.y, -along.x, 0), {0, 0, -at.z}});
    }
    return rings;
}

/// Closed at both ends.
LooseMesh skinOver(const std::vector<Ring>& rings, std::uint32_t sides)
{
    LooseMesh mesh{.vertex = [](std::uint32_t) { return fx::Vertex{.normal = glm::vec3(0)}; }};
    for (const auto& [centre, u, v] : rings) {
        for (std::uint32_t side = 0; side < sides; ++side) {
            const float angle = glm::two_pi<float>() * (side + 0.5F) / sides;
            mesh.positions.push_back(centre + u * std::cos(angle) + v * std::sin(angle));
        }
    }
    const auto end = static_cast<std::uint32_t>(mesh.positions.size());
    mesh.positions.insert(mesh.positions.end(), {rings.front().centre, rings.back().centre});
    for (std::uint32_t at = 0; at < end; ++at) {
        const std::uint32_t next = at - at % sides + (at + 1) % sides;
        if (at < sides)
            mesh.indices.insert(mesh.indices.end(), {end, next, at});
        if (at + sides < end)
            mesh.indices.insert(mesh.indices.end(),
                                {at, next, next + sides, at, next + sides, at + sides});
        else
            mesh.indices.insert(mesh.indices.end(), {end + 1, at, next});
    }
    return mesh;
}

} // namespace

void buildOwnModel(ModelBuilder& builder)
{
    const QJsonObject root = json::parse(resource("models/" + builder.path() + ".json"));
    std::map<QString, int> parts;
    const auto partNamed = [&](const QString& name, int parent) {
        return parts.contains(name) ? parts[name] : parts[name] = builder.addPart(name, parent);
    };
    for (const QJsonValue each : root["parts"].toArray()) {
        int part = -1;
        for (const QString& name : each["name"].toString().split('/'))
            part = partNamed(name, part);
        const QString material = each["material"].toString();
        builder.add(
            skinOver(ringsOf(each.toObject()), each["sides"].toInt(24)),
            fx::place(numbersIn(each["position"]), numbersIn(each["rotation"]),
                      numbersIn(each["size"], glm::vec4(1))),
            {.color = numbersIn(root["materials"][material], glm::vec4(1)), .name = material},
            part);
    }
}

} // namespace frisket
