#include "graph/edit.h"

#include "graph/wiring.h"
#include "nodes/catalogue.h"

#include <set>

namespace frisket {

void exchange(Graph& graph, Edit& edit)
{
    for (auto& [id, node] : edit.nodes) {
        std::optional<Node> previous;
        if (auto old = graph.nodes.extract(id))
            previous = std::move(old.mapped());
        if (node)
            graph.nodes.emplace(id, std::move(*node));
        node = std::move(previous);
    }
    if (edit.scene)
        std::swap(graph.scene, *edit.scene);
}

Edit difference(const Graph& from, const Graph& to)
{
    Edit edit;
    for (const auto& [id, node] : from.nodes) {
        if (!to.find(id))
            edit.nodes[id].reset();
    }
    for (const auto& [id, node] : to.nodes) {
        if (const Node* old = from.find(id); !old || *old != node)
            edit.nodes[id] = node;
    }
    if (from.scene != to.scene)
        edit.scene = to.scene;
    return edit;
}

Node& EditBuilder::node(const QString& id)
{
    const auto [entry, isNew] = m_edit.nodes.try_emplace(id);
    if (isNew)
        entry->second = m_graph.nodes.at(id);
    return entry->second.value();
}

Node& EditBuilder::add(Node node)
{
    if (node.id.isEmpty())
        node.id = node.type;
    QString stem = node.id;
    while (stem.size() > 1 && stem.back().isDigit())
        stem.chop(1);
    int& number = m_lastNumber.try_emplace(stem, 1).first->second;
    while (m_graph.nodes.contains(node.id) || m_edit.nodes.contains(node.id))
        node.id = stem + QString::number(++number);
    std::optional<Node>& slot = m_edit.nodes[node.id];
    return slot.emplace(std::move(node));
}

void EditBuilder::remove(const QStringList& ids)
{
    const std::set<QString> doomed(ids.begin(), ids.end());
    const auto isDoomed = [&](const Source& source) { return doomed.contains(source.node); };
    for (const auto& [id, original] : m_graph.nodes) {
        const bool fed = std::any_of(original.inputs.begin(), original.inputs.end(), [&](auto& in) {
            return std::any_of(in.second.begin(), in.second.end(), isDoomed);
        });
        if (fed)
            m_edit.nodes.try_emplace(id, original);
    }
    for (const QString& id : ids)
        m_edit.nodes[id].reset();
    for (auto& [id, changed] : m_edit.nodes) {
        if (!changed)
            continue;
        for (auto& [port, sources] : changed->inputs)
            std::erase_if(sources, isDoomed);
        std::erase_if(changed->inputs, [](const auto& input) { return input.second.empty(); });
    }
}

void EditBuilder::setParameter(const QString& id, const QString& name, const Value& value)
{
    Node& changed = node(id);
    if (value == typeOf(changed).parameter(name).initial)
        changed.params.erase(name);
    else
        changed.params[name] = value;
}

void EditBuilder::connect(const Source& source, const QString& id, const QString& port)
{
    Node& changed = node(id);
    std::vector<Source>& sources = changed.inputs[port];
    if (!findInput(m_graph, changed, port).value().takesList)
        sources.clear();
    sources.push_back(source);
}

void EditBuilder::disconnect(const QString& id, const QString& port, int index)
{
    Node& changed = node(id);
    std::vector<Source>& sources = changed.inputs.at(port);
    sources.erase(sources.begin() + index);
    if (sources.empty())
        changed.inputs.erase(port);
}

void EditBuilder::disconnect(const Link& link)
{
    const std::vector<Source>& sources = node(link.node).inputs.at(link.port);
    disconnect(link.node, link.port,
               static_cast<int>(std::ranges::find(sources, link.source) - sources.begin()));
}

Scene& EditBuilder::scene()
{
    if (!m_edit.scene)
        m_edit.scene = m_graph.scene;
    return *m_edit.scene;
}

Edit EditBuilder::finish() const
{
    Edit edit = m_edit;
    std::erase_if(edit.nodes, [&](const auto& entry) {
        const Node* old = m_graph.find(entry.first);
        return old ? entry.second == *old : !entry.second;
    });
    if (edit.scene == m_graph.scene)
        edit.scene.reset();
    return edit;
}

} // namespace frisket
