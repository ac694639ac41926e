#include "graph/rewiring.h"

#include "graph/wiring.h"

#include <set>

namespace frisket {
namespace {

QString insertInto(EditBuilder& edit, const QString& id, const QString& port, Node node)
{
    Node& next = edit.node(id);
    node.inputs.erase(port);
    if (const Source* source = next.input(port))
        node.inputs[port] = {*source};
    QString added = edit.add(std::move(node)).id;
    next.inputs[port] = {{added}};
    return added;
}

} // namespace

QString appendToChain(EditBuilder& edit, const QString& step, Node node)
{
    return insertInto(edit, step, ports::state, std::move(node));
}

QString insertStepBefore(EditBuilder& edit, const QString& next, Node node)
{
    return insertInto(edit, next, ports::after, std::move(node));
}

void dissolve(EditBuilder& edit, const QStringList& ids)
{
    const Graph& graph = edit.graph();
    const std::set<QString> doomed(ids.begin(), ids.end());
    const auto through = [&](const Source& source) -> const Source* {
        const Node& node = graph.nodes.at(source.node);
        const Wire kind = kindGiven(graph, source);
        for (const Port& port : inputPorts(graph, node)) {
            if (port.wire == kind && node.input(port.name))
                return node.input(port.name);
        }
        return nullptr;
    };
    for (const auto& [id, node] : graph.nodes) {
        for (const auto& [port, sources] : node.inputs) {
            for (std::size_t i = 0; i < sources.size() && !doomed.contains(id); ++i) {
                const Source* source = &sources[i];
                while (source && doomed.contains(source->node))
                    source = through(*source);
                if (source && source != &sources[i])
                    edit.node(id).inputs.at(port)[i] = *source;
            }
        }
    }
    edit.remove(ids);
}

bool servesOnly(const Graph& graph, const QString& node, const QString& step)
{
    std::set<QString> between;
    const Node* at = graph.upstream(graph.nodes.at(step), ports::state);
    for (; at && at->id != node; at = graph.upstream(*at, ports::state))
        between.insert(at->id);
    if (!at)
        return false;
    between.insert(node);
    return std::none_of(graph.nodes.begin(), graph.nodes.end(), [&](const auto& entry) {
        const Source* source = entry.second.input(ports::state);
        return source && between.contains(source->node) && entry.first != step &&
               !between.contains(entry.first);
    });
}

} // namespace frisket
