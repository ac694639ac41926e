#include "graph/apply_effect.h"

#include "base/error.h"
#include "base/tr.h"
#include "graph/file.h"
#include "graph/rewiring.h"
#include "graph/steps.h"
#include "graph/subgraphs.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

QStringList idsUpstreamOf(const Graph& graph, const Node& node)
{
    QStringList ids;
    for (const Node* each : upstreamOf(graph, node))
        ids << each->id;
    return ids;
}

/// The Transform nodes between a geometry node and the last pass that draws it, outermost first.
std::vector<const Node*> transformsAbove(const Graph& graph, const QString& id)
{
    const std::vector<const Node*> steps = stepsOf(graph);
    std::map<const Node*, const Node*> consumers;
    std::vector<const Node*> pending(steps.begin(), steps.end());
    while (!pending.empty() && pending.back()->id != id) {
        const Node* node = pending.back();
        pending.pop_back();
        for (const auto& [port, sources] : node->inputs) {
            for (const Source& source : sources) {
                if (kindGiven(graph, source) == Wire::Geometry &&
                    consumers.emplace(graph.find(source.node), node).second)
                    pending.push_back(graph.find(source.node));
            }
        }
    }
    std::vector<const Node*> transforms;
    for (const Node* node = consumers[graph.find(id)]; node; node = consumers[node]) {
        if (node->type == u"transform")
            transforms.insert(transforms.begin(), node);
    }
    return transforms;
}

Node copyToAdd(Node node)
{
    node.at.reset();
    node.lines.clear();
    node.exposed.clear();
    node.hasSwitch = false;
    node.folded = false;
    return node;
}

/// A fill rule counts a flat shape's triangles. Those at a solid's back would cancel its front.
void keepFrontFaces(EditBuilder& edit, const Graph& graph, const QString& geometry)
{
    for (const Node* step : stepsOf(graph)) {
        const Node* drawn = graph.upstream(*step, ports::geometry);
        if (!drawn || !idsUpstreamOf(graph, *drawn).contains(geometry))
            continue;
        Node cull{.id = "cull", .type = "cull"};
        if (const Source* state = step->input(ports::state))
            cull.inputs[ports::state] = {*state};
        const QString id = edit.add(cull).id;
        edit.node(step->id).inputs[ports::state] = {{id}};
    }
}

} // namespace

QString addPartOf(EditBuilder& edit, const QString& model, const QString& part)
{
    Node copy = copyToAdd(edit.graph().nodes.at(model));
    copy.label = part;
    copy.params["parts"] = QStringList{part};
    return edit.add(copy).id;
}

QString placedLike(EditBuilder& edit, const QString& geometry, const QString& drawn)
{
    QString id = geometry;
    for (auto transforms = transformsAbove(edit.graph(), drawn); !transforms.empty();
         transforms.pop_back()) {
        Node copy = copyToAdd(*transforms.back());
        copy.inputs[ports::geometry] = {{id}};
        id = edit.add(copy).id;
    }
    return id;
}

void addEffect(EditBuilder& edit, const Effect& effect, const QString& geometry)
{
    Graph own = loadGraph(effectPath(effect.name));
    own.nodes.at(effect.addsFrom).inputs.erase(ports::after);
    own.nodes.at(effect.subject).inputs.clear();
    own = excerpt(own, idsUpstreamOf(own, *stepsOf(own).back()));
    const QString last = stepsOf(own).back()->id;

    const QStringList added = merge(edit, own, {});
    const auto idOf = [&](const QString& id) {
        return added[std::distance(own.nodes.begin(), own.nodes.find(id))];
    };
    for (const QString& id : added) {
        Node& node = edit.node(id);
        node.at.reset();
        for (auto& [port, sources] : node.inputs)
            std::ranges::replace(sources, Source{idOf(effect.subject)}, Source{geometry});
    }
    edit.remove({idOf(effect.subject)});

    const Graph& graph = edit.graph();
    const QString first = idOf(effect.addsFrom);
    if (const std::vector<const Node*> steps = stepsOf(graph); !steps.empty())
        edit.connect({steps.back()->id}, first, ports::after);
    if (const Node* output = outputOf(graph))
        edit.connect({idOf(last)}, output->id, ports::after);
    insertStepBefore(
        edit, first,
        {.id = {}, .type = types::clear, .params = {{"buffers", QStringList{"STENCIL"}}}});
    // The graph may have drawn the geometry, and left its depths.
    Node& depth = edit.node(appendToChain(
        edit, first, {.id = {}, .type = "depth", .params = {{"func", QString("LEQUAL")}}}));
    depth.folded = true;
    edit.node(depth.input(ports::state)->node).folded = false;
}

Graph effectWith(const Effect& effect, const Graph& graph, const QString& geometry)
{
    const Graph own = excerpt(graph, idsUpstreamOf(graph, graph.nodes.at(geometry)));
    for (const auto& [id, node] : own.nodes) {
        if (node.type == types::repeat)
            throw Error(Tr::tr("\"%1\" depends on a Repeat, so it can't leave this graph's steps.")
                            .arg(graph.nodes.at(geometry).name()));
    }
    Graph whole = loadGraph(effectPath(effect.name));
    EditBuilder builder(whole);
    const QStringList added = merge(builder, own, {});
    Node& subject = builder.node(effect.subject);
    subject = {.id = subject.id,
               .type = "transform",
               .label = subject.label,
               .inputs = {{ports::geometry,
                           {{added[std::distance(own.nodes.begin(), own.nodes.find(geometry))]}}}}};
    if (const Source* turn = whole.nodes.at(effect.subject).input("rotation"))
        subject.inputs["rotation"] = {*turn};
    if (whole.nodes.at(effect.subject).type == u"contour" &&
        own.nodes.at(geometry).type != u"contour")
        keepFrontFaces(builder, whole, effect.subject);
    Edit edit = builder.finish();
    exchange(whole, edit);
    for (const Node* unused : notUpstreamOf(whole, *outputOf(whole))) {
        if (unused->type != types::note)
            whole.nodes.erase(QString(unused->id));
    }
    return whole;
}

} // namespace frisket
