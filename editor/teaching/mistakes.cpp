#include "teaching/mistakes.h"

#include "base/tr.h"
#include "graph/steps.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"
#include "teaching/answer.h"
#include "teaching/criteria.h"

#include <deque>

namespace frisket {
namespace {

QString choiceOf(const Node& node, const QString& name)
{
    return std::get<QString>(valueOf(node, name));
}

/// Counts where the depth test passes, the other way. False if it never counted where that fails.
bool countInFront(Graph& graph)
{
    bool hasChanged = false;
    for (auto& [id, node] : graph.nodes) {
        if (node.type != u"stencilOp" || choiceOf(node, "pass") != u"KEEP")
            continue;
        const QString op = choiceOf(node, "depthFail");
        if (op.left(4) != u"INCR" && op.left(4) != u"DECR")
            continue;
        node.params["pass"] = (op.startsWith("INCR") ? "DECR" : "INCR") + op.mid(4);
        node.params.erase("depthFail");
        hasChanged = true;
    }
    return hasChanged;
}

/// Other values that students give a node, with the parameter of each.
std::vector<std::pair<QString, Value>> slipsIn(const Node& node)
{
    static const std::map<QString, QString> opposites{{"EQUAL", "NOTEQUAL"}, {"NOTEQUAL", "EQUAL"},
                                                      {"LESS", "GREATER"},   {"GREATER", "LESS"},
                                                      {"LEQUAL", "GEQUAL"},  {"GEQUAL", "LEQUAL"}};
    std::vector<std::pair<QString, Value>> slips;
    if (node.type == u"stencilFunc" && opposites.contains(choiceOf(node, "func")))
        slips = {{"func", QString("ALWAYS")}, {"func", opposites.at(choiceOf(node, "func"))}};
    if (node.type == types::clear) {
        auto buffers = std::get<QStringList>(valueOf(node, "buffers"));
        if (buffers.removeAll("STENCIL") > 0 && !buffers.empty())
            slips.emplace_back("buffers", buffers);
    }
    for (const auto& [type, name] : {std::pair("shadowVolume", "capped"), {"depth", "clamp"}}) {
        if (node.type == QLatin1String(type) && std::get<bool>(valueOf(node, name)))
            slips.emplace_back(name, false);
    }
    return slips;
}

QString valueText(const Value& value)
{
    if (const auto* list = std::get_if<QStringList>(&value))
        return list->join(" | ");
    return std::holds_alternative<QString>(value) ? std::get<QString>(value) : "false";
}

Graph withSwapped(Graph graph, const Node& first, const Node& second, const Node& next)
{
    const auto wire = [&](const Node& to, const Source* from) {
        graph.nodes.at(to.id).inputs.erase(ports::after);
        if (from)
            graph.nodes.at(to.id).inputs[ports::after] = {*from};
    };
    wire(second, first.input(ports::after));
    wire(first, next.input(ports::after));
    wire(next, second.input(ports::after));
    return graph;
}

} // namespace

std::vector<Mistake> typicalMistakes(const Graph& solution)
{
    constexpr std::size_t most = 60;
    std::vector<Mistake> all;
    if (Graph graph = solution; countInFront(graph))
        all.push_back({Tr::tr("z-pass in place of z-fail"), graph});
    const Node* output = outputOf(solution);
    const QStringList locked = solution.scene.task.value_or(Task()).locked;
    for (const Node* node : output ? upstreamOf(solution, *output) : std::vector<const Node*>()) {
        if (node->muted || locked.contains(node->id) || all.size() >= most)
            continue;
        const auto add = [&](const QString& name) -> Node& {
            return all.emplace_back(Mistake{name, solution}).graph.nodes.at(node->id);
        };
        if (const Role role = typeOf(*node).role;
            node->type != types::reroute && (role == Role::State || role == Role::Pass ||
                                             role == Role::Clear || role == Role::Blit))
            add(Tr::tr("\"%1\" muted").arg(node->name())).muted = true;
        for (const auto& [parameter, value] : slipsIn(*node))
            add(QString("\"%1\": %2 = %3").arg(node->name(), parameter, valueText(value)))
                .params[parameter] = value;
    }
    const std::vector<const Node*> steps = stepsUpTo(solution, output);
    for (std::size_t i = 2; i < steps.size() && all.size() < most; ++i) {
        if (steps[i - 2]->type == types::pass && steps[i - 1]->type == types::pass)
            all.push_back(
                {Tr::tr("\"%1\" before \"%2\"").arg(steps[i - 1]->name(), steps[i - 2]->name()),
                 withSwapped(solution, *steps[i - 2], *steps[i - 1], *steps[i])});
    }
    return all;
}

Task withTellingViews(const Graph& solution)
{
    constexpr int plainlyWrong = 60; // Pixels.
    constexpr int mostAdded = 4;
    Task task = taskOf(solution);
    Easel easel;
    const auto compiled = std::make_shared<CompiledGraph>(solution);
    const auto goalsFrom = [&](const std::vector<Viewpoint>& views) {
        std::deque<Goal> goals;
        for (const Viewpoint& view : views)
            goals.push_back(goalOf(easel, solution, compiled, view, task.exact));
        return goals;
    };
    std::deque<Goal> goals = goalsFrom(task.views);
    const std::deque<Goal> further = goalsFrom(furtherViews(solution, goals.front().take.value()));
    int added = 0;
    for (const Mistake& mistake : typicalMistakes(solution)) {
        try {
            Answer answer(easel, mistake.graph, solution);
            if (added == mostAdded || std::ranges::any_of(goals, [&](const Goal& goal) {
                    return !answer.look(goal)->isRight();
                }))
                continue;
            const auto telling = std::ranges::find_if(further, [&](const Goal& goal) {
                return answer.look(goal)->wrong->count() >= plainlyWrong;
            });
            if (telling == further.end())
                continue;
            ++added;
            Viewpoint view = goals.emplace_back(*telling).view;
            if (std::ranges::count(task.views, view.name, &Viewpoint::name) > 0)
                view.name += QString(" #%1").arg(task.views.size() + 1);
            task.views.push_back(view);
        } catch (const Error&) {
            continue; // A graph that can't run needs no view to show it.
        }
    }
    return task;
}

} // namespace frisket
