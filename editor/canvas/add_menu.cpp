#include "canvas/add_menu.h"

#include "base/tr.h"
#include "canvas/node_shape.h"
#include "catalogue/catalogue.h"
#include "document/document.h"
#include "theme/theme.h"

namespace frisket {
namespace {

void addNode(Document& document, const Node& model, const QString& title, QPointF at,
             const std::optional<LooseEnd>& end)
{
    const Graph& graph = document.graph();
    EditBuilder edit(graph);
    Node& node = edit.add(model);
    QPointF grip(NodeShape::width / 2, NodeShape::headerHeight / 2);
    if (end) {
        const Link link = end->linksTo(graph, node).front();
        edit.connect(link.source, link.node, link.port);
        const NodeShape shape(graph, node);
        grip = shape.ports[end->atOutput ? shape.input(link.port) : shape.output(link.source.port)]
                   .offset;
    }
    node.at = (at - grip).toPoint();
    document.apply(Tr::tr("Add %1").arg(title), edit.finish());
    document.select({node.id});
}

} // namespace

std::vector<SearchMenu::Entry> addMenuEntries(Document& document, QPointF at,
                                              const std::optional<LooseEnd>& end)
{
    const Graph& graph = document.graph();
    std::vector<SearchMenu::Entry> entries;
    const auto offer = [&](const Node& model, const QString& title) {
        if (end && end->linksTo(graph, model).empty())
            return;
        const NodeType& type = typeOf(model);
        QStringList keywords{type.name, type.category, type.glCall};
        for (const Parameter& parameter : type.parameters)
            keywords << parameter.choices;
        entries.push_back({title, keywords.join(' '), type.help + '\n' + type.glCall,
                           Theme::header(type),
                           [=, &document] { addNode(document, model, title, at, end); }});
    };
    for (const NodeType& type : catalogue()) {
        if (type.name != "use" && (type.role != Role::Output || !outputOf(graph)))
            offer({.id = {}, .type = type.name}, type.title);
    }
    for (const auto& [id, node] : graph.nodes) {
        if (node.type == "subgraph")
            offer({.id = {}, .type = "use", .params = {{"subgraph", id}}},
                  Tr::tr("Use %1").arg(node.name()));
    }
    return entries;
}

} // namespace frisket
