#include "canvas/keyboard.h"

#include "base/tr.h"
#include "canvas/canvas.h"
#include "canvas/node_commands.h"
#include "graph/layout.h"
#include "theme/theme.h"

namespace frisket {

namespace {

void offer(Canvas& canvas, const QString& prompt, std::vector<SearchMenu::Entry> entries)
{
    canvas.openMenu(prompt, std::move(entries), canvas.cursorPoint());
}

SearchMenu::Entry entryFor(const Graph& graph, const Link& link, std::function<void()> choose)
{
    const Node& from = *graph.find(link.source.node);
    const Node& to = *graph.find(link.node);
    const QString giver =
        link.source.port.isEmpty() ? from.name() : from.name() + ": " + link.source.port;
    return {
        QString("%1 → %2: %3").arg(giver, to.name(), findInput(graph, to, link.port)->shownName()),
        from.id + ' ' + to.id, wireName(kindGiven(graph, link.source)),
        Theme::wire(kindGiven(graph, link.source)), std::move(choose)};
}

void join(Document& document, const Link& link)
{
    if (const QString refusal = refusalOf(document.graph(), link); !refusal.isEmpty())
        emit document.refused(refusal);
    else
        document.edit(Canvas::tr("Connect"),
                      [&](EditBuilder& edit) { edit.connect(link.source, link.node, link.port); });
}

} // namespace

void selectTowards(Canvas& canvas, QPointF direction, bool extends)
{
    Document& document = canvas.document();
    const NodeShape* active = canvas.activeShape();
    const NodeShape* best = nullptr;
    double least = 0;
    for (const NodeShape& node : canvas.diagram().nodes()) {
        const QPointF offset =
            node.rect.topLeft() - (active ? active->rect.topLeft() : canvas.centre());
        const double along = QPointF::dotProduct(offset, direction);
        const double cost =
            active ? along + 3 * (offset.manhattanLength() - along) : offset.manhattanLength();
        if ((!active || along > 0) && (!best || cost < least)) {
            best = &node;
            least = cost;
        }
    }
    if (!best)
        return;
    QStringList ids = extends ? document.selection() : QStringList();
    ids.removeAll(best->id);
    document.select(ids << best->ids());
    canvas.reveal(best->id);
}

void openFinder(Canvas& canvas)
{
    std::vector<SearchMenu::Entry> entries;
    const Graph& graph = canvas.document().shown();
    for (const auto& [key, each] : graph.nodes) {
        const NodeShape node(graph, each);
        const QString about = node.type->title + ' ' + node.id + '\n' + node.summary();
        entries.push_back(
            {node.title, about, about, Theme::header(*node.type), [&canvas, id = node.id] {
                 canvas.document().select({id});
                 canvas.frame(canvas.document().selection());
             }});
    }
    offer(canvas, Tr::tr("Type to find a node in the graph"), std::move(entries));
}

void openConnectMenu(Canvas& canvas)
{
    Document& document = canvas.document();
    const Graph& graph = document.graph();
    const NodeShape& active = *canvas.activeShape();
    std::vector<SearchMenu::Entry> entries;
    for (const auto& [id, other] : graph.nodes) {
        if (id == active.id ||
            (document.selection().size() > 1 && !document.selection().contains(id)))
            continue;
        for (const PortShape& port : active.ports) {
            for (const Link& link : LooseEnd::at(port).linksTo(graph, other))
                entries.push_back(
                    entryFor(graph, link, [&document, link] { join(document, link); }));
        }
    }
    offer(canvas, Tr::tr("Type to find a wire to make"), std::move(entries));
}

void openDisconnectMenu(Canvas& canvas)
{
    Document& document = canvas.document();
    std::vector<SearchMenu::Entry> entries;
    for (const WireShape& wire : canvas.diagram().wires()) {
        const Link link = canvas.diagram().link(wire);
        if (link.node == document.activeNode()->id || link.source.node == document.activeNode()->id)
            entries.push_back(entryFor(document.graph(), link, [&document, link] {
                document.edit(Canvas::tr("Disconnect"),
                              [&](EditBuilder& edit) { edit.disconnect(link); });
            }));
    }
    offer(canvas, Tr::tr("Type to find a wire to remove"), std::move(entries));
}

void openInsertMenu(Canvas& canvas)
{
    if (!canvas.activeShape()->members.empty())
        toggleFold(canvas.document());
    const Node& node = *canvas.document().activeNode();
    const NodeShape& shape = *canvas.activeShape();
    auto port = std::ranges::find_if(shape.ports, [](const PortShape& each) {
        return !each.isOutput && each.port.wire != Wire::Order;
    });
    if (port == shape.ports.end())
        port = std::ranges::find(shape.ports, false, &PortShape::isOutput);
    if (port == shape.ports.end()) {
        canvas.openAddMenu(canvas.cursorPoint());
        return;
    }
    const QPointF at = shape.at(*port);
    const double gap = layoutCell.x() - NodeShape::width;
    const bool upright = port->port.wire == Wire::Order;
    if (const Source* source = node.input(port->port.name); source && !port->port.takesList)
        canvas.openAddMenu(at -
                               (upright ? QPointF(0, gap) : QPointF(gap + NodeShape::width / 2, 0)),
                           Link{*source, node.id, port->port.name});
    else
        canvas.openAddMenu(at - (upright ? QPointF(0, gap) : QPointF(gap, 0)), LooseEnd::at(*port));
}

} // namespace frisket
