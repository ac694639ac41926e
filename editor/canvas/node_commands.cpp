#include "canvas/node_commands.h"

#include "base/tr.h"
#include "document/add_glsl.h"
#include "document/document.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "graph/node_shape.h"
#include "graph/rewiring.h"
#include "graph/splice.h"
#include "graph/subgraphs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace frisket {
namespace {

void addCopies(Document& document, const QString& title, const Graph& nodes, QPointF offset)
{
    QStringList ids;
    document.edit(title, [&](EditBuilder& edit) { ids = merge(edit, nodes, offset); });
    document.select(ids);
}

} // namespace

void selectAll(Document& document)
{
    QStringList ids;
    for (const auto& [id, node] : document.graph().nodes)
        ids << id;
    document.select(ids);
}

void toggleMute(Document& document)
{
    const bool mute = !document.activeNode()->muted;
    document.edit(mute ? Tr::tr("Mute") : Tr::tr("Unmute"), [&](EditBuilder& edit) {
        for (const QString& id : document.selection())
            edit.node(id).muted = mute;
    });
}

void toggleCollapse(Document& document)
{
    const bool collapse = !document.activeNode()->collapsed;
    document.edit(collapse ? Tr::tr("Collapse") : Tr::tr("Expand"), [&](EditBuilder& edit) {
        for (const QString& id : document.selection())
            edit.node(id).collapsed = collapse;
    });
}

void toggleFold(Document& document)
{
    EditBuilder edit(document.graph());
    toggleFolds(edit, document.selection());
    if (edit.finish().empty())
        emit document.refused(Tr::tr("Nothing feeds only this node, so there is nothing to fold."));
    else
        document.apply(Tr::tr("Fold or unfold"), edit.finish());
}

void toggleAllFolds(Document& document)
{
    Graph next = document.graph();
    foldChains(next, Folds(next).isEmpty() ? 3 : INT_MAX);
    document.apply(Tr::tr("Fold or unfold"), difference(document.graph(), next));
}

void deleteSelection(Document& document)
{
    document.edit(Tr::tr("Delete"), [&](EditBuilder& edit) { edit.remove(document.selection()); });
}

void dissolveSelection(Document& document)
{
    document.edit(Tr::tr("Delete and reconnect"),
                  [&](EditBuilder& edit) { dissolve(edit, document.selection()); });
}

void groupSelection(Document& document)
{
    try {
        QString use;
        document.edit(Tr::tr("Make a subgraph"),
                      [&](EditBuilder& edit) { use = makeSubgraph(edit, document.selection()); });
        document.select({use});
    } catch (const Error& error) {
        emit document.refused(error.message());
    }
}

void duplicateSelection(Document& document)
{
    addCopies(document, Tr::tr("Duplicate"),
              excerpt(document.graph(), document.selection(), Follow::Wires), {32, 32});
}

void copySelection(const Document& document)
{
    QGuiApplication::clipboard()->setText(
        serialize(excerpt(document.graph(), document.selection())));
}

void paste(Document& document, QPointF at)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (isWholeGlsl(text)) {
        addGlsl(document, document.activeId(), text);
        return;
    }
    try {
        Graph nodes = parseGraph(text.toUtf8());
        placeMissing(nodes);
        addCopies(document, Tr::tr("Paste"), nodes, (at - extentOf(nodes).center()).toPoint());
    } catch (const Error& error) {
        emit document.refused(Tr::tr("The clipboard holds no nodes: %1.").arg(error.message()));
    }
}

void insertReadyPass(Document& document, ReadyPass kind)
{
    QString id;
    document.edit(Tr::tr("Add a pass"),
                  [&](EditBuilder& edit) { id = addReadyPass(edit, kind, document.selection()); });
    document.select({id});
}

void reorderStep(Document& document, const QString& step, const QString& before)
{
    EditBuilder edit(document.graph());
    moveStep(edit, step, before);
    try {
        Graph next = document.graph();
        Edit trial = edit.finish();
        exchange(next, trial);
        (void)sortedNodes(next); // A step that uses a repeat's index can't come before it.
        document.apply(Tr::tr("Reorder"), edit.finish());
    } catch (const Error& error) {
        emit document.refused(Tr::tr("Can't move the step there: %1.").arg(error.message()));
    }
}

void addReroutes(Document& document, const std::vector<Crossing>& crossings)
{
    std::map<std::pair<QString, QString>, std::pair<std::vector<Link>, QPointF>> bundles;
    for (const auto& [link, at] : crossings) {
        if (findInput(document.graph(), *document.graph().find(link.node), link.port)->wire ==
            Wire::Input)
            continue;
        auto& [links, sum] = bundles[{link.source.node, link.source.port}];
        links.push_back(link);
        sum += at;
    }
    QStringList ids;
    document.edit(Tr::tr("Add reroutes"), [&](EditBuilder& edit) {
        for (const auto& [source, bundle] : bundles) {
            const auto& [links, sum] = bundle;
            const QPointF half =
                QRectF({}, NodeShape::rerouteSize(kindGiven(edit.graph(), links.front().source)))
                    .center();
            ids << reroute(edit, links, (sum / static_cast<double>(links.size()) - half).toPoint());
        }
    });
    document.select(ids);
}

} // namespace frisket
