#include "teaching/criteria.h"

#include "compile/compiled_graph.h"
#include "diagnostics/mirrors.h"
#include "nodes/catalogue.h"
#include "teaching/teachers_scene.h"

#include <QCoreApplication>

#include <glm/gtc/matrix_transform.hpp>

#include <set>

namespace frisket {
namespace {

glm::dvec3 rounded(const glm::dvec3& v)
{
    return glm::round(v * 1000.0) / 1000.0 + 0.0;
}

Camera turned(Camera camera, double degrees, double height)
{
    const glm::dvec3 arm = glm::rotate(glm::dmat4(1), glm::radians(degrees), {0, 1, 0}) *
                           glm::dvec4(camera.eye - camera.target, 0);
    const double distance = glm::length(arm);
    const double across = std::hypot(arm.x, arm.z);
    const glm::dvec3 level =
        across > 0 ? glm::dvec3(arm.x, 0, arm.z) / across : glm::dvec3(0, 0, 1);
    const glm::dvec3 eye = camera.target + distance * (level * std::sqrt(1 - height * height) +
                                                       glm::dvec3(0, height, 0));
    camera.eye = distance > 0.1 ? rounded(eye) : eye;
    return camera;
}

/// Moves an object that a mirror shows half way through it; without a mirror, just aside.
std::optional<Viewpoint> withAnObjectMoved(const Graph& solution, const Frame& frame,
                                           const std::vector<FlatStep>& steps)
{
    Assets assets;
    Mirrors mirrors(steps, assets);
    std::optional<Viewpoint> aside;
    for (const FlatStep& step : steps) {
        const std::optional<glm::vec4> plane = mirrors.planeOf(step);
        for (const FlatPart& part : step.parts) {
            const Node& node = *solution.find(frame.id(part.part->node));
            if (part.part->isFlat || part.part->mesh.name == u"plane" ||
                !typeOf(node).findParameter("position") || node.input("position"))
                continue;
            if (plane && *plane != glm::vec4(0)) {
                const glm::dvec3 normal(*plane);
                const glm::dvec3 by = -normal * double(glm::dot(*plane, part.placement[3])) /
                                      glm::dot(normal, normal);
                return Viewpoint{QT_TRANSLATE_NOOP("Criteria", "An object crossing the mirror"),
                                 10,
                                 solution.scene.camera,
                                 0,
                                 {{node.id, rounded(by)}},
                                 true};
            }
            if (!aside)
                aside = {QT_TRANSLATE_NOOP("Criteria", "An object moved"),
                         10,
                         solution.scene.camera,
                         0,
                         {{node.id, {0.6, 0.35, 0.45}}},
                         true};
        }
    }
    return aside;
}

/// Eyes in the shadows of the objects that cast volumes, each looking at the scene.
void addViewsFromShadows(std::vector<Viewpoint>& views, const Take& take)
{
    float ground = INFINITY;
    for (const Layer& layer : take.layers)
        ground = layer.isVolume || layer.object.isEmpty() ? ground : std::min(ground, layer.low.y);
    int count = 0;
    for (const Layer& layer : take.layers) {
        if (!layer.isVolume || ++count > 6)
            continue;
        const FlatStep& step = take.steps[layer.step];
        const glm::vec4 light = step.shading.lightPosition(step.parts[layer.part].volumeLight);
        const glm::vec3 centre = (layer.low + layer.high) / 2.0F;
        const glm::vec3 away = glm::normalize(centre * light.w - glm::vec3(light));
        const glm::vec3 size = layer.high - layer.low;
        Camera camera = take.view.scene.camera;
        const glm::vec3 eye = centre + away * 0.62F * std::max({size.x, size.y, size.z});
        camera.eye = rounded(eye);
        camera.target = rounded(eye + glm::vec3(away.x, -0.25F, away.z) + glm::vec3(0.01F, 0, 0));
        camera.fov = 70;
        if (std::isfinite(eye.y) && !cameraFault(camera))
            views.insert(eye.y > ground + camera.zNear ? views.begin() : views.end(),
                         {QT_TRANSLATE_NOOP("Criteria", "From inside a shadow"), 0, camera});
    }
}

} // namespace

std::vector<Viewpoint> furtherViews(const Graph& solution, const Take& take)
{
    const Camera& camera = solution.scene.camera;
    std::vector<Viewpoint> views{
        {QT_TRANSLATE_NOOP("Criteria", "From behind"), 0, turned(camera, 170, 0.35)},
        {QT_TRANSLATE_NOOP("Criteria", "From the other side"), 0, turned(camera, 85, 0.3)},
        {QT_TRANSLATE_NOOP("Criteria", "From above"), 0, turned(camera, -20, 0.95)}};
    for (const auto& [name, share] :
         {std::pair(QT_TRANSLATE_NOOP("Criteria", "From close up"), 0.35),
          {QT_TRANSLATE_NOOP("Criteria", "From far off"), 2.5}}) {
        Camera moved = camera;
        moved.eye = rounded(camera.target + share * (camera.eye - camera.target));
        if (!cameraFault(moved))
            views.push_back({name, 0, moved});
    }
    std::set<QString> objects;
    for (const Layer& layer : take.layers) {
        const Node* node = solution.find(layer.object);
        if (!node || layer.isFlat || !typeOf(*node).findParameter("position") ||
            node->input("position") || objects.size() > 3 || !objects.insert(node->id).second)
            continue;
        const glm::dvec3 centre = (layer.low + layer.high) / 2.0F;
        const glm::dvec3 beside = glm::cross(camera.eye - camera.target, {0, 0.25, 0});
        for (const glm::dvec3& place : {camera.target, glm::mix(camera.target, camera.eye, 0.45),
                                        centre + beside, glm::dvec3(centre.x, -centre.y, centre.z)})
            views.push_back({QT_TRANSLATE_NOOP("Criteria", "An object elsewhere"),
                             0,
                             camera,
                             0,
                             {{node->id, rounded(place - centre)}}});
    }
    if (take.compiled->frame.animated)
        views.push_back({QT_TRANSLATE_NOOP("Criteria", "Much later"), 0, camera, 7.3});
    addViewsFromShadows(views, take);
    for (Viewpoint& view : views) {
        view.weight = 20;
        view.hidden = true;
    }
    return views;
}

Task defaultTask(const Graph& solution)
{
    const CompiledGraph compiled(solution);
    const std::vector<FlatStep> steps = flatten(compiled.frame, {solution.scene});
    const Camera& camera = solution.scene.camera;
    Task task{.isSolution = true};
    task.views = {
        {QT_TRANSLATE_NOOP("Criteria", "From the camera"), 10, camera},
        {QT_TRANSLATE_NOOP("Criteria", "From the side"), 10, turned(camera, -50, 0.55)},
        {QT_TRANSLATE_NOOP("Criteria", "From low down"), 10, turned(camera, 35, 0.2), 0, {}, true},
        {QT_TRANSLATE_NOOP("Criteria", "From below"), 10, turned(camera, 15, -0.4), 0, {}, true}};
    if (const std::optional<Viewpoint> moved = withAnObjectMoved(solution, compiled.frame, steps))
        task.views.push_back(*moved);
    if (compiled.frame.animated) {
        task.views[1].time = 0.7;
        task.views.push_back(
            {QT_TRANSLATE_NOOP("Criteria", "At a later time"), 10, camera, 1.9, {}, true});
    }

    // What is drawn through the stencil is the point of the exercise.
    double total = 0;
    for (const FlatStep& step : steps) {
        const QString id = compiled.frame.id(step.step->node);
        const State& state = step.state;
        const double weight = state.writesColor()     ? (state.readsStencil() ? 3 : 1)
                              : state.writesStencil() ? 1.5
                                                      : 0;
        if (!step.parts.empty() && weight > 0 &&
            std::ranges::count(task.parts, id, &TaskPart::pass) == 0)
            total += task.parts.emplace_back(TaskPart{id, weight}).weight;
    }
    for (TaskPart& part : task.parts)
        part.weight = std::max(std::round(part.weight / total * 10 * std::ssize(task.views)), 1.0);
    for (const auto& [id, node] : solution.nodes) {
        if (isScenery(&node) && standsAlone(solution, node))
            task.locked << id;
    }
    return task;
}

Task taskOf(const Graph& solution)
{
    Task task = solution.scene.task ? *solution.scene.task : defaultTask(solution);
    if (task.views.empty()) {
        const Task usual = defaultTask(solution);
        task.views = usual.views;
        task.parts = task.parts.empty() ? usual.parts : task.parts;
    }
    return task;
}

QString shownName(const Viewpoint& view)
{
    const qsizetype end = view.name.lastIndexOf(" #");
    return QCoreApplication::translate("Criteria", view.name.left(end).toUtf8().constData()) +
           (end < 0 ? QString() : view.name.mid(end));
}

} // namespace frisket
