#include "canvas/add_menu.h"

#include "base/tr.h"
#include "canvas/canvas.h"
#include "canvas/node_commands.h"
#include "graph/splice.h"
#include "graph/steps.h"
#include "graph/subgraphs.h"
#include "graph/task.h"
#include "theme/theme.h"

namespace frisket {

namespace {

bool fitsJoint(const Graph& graph, const Node& model, const Joint& joint)
{
    if (const auto* end = std::get_if<LooseEnd>(&joint))
        return !end->linksTo(graph, model).empty();
    const auto* link = std::get_if<Link>(&joint);
    return link && passageThrough(graph, model, kindGiven(graph, link->source));
}

void addNode(Canvas& canvas, const Node& model, const QString& title, QPointF at,
             const Joint& joint)
{
    Document& document = canvas.document();
    const Graph& graph = document.graph();
    EditBuilder edit(graph);
    Node& node = edit.add(model);
    QPointF grip(NodeShape(graph, node).rect.width() / 2, NodeShape::headerHeight / 2);
    if (const auto* end = std::get_if<LooseEnd>(&joint)) {
        const Link link = end->linksTo(graph, node).front();
        edit.connect(link.source, link.node, link.port);
        const NodeShape shape(graph, node);
        grip = shape.ports[end->atOutput ? shape.input(link.port) : shape.output(link.source.port)]
                   .offset;
    }
    node.at = (at - grip).toPoint();
    if (const auto* link = std::get_if<Link>(&joint); link && fitsJoint(graph, model, joint)) {
        splice(edit, *link, node.id);
        const NodeShape shape(graph, node);
        const double rise =
            link->port == ports::after ? shape.rect.height() / 2 : shape.ports.back().offset.y();
        makeRoom(edit, *link, node.id,
                 QRectF(QPointF(node.at->x(), std::round(at.y() - rise)), shape.rect.size()));
    }
    document.apply(Tr::tr("Add %1").arg(title), edit.finish());
    document.select({node.id});
    canvas.reveal(node.id);
}

/// A node of the type as it would be added. A reroute takes the kind of its wire.
Node modelOf(const Graph& graph, const NodeType& type, const Joint& joint)
{
    Node model{.id = {}, .type = type.name};
    const auto* end = std::get_if<LooseEnd>(&joint);
    const auto* link = std::get_if<Link>(&joint);
    const Wire wire = end ? end->wire : link ? kindGiven(graph, link->source) : Wire::Input;
    if (type.name == types::reroute && wire != Wire::Input)
        model.params["kind"] = kindName(wire);
    return model;
}

} // namespace

SearchMenu::Entry readyPassEntry(Canvas& canvas, ReadyPass kind)
{
    const std::array titles{Tr::tr("Ready Pass: Mark"), Tr::tr("Ready Pass: Draw and Mark"),
                            Tr::tr("Ready Pass: Draw Inside the Mark"),
                            Tr::tr("Ready Pass: Draw Outside the Mark")};
    const std::array helps{Tr::tr("Writes a new value to the stencil, and no colour or depth."),
                           Tr::tr("Draws as usual, and writes a new value to the stencil."),
                           Tr::tr("Draws only where the stencil holds the latest mark."),
                           Tr::tr("Draws only where the stencil doesn't hold the latest mark.")};
    const auto index = static_cast<std::size_t>(kind);
    return {titles.at(index),
            "stencil",
            helps.at(index) + ' ' +
                Tr::tr("It follows the selected step and draws the selected geometry, if any."),
            Theme::header(typeNamed(types::pass)),
            [&canvas, kind] {
                insertReadyPass(canvas.document(), kind);
                canvas.revealAll();
            },
            Tr::tr("Ready passes")};
}

std::vector<SearchMenu::Entry> addMenuEntries(Canvas& canvas, QPointF at, const Joint& joint)
{
    const Graph& graph = canvas.document().graph();
    std::vector<SearchMenu::Entry> fitting;
    std::vector<SearchMenu::Entry> others;
    const bool atEnd = std::holds_alternative<LooseEnd>(joint);
    for (const ReadyPass kind : readyPasses)
        others.push_back(readyPassEntry(canvas, kind));
    const auto offer = [&](const Node& model, const QString& title) {
        const NodeType& type = typeOf(model);
        if (!mayAdd(graph, type.name))
            return;
        QStringList keywords{type.name, type.category, type.glCall};
        for (const Parameter& parameter : type.parameters)
            keywords << parameter.choices;
        (fitsJoint(graph, model, joint) ? fitting : others)
            .push_back({title, keywords.join(' '), type.help + '\n' + type.glCall,
                        Theme::header(type),
                        [=, &canvas] { addNode(canvas, model, title, at, joint); }, type.category});
    };
    for (const NodeType& type : catalogue()) {
        if (type.name != types::use && (type.role != Role::Output || !outputOf(graph)))
            offer(modelOf(graph, type, joint), type.title);
    }
    for (const auto& [id, node] : graph.nodes) {
        if (node.type == types::subgraph)
            offer({.id = {}, .type = types::use, .params = {{"subgraph", id}}},
                  Tr::tr("Use %1").arg(node.name()));
    }
    if (!atEnd)
        fitting.insert(fitting.end(), others.begin(), others.end());
    return fitting;
}

} // namespace frisket
