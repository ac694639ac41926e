#include "compile/node_results.h"

#include "base/tr.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"
#include "nodes/chain_editor.h"

namespace frisket {
namespace {

template <class Visit>
void forEachFeeder(const Graph& graph, const Node& node, Visit visit)
{
    for (const auto& [port, sources] : node.inputs) {
        for (std::size_t i = 0; port != ports::after && i < sources.size(); ++i)
            visit(graph.find(sources[i].node));
    }
}

ExposedValue describeExposed(const Node& node, const QString& port, const Arguments& arguments)
{
    ExposedValue value{arguments.ref(), port, port, ArgumentType::Float, {}, {}};
    if (node.type == types::uniforms) {
        value.initial = arguments.namedNumbers("values").at(port);
    } else {
        value.label = node.exposed.size() == 1 ? node.name() : node.name() + ": " + port;
        const Parameter::Kind kind = typeOf(node).parameter(port).kind;
        if (kind == Parameter::Kind::Integer || kind == Parameter::Kind::Mask)
            value.type = kind == Parameter::Kind::Mask ? ArgumentType::Mask : ArgumentType::Int;
        for (const Number number : arguments.numbers(port))
            value.initial.push_back(number.constant);
    }
    while (value.variables.size() < value.initial.size())
        value.variables.push_back(arguments.frame().expressions.variable(value.node));
    return value;
}

} // namespace

NodeRef NodeResults::ref(const Node& node)
{
    const auto [entry, isNew] = m_refs.emplace(&node, m_frame.nodes.size());
    if (isNew)
        m_frame.nodes.push_back({m_expansion.origin(node), node.name(), node.id});
    return entry->second;
}

ChainState NodeResults::chainAfter(const Node& node)
{
    evaluateInputs(node);
    return applied(node);
}

Arguments NodeResults::arguments(const Node& node)
{
    evaluateInputs(node);
    return wired(node);
}

void NodeResults::enter(const Node& repeat, Number index, const ChainState& chain)
{
    m_indices.push_back(index);
    m_dependents.push_back({&repeat});
    m_results.erase(&repeat);
    m_results.emplace(&repeat, Result{.chain = std::make_unique<ChainState>(chain),
                                      .value = {index},
                                      .depth = m_indices.size()});
}

void NodeResults::leave()
{
    for (const Node* node : m_dependents.back())
        m_results.erase(node);
    m_dependents.pop_back();
    m_indices.pop_back();
}

void NodeResults::evaluateInputs(const Node& root)
{
    for (std::vector<const Node*> pending{&root};;) {
        const Node& node = *pending.back();
        const std::size_t before = pending.size();
        forEachFeeder(m_graph, node, [&](const Node* feeder) {
            if (m_results.contains(feeder))
                return;
            if (typeOf(*feeder).role == Role::Repeat)
                refuse(m_expansion.origin(root),
                       Tr::tr("it uses the index or state of the repeat \"%1\", but is not one of "
                              "that repeat's steps")
                           .arg(m_expansion.origin(*feeder)));
            pending.push_back(feeder);
        });
        if (pending.size() > before)
            continue;
        if (&node == &root)
            return;
        if (!m_results.contains(&node))
            evaluate(node);
        pending.pop_back();
    }
}

void NodeResults::evaluate(const Node& node)
{
    Result result;
    const Role role = typeOf(node).role;
    if (role == Role::Geometry)
        result.tree = tree(node);
    else if (role == Role::Value)
        result.value = value(node);
    else if (role == Role::Resource && !node.muted)
        result.resource.emplace(resource(node));
    else if (role != Role::Resource)
        result.chain = std::make_unique<ChainState>(applied(node));
    forEachFeeder(m_graph, node, [&](const Node* feeder) {
        result.depth = std::max(result.depth, m_results.at(feeder).depth);
    });
    if (result.depth > 0)
        m_dependents[result.depth - 1].push_back(&node);
    m_results.emplace(&node, std::move(result));
}

Arguments NodeResults::wired(const Node& node)
{
    Arguments arguments(node, m_frame, ref(node), m_folder);
    for (const auto& [port, sources] : node.inputs) {
        if (port == ports::after || port == ports::state)
            continue;
        const Node& from = m_graph.nodes.at(sources.front().node);
        const Result& result = m_results.at(&from);
        if (result.resource) {
            const QString output =
                outputPorts(m_graph, from)[outputIndex(m_graph, sources.front())].name;
            arguments.supply(port, typeOf(from).resource(*result.resource, output));
        } else if (result.chain && kindGiven(m_graph, sources.front()) == Wire::State) {
            arguments.supply(*result.chain);
        } else if (!result.value.empty()) {
            // Of several numbers, each output gives its own. One number fills a whole vector.
            Numbers given = result.value;
            const int output = outputIndex(m_graph, sources.front());
            if (typeOf(from).outputs[output].wire == Wire::Number)
                given.assign(4, Number(given[given.size() == 1 ? 0 : output]));
            given.resize(node.type == types::uniforms
                             ? arguments.namedNumbers("values").at(port).size()
                             : typeOf(node).parameter(port).size());
            m_frame.driven.push_back({arguments.ref(), port, given});
            arguments.drive(port, given);
        }
    }
    if (m_exposed == Exposed::AsVariables && !node.exposed.empty())
        expose(node, arguments);
    return arguments;
}

/// Drives each exposed value that has no wire by variables. Uses of one subgraph share them.
void NodeResults::expose(const Node& node, Arguments& arguments)
{
    for (const QString& port : exposableValues(node)) {
        if (!node.exposed.contains(port) || arguments.driven(port))
            continue;
        auto found = std::ranges::find_if(m_frame.exposed, [&](const ExposedValue& each) {
            return each.port == port && m_frame.id(each.node) == m_expansion.origin(node);
        });
        if (found == m_frame.exposed.end())
            found = m_frame.exposed.insert(found, describeExposed(node, port, arguments));
        arguments.drive(port, found->variables);
    }
}

ChainState NodeResults::applied(const Node& node)
{
    const Node* feeder = m_graph.upstream(node, ports::state);
    ChainState chain = feeder ? *m_results.at(feeder).chain : ChainState();
    if (!node.muted)
        ChainEditor(m_frame, chain, ref(node)).run(wired(node));
    return chain;
}

Arguments NodeResults::resource(const Node& node)
{
    // Framebuffers are numbered here, so that one comes after the one whose depth it shares.
    Arguments arguments = wired(node);
    (void)typeOf(node).resource(arguments, typeOf(node).outputs.front().name);
    return arguments;
}

Numbers NodeResults::value(const Node& node)
{
    return node.muted ? Numbers() : typeOf(node).value(wired(node));
}

const NodeResults::Tree* NodeResults::tree(const Node& node)
{
    if (node.muted)
        return nullptr;
    Tree tree{typeOf(node).geometry(wired(node)), {}, 0};
    Geometry& geometry = tree.geometry;
    if (geometry.part) {
        geometry.part->node = geometry.part->placements.front().node = ref(node);
        tree.draws = 1;
    }
    if (geometry.placement)
        geometry.placement->node = ref(node);
    if (geometry.volume)
        geometry.volume->node = ref(node);
    forEachFeeder(m_graph, node, [&](const Node* feeder) {
        if (const Tree* item = m_results.at(feeder).tree) {
            tree.items.push_back(item);
            tree.draws = std::min(tree.draws + item->draws, limits::draws + 1);
        }
    });
    // Leaving out what adds nothing keeps expansion linear in the number of draws.
    if (tree.draws == 0)
        return nullptr;
    if (tree.items.size() == 1 && !geometry.placement && !geometry.volume)
        return tree.items.front();
    return &m_trees.emplace_back(std::move(tree));
}

int NodeResults::drawCount(const Node& geometry) const
{
    const Tree* root = m_results.at(&geometry).tree;
    return root ? root->draws : 0;
}

int NodeResults::drawable(const Node& geometry)
{
    Result& result = m_results.at(&geometry);
    if (result.drawable < 0) {
        result.drawable = static_cast<int>(m_frame.drawables.size());
        m_frame.drawables.push_back(
            {ref(geometry),
             expand(result.tree, geometry),
             {m_indices.begin(), m_indices.begin() + static_cast<int>(result.depth)}});
    }
    return result.drawable;
}

std::vector<Part> NodeResults::expand(const Tree* root, const Node& node)
{
    struct Pending {
        const Tree* tree;
        std::size_t placements; ///< How many are round it.
        std::optional<Volume> volume;
    };
    std::vector<Part> parts;
    std::vector<Placement> outer;
    for (std::vector<Pending> pending(root ? 1 : 0, {root, 0, {}}); !pending.empty();) {
        auto [tree, placements, volume] = pending.back();
        pending.pop_back();
        const Geometry& geometry = tree->geometry;
        outer.resize(placements);
        if (geometry.placement)
            outer.push_back(*geometry.placement);
        if (geometry.volume && std::exchange(volume, geometry.volume))
            refuse(m_frame.id(volume->node), Tr::tr("a shadow volume can't cast a shadow volume"));
        m_budget.spend(m_expansion.origin(node), 0, 0,
                       geometry.part ? static_cast<double>(outer.size()) : 1);
        if (geometry.part) {
            Part& part = parts.emplace_back(*geometry.part);
            part.placements.insert(part.placements.begin(), outer.begin(), outer.end());
            part.volume = volume;
            if (volume && part.mesh.corners() != 3)
                refuse(m_frame.id(volume->node), Tr::tr("lines and points can't cast a shadow"));
            if (volume && part.space != Space::World)
                refuse(m_frame.id(volume->node),
                       Tr::tr("geometry that is fixed to the screen can't cast a shadow"));
        }
        for (auto item = tree->items.rbegin(); item != tree->items.rend(); ++item)
            pending.push_back({*item, outer.size(), volume});
    }
    return parts;
}

} // namespace frisket
