#include "teaching/pictures.h"

#include "gl/buffers.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

/// Whether the two differ in nothing but their looks.
bool isCopy(const Node& a, const Node& b)
{
    return a.type == b.type && a.inputs == b.inputs &&
           std::ranges::all_of(typeOf(a).parameters, [&](const Parameter& each) {
               return each.name == u"color" || each.name == u"texture" ||
                      each.name == u"specular" || valueOf(a, each.name) == valueOf(b, each.name);
           });
}

Graph withMoves(const Graph& graph, const Viewpoint& view)
{
    Graph moved = graph;
    for (const auto& [id, by] : view.moves) {
        const Node* original = graph.find(id);
        if (!original || typeOf(*original).role != Role::Geometry ||
            !typeOf(*original).findParameter("position"))
            continue;
        const auto at = std::get<Components>(valueOf(*original, "position"));
        for (const auto& [other, node] : graph.nodes) {
            if (isCopy(*original, node))
                moved.nodes.at(other).params["position"] =
                    Components{at[0] + by.x, at[1] + by.y, at[2] + by.z};
        }
    }
    return moved;
}

} // namespace

Take::Take(const Graph& graph, std::shared_ptr<const CompiledGraph> whole, const Viewpoint& from,
           Assets& assets)
    : compiled(from.moves.empty() ? std::move(whole)
                                  : std::make_shared<CompiledGraph>(withMoves(graph, from))),
      view{graph.scene, gradedSize, from.time}
{
    view.scene.camera = from.camera;
    view.scene.task.reset();
    assets.require(compiled->frame);
    steps = flatten(compiled->frame, view);
    layers = layersOf(steps, compiled->frame, assets);
}

QImage shoot(Preview& preview, Assets& assets, const Take& take, std::vector<FlatStep> steps)
{
    const Frame& frame = take.compiled->frame;
    preview.executor().shaders().require(frame);
    const bool remembers = !startsAfresh(frame, steps);
    if (remembers) {
        Shot before = take.shot(assets);
        Camera& camera = before.view.scene.camera;
        const glm::dvec3 shift =
            glm::dvec3(0.08, 0.12, -0.08) * glm::distance(camera.eye, camera.target);
        camera.eye += shift;
        camera.target += shift;
        preview.draw(before);
    }
    preview.draw(take.shot(assets), std::move(steps), remembers);
    awaitDraws();
    const std::vector<std::uint8_t> bytes = preview.end().window().readColor();
    return QImage(bytes.data(), gradedSize.width(), gradedSize.height(), QImage::Format_RGBX8888)
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace frisket
