#include "document/put_effect.h"

#include "base/tr.h"
#include "document/document.h"
#include "graph/apply_effect.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "graph/steps.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

struct Bounds {
    glm::dvec3 low{INFINITY};
    glm::dvec3 high{-INFINITY};

    [[nodiscard]] bool isEmpty() const { return !(side() > 0); }
    [[nodiscard]] double side() const
    {
        return std::max({high.x - low.x, high.y - low.y, high.z - low.z});
    }
    [[nodiscard]] glm::dvec3 foot() const
    {
        return {(low.x + high.x) / 2, low.y, (low.z + high.z) / 2};
    }
};

/// Of what is in the world, and not fixed to the screen.
Bounds boundsOf(Graph graph, const QString& geometry, Assets& assets)
{
    Node& pass = graph.nodes["\n"] = {.id = "\n", .type = types::pass};
    pass.inputs[ports::geometry] = {{geometry}};
    graph.nodes.at(outputOf(graph)->id).inputs[ports::after] = {{pass.id}};
    const Frame frame = compile(graph);
    const std::vector<FlatStep> steps = flatten(frame, {graph.scene});
    Bounds bounds;
    for (const FlatPart& part : steps.front().parts) {
        for (const Piece& piece :
             part.part->space == Space::World ? assets.pieces(*part.part) : std::vector<Piece>()) {
            for (const fx::Vertex& vertex : piece.mesh->vertices) {
                const glm::dvec3 point(part.placement * glm::vec4(vertex.position, 1));
                bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
            }
        }
    }
    return bounds;
}

/// Stands the new subject where the effect's own stood, about as large.
void fitSubject(Graph& graph, const Effect& effect, Assets& assets)
{
    Graph original = loadGraph(effectPath(effect.name));
    Graph unturned = graph;
    unturned.nodes.at(effect.subject).inputs.erase("rotation");
    // One that is placed by a Repeat has no bounds of its own.
    std::erase_if(original.nodes.at(effect.subject).inputs,
                  [](const auto& input) { return input.first != ports::items; });
    Bounds room = boundsOf(original, effect.subject, assets);
    if (room.isEmpty())
        room = {graph.scene.camera.target - 2.0, graph.scene.camera.target + 2.0};
    const Bounds own = boundsOf(unturned, effect.subject, assets);
    if (own.isEmpty())
        return;
    const auto tidy = [](double number) { return QString::number(number, 'g', 4).toDouble(); };
    const double scale = tidy(std::min(room.side(), 1.5 * (room.high.y - room.low.y)) / own.side());
    const glm::dvec3 shift = room.foot() - scale * own.foot();
    graph.nodes.at(effect.subject).params = {
        {"size", Components(3, scale)},
        {"position", Components{tidy(shift.x), tidy(shift.y), tidy(shift.z)}}};
}

} // namespace

QString selectedGeometry(const Document& document)
{
    const Node* node = document.activeNode();
    if (node && node->type == types::pass)
        node = document.graph().upstream(*node, ports::geometry);
    return node && typeOf(*node).role == Role::Geometry ? node->id : QString();
}

void putEffect(Document& document, const Effect& effect, const Pick& subject)
{
    const QString title = Tr::tr("Apply an effect");
    EditBuilder edit(document.graph());
    const QString own =
        subject.part.isEmpty() ? subject.node : addPartOf(edit, subject.node, subject.part);
    if (!effect.addsFrom.isEmpty()) {
        addEffect(edit, effect, placedLike(edit, own, subject.node));
        document.apply(title, edit.finish());
        document.select({own});
        return;
    }
    try {
        Graph graph = document.graph();
        Edit withPart = edit.finish();
        exchange(graph, withPart);
        Graph next = effectWith(effect, graph, own);
        fitSubject(next, effect, document.assets());
        next.scene.task = graph.scene.task;
        for (const auto& [id, place] : arrange(next))
            next.nodes.at(id).at = place;
        document.apply(title, difference(document.graph(), next));
        document.select({next.nodes.at(effect.subject).input(ports::geometry)->node});
    } catch (const Error& error) {
        emit document.refused(error.message());
    }
}

void addPartNode(Document& document, const Pick& subject)
{
    QString id;
    document.edit(Tr::tr("Add %1").arg(subject.part), [&](EditBuilder& edit) {
        id = placedLike(edit, addPartOf(edit, subject.node, subject.part), subject.node);
    });
    document.select({id});
}

} // namespace frisket
