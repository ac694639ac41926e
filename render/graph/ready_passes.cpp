#include "graph/ready_passes.h"

#include "base/tr.h"
#include "graph/rewiring.h"
#include "graph/steps.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

/// The ref that a step writes with REPLACE, if it does.
std::optional<double> markOf(const Graph& graph, const Node& step)
{
    const Node* func = nullptr;
    const Node* op = nullptr;
    for (const Node* node = graph.upstream(step, ports::state); node;
         node = graph.upstream(*node, ports::state)) {
        func = !func && node->type == u"stencilFunc" && !node->muted ? node : func;
        op = !op && node->type == u"stencilOp" && !node->muted ? node : op;
    }
    if (!func || !op || valueOf(*op, "pass") != Value(QString("REPLACE")))
        return std::nullopt;
    return std::get<double>(valueOf(*func, "ref"));
}

/// With `redraws`, fragments pass at the depth that they have left already.
std::vector<Node> chainFor(ReadyPass kind, double ref, bool redraws)
{
    const auto test = [&](const char* func) {
        return Node{
            .id = {}, .type = "stencilFunc", .params = {{"func", QString(func)}, {"ref", ref}}};
    };
    std::vector<Node> chain;
    Node depth{.id = {}, .type = "depth"};
    if (redraws)
        depth.params["func"] = QString("LEQUAL");
    if (kind == ReadyPass::Mark) {
        chain.push_back(
            {.id = {},
             .type = "colorMask",
             .params = {{"red", false}, {"green", false}, {"blue", false}, {"alpha", false}}});
        depth.params["write"] = false;
    }
    if (!depth.params.empty())
        chain.push_back(depth);
    if (kind == ReadyPass::Inside || kind == ReadyPass::Outside) {
        chain.push_back(test(kind == ReadyPass::Inside ? "EQUAL" : "NOTEQUAL"));
    } else {
        chain.push_back(test("ALWAYS"));
        chain.push_back({.id = {}, .type = "stencilOp", .params = {{"pass", QString("REPLACE")}}});
    }
    return chain;
}

QString labelFor(ReadyPass kind, double ref)
{
    const std::array labels{Tr::tr("Mark %1"), Tr::tr("Draw and mark %1"), Tr::tr("Inside mark %1"),
                            Tr::tr("Outside mark %1")};
    return labels.at(static_cast<int>(kind)).arg(ref);
}

} // namespace

QString addReadyPass(EditBuilder& edit, ReadyPass kind, const QStringList& selection)
{
    const Graph& graph = edit.graph();
    const std::vector<const Node*> steps = stepsOf(graph);
    auto end = std::find_if(steps.rbegin(), steps.rend(), [&](const Node* step) {
                   return selection.contains(step->id);
               }).base();
    if (end == steps.begin())
        end = steps.end();
    const Node* previous = steps.empty() ? nullptr : *(end - 1);
    const Node* next = end == steps.end() ? outputOf(graph) : *end;

    double latest = 1;
    double highest = 0;
    const Source* drawn = nullptr;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const std::optional<double> mark = markOf(graph, **step);
        highest = std::max(highest, mark.value_or(0));
        latest = step < end ? mark.value_or(latest) : latest;
        drawn =
            step < end && (*step)->input(ports::geometry) ? (*step)->input(ports::geometry) : drawn;
    }
    const bool marks = kind == ReadyPass::Mark || kind == ReadyPass::DrawAndMark;
    const double ref = marks ? std::min(highest + 1, 255.0) : latest;

    std::optional<Source> geometry = drawn ? std::optional(*drawn) : std::nullopt;
    for (const QString& id : selection) {
        if (typeOf(graph.nodes.at(id)).role == Role::Geometry)
            geometry = {id};
    }
    // Another node may have drawn the same surfaces, as a model does for each of its parts.
    const bool redraws = drawn != nullptr;
    if (!geometry)
        geometry = {
            edit.add({.id = {}, .type = "mesh", .params = {{"size", Components{3, 3, 3}}}}).id};

    Node pass{.id = {},
              .type = types::pass,
              .label = labelFor(kind, ref),
              .inputs = {{ports::geometry, {*geometry}}}};
    if (previous)
        pass.inputs[ports::after] = {{previous->id}};
    QString id = edit.add(pass).id;
    if (next)
        edit.connect({id}, next->id, ports::after);
    for (const Node& node : chainFor(kind, ref, redraws))
        appendToChain(edit, id, node);
    return id;
}

} // namespace frisket
