#include "canvas/add_menu.h"

#include "base/tr.h"
#include "canvas/node_shape.h"
#include "catalogue/catalogue.h"
#include "document/document.h"
#include "theme/theme.h"

namespace frisket {
namespace {

void addNode(Document& document, const NodeType& type, QPointF at,
             const std::optional<LooseEnd>& end)
{
    const Graph& graph = document.graph();
    EditBuilder edit(graph);
    Node& node = edit.add({.id = {}, .type = type.name});
    QPointF grip(NodeShape::width / 2, NodeShape::headerHeight / 2);
    if (end) {
        const Link link = end->linksTo(graph, node).front();
        edit.connect(link.source, link.node, link.port);
        const NodeShape shape(graph, node);
        grip = shape.ports[end->atOutput ? shape.input(link.port) : shape.output(link.source.port)]
                   .offset;
    }
    node.at = (at - grip).toPoint();
    document.apply(Tr::tr("Add %1").arg(type.title), edit.finish());
    document.select({node.id});
}

} // namespace

std::vector<SearchMenu::Entry> addMenuEntries(Document& document, QPointF at,
                                              const std::optional<LooseEnd>& end)
{
    const Graph& graph = document.graph();
    std::vector<SearchMenu::Entry> entries;
    for (const NodeType& type : catalogue()) {
        if ((type.role == Role::Output && outputOf(graph)) ||
            (end && end->linksTo(graph, {.id = {}, .type = type.name}).empty()))
            continue;
        QStringList keywords{type.name, type.category, type.glCall};
        for (const Parameter& parameter : type.parameters)
            keywords << parameter.choices;
        entries.push_back({type.title, keywords.join(' '), type.help + '\n' + type.glCall,
                           Theme::header(type),
                           [&document, &type, at, end] { addNode(document, type, at, end); }});
    }
    return entries;
}

} // namespace frisket
