#include "document/program_edits.h"

#include "nodes/catalogue.h"

namespace frisket {
namespace {

std::vector<Link> linksFrom(const Graph& graph, const QString& id)
{
    std::vector<Link> links;
    for (const auto& [user, node] : graph.nodes) {
        for (const auto& [port, sources] : node.inputs) {
            if (sources.front().node == id)
                links.push_back({sources.front(), user, port});
        }
    }
    return links;
}

/// The first that `wanted` accepts of the Uniforms and Sampler nodes which follow a program before
/// its chain forks.
const Node* findFollower(const Graph& graph, const QString& program,
                         const std::function<bool(const Node&)>& wanted)
{
    for (std::vector<Link> links = linksFrom(graph, program); links.size() == 1;) {
        const Node& node = graph.nodes.at(links.front().node);
        if (node.type != types::uniforms && node.type != types::sampler)
            break;
        if (!node.muted && wanted(node))
            return &node;
        links = linksFrom(graph, node.id);
    }
    return nullptr;
}

/// Runs every wire that leaves the program through a new state node.
QString addFollower(EditBuilder& edit, const QString& program, Node node)
{
    const Graph& graph = edit.graph();
    const std::vector<Link> links = linksFrom(graph, program);
    node.inputs[ports::state] = {{program}};
    QString id = edit.add(std::move(node)).id;
    for (const Link& link : links)
        edit.connect({id}, link.node, link.port);
    return id;
}

void eraseUniforms(EditBuilder& edit, const QString& uniforms,
                   const std::function<bool(const QString&)>& doomed)
{
    Node& node = edit.node(uniforms);
    auto values = std::get<NamedNumbers>(valueOf(node, "values"));
    std::erase_if(values, [&](const auto& entry) { return doomed(entry.first); });
    std::erase_if(node.inputs, [&](const auto& entry) {
        return entry.first != ports::state && doomed(entry.first);
    });
    edit.setParameter(uniforms, "values", values);
}

} // namespace

bool holdsGlsl(const Node& node)
{
    return node.type == types::program || node.type == types::shader;
}

const Node* programOf(const Graph& graph, const Node& node)
{
    const Node* at = &node;
    while (at && !holdsGlsl(*at))
        at = graph.upstream(*at, ports::state);
    return at;
}

QString uniformsAfter(EditBuilder& edit, const QString& program)
{
    const Node* found = findFollower(edit.graph(), program,
                                     [](const Node& node) { return node.type == types::uniforms; });
    return found ? found->id : addFollower(edit, program, {.id = {}, .type = types::uniforms});
}

const Node* findSampler(const Graph& graph, const QString& program, const QString& name)
{
    return findFollower(graph, program, [&](const Node& node) {
        return node.type == types::sampler && valueOf(node, "name") == Value(name);
    });
}

QString addSampler(EditBuilder& edit, const QString& program, const QString& name)
{
    return addFollower(edit, program,
                       {.id = {}, .type = types::sampler, .params = {{"name", name}}});
}

void addImage(EditBuilder& edit, const QString& sampler, const QString& file)
{
    const Node& image = edit.add({.id = {},
                                  .type = types::image,

                                  .params = {{"file", file}}});
    edit.connect({image.id}, sampler, ports::texture);
}

void setUniform(EditBuilder& edit, const QString& uniforms, const QString& name,
                const Components& numbers)
{
    Node& node = edit.node(uniforms);
    auto values = std::get<NamedNumbers>(valueOf(node, "values"));
    Components& held = values[name];
    held.resize(std::max(held.size(), numbers.size()));
    std::ranges::copy(numbers, held.begin());
    if (name != ports::state)
        node.inputs.erase(name);
    edit.setParameter(uniforms, "values", values);
}

void unsetUniform(EditBuilder& edit, const QString& uniforms, const QString& name)
{
    eraseUniforms(edit, uniforms, [&](const QString& each) { return each == name; });
    unsetElements(edit, uniforms, name);
}

void unsetElements(EditBuilder& edit, const QString& uniforms, const QString& name)
{
    eraseUniforms(edit, uniforms, [&](const QString& each) { return each.startsWith(name + '['); });
}

void setFeed(EditBuilder& edit, const QString& program, const QString& name, const QString& feed)
{
    auto feeds = std::get<NamedWords>(valueOf(edit.node(program), "feeds"));
    feeds[name] = feed;
    edit.setParameter(program, "feeds", feeds);
}

} // namespace frisket
