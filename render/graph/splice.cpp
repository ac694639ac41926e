#include "graph/splice.h"

#include "graph/layout.h"
#include "graph/steps.h"
#include "graph/subgraphs.h"
#include "nodes/catalogue.h"

#include <set>
#include <unordered_map>

namespace frisket {
namespace {

void redirect(EditBuilder& edit, const Link& link, const Source& source)
{
    *std::ranges::find(edit.node(link.node).inputs.at(link.port), link.source) = source;
}

/// The nodes that feed `first` from the side, and `first` itself.
std::set<QString> withSideFeeders(const Graph& graph, const Node& first)
{
    std::set<QString> found{first.id};
    for (std::vector pending{&first}; !pending.empty();) {
        const Node& node = *pending.back();
        pending.pop_back();
        for (const auto& [port, sources] : node.inputs) {
            for (const Source& source : sources) {
                const Node* feeder = graph.find(source.node);
                if (port != ports::after && feeder->type != types::repeat &&
                    found.insert(feeder->id).second)
                    pending.push_back(feeder);
            }
        }
    }
    return found;
}

/// For each node, the one step that it serves, or null if it serves several.
std::unordered_map<const Node*, const Node*> owners(const Graph& graph,
                                                    const std::vector<const Node*>& steps)
{
    std::unordered_map<const Node*, const Node*> owner;
    for (const Node* step : steps)
        owner[step] = step;
    const std::vector<const Node*> sorted = sortedNodes(graph);
    for (auto node = sorted.rbegin(); node != sorted.rend(); ++node) {
        const auto found = owner.find(*node);
        if (found == owner.end())
            continue;
        const Node* served = found->second;
        for (const auto& [port, sources] : (*node)->inputs) {
            for (const Source& source : sources) {
                const auto entry = owner.emplace(graph.find(source.node), served).first;
                if (entry->second != served && entry->second != entry->first)
                    entry->second = nullptr;
            }
        }
    }
    return owner;
}

} // namespace

std::optional<QString> passageThrough(const Graph& graph, const Node& node, Wire wire)
{
    const std::vector<Port> inputs = inputPorts(graph, node);
    const std::vector<Port> outputs = outputPorts(graph, node);
    const auto input = std::ranges::find(inputs, wire, &Port::wire);
    if (input == inputs.end() || outputs.empty() || outputs.front().wire != wire)
        return std::nullopt;
    return input->name;
}

void splice(EditBuilder& edit, const Link& link, const QString& id)
{
    const QString input =
        passageThrough(edit.graph(), edit.node(id), kindGiven(edit.graph(), link.source)).value();
    edit.connect(link.source, id, input);
    redirect(edit, link, {id});
}

void makeRoom(EditBuilder& edit, const Link& link, const QString& id, const QRectF& rect)
{
    const Graph& graph = edit.graph();
    const Node& from = graph.nodes.at(link.source.node);
    const QPointF to = graph.nodes.at(link.node).at.value();
    QPointF place = rect.topLeft();
    if (link.port == ports::after) {
        if (to.y() <= from.at->y())
            return;
        const double room = rect.height() + 32;
        place.setY(std::min(std::max(place.y(), from.at->y() + layoutCell.y()), to.y()));
        openRow(edit, to.y(), std::max(place.y() + room - to.y(), 0.0));
    } else if (to.x() > from.at->x() && std::abs(to.y() - place.y()) < layoutCell.y()) {
        place.setX(std::min(place.x(), to.x() - layoutCell.x()));
        const double overlap = from.at->x() + layoutCell.x() - place.x();
        for (const QString& feeder : overlap > 0 && from.type != types::repeat
                                         ? withSideFeeders(graph, from)
                                         : std::set<QString>())
            edit.node(feeder).at->rx() -= overlap;
    }
    edit.node(id).at = place;
}

QString reroute(EditBuilder& edit, const std::vector<Link>& links, QPointF at)
{
    const Source& source = links.front().source;
    const Wire kind = kindGiven(edit.graph(), source);
    QString id = edit.add({.id = {},
                           .type = types::reroute,
                           .at = at,
                           .inputs = {{throughPort(kind), {source}}}})
                     .id;
    edit.setParameter(id, "kind", kindName(kind));
    for (const Link& link : links)
        redirect(edit, link, {id});
    return id;
}

void openRow(EditBuilder& edit, double top, double height)
{
    for (const auto& [id, node] : edit.graph().nodes) {
        if (node.at->y() >= top) {
            edit.node(id).at->ry() += height;
        } else if (node.type == types::frame &&
                   node.at->y() + annotationSize(node).height() > top) {
            const QSizeF size = annotationSize(node);
            edit.setParameter(id, "size", Components{size.width(), size.height() + height});
        }
    }
}

void moveStep(EditBuilder& edit, const QString& step, const QString& before)
{
    const Graph& graph = edit.graph();
    const std::vector<const Node*> old = stepsOf(graph);
    std::vector<const Node*> steps = old;
    if (step == before || std::erase(steps, graph.find(step)) == 0)
        return;
    steps.insert(std::ranges::find(steps, graph.find(before)), graph.find(step));

    const Node* output = outputOf(graph);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (i == 0)
            edit.node(steps[i]->id).inputs.erase(ports::after);
        else
            edit.connect({steps[i - 1]->id}, steps[i]->id, ports::after);
    }
    if (output)
        edit.connect({steps.back()->id}, output->id, ports::after);

    // Each step keeps the distance that it had to the next.
    std::unordered_map<const Node*, QPointF> stride;
    for (std::size_t i = 0; i < old.size(); ++i) {
        const Node* next = i + 1 < old.size() ? old[i + 1] : output;
        stride[old[i]] = next ? *next->at - *old[i]->at : QPointF(0, layoutCell.y());
    }
    std::unordered_map<const Node*, QPointF> shift{{nullptr, {}}};
    QPointF place = old.front()->at.value();
    for (const Node* each : steps) {
        shift[each] = place - *each->at;
        place += stride.at(each);
    }
    for (const auto& [node, owner] : owners(graph, old))
        edit.node(node->id).at = *node->at + shift.at(owner);
}

} // namespace frisket
