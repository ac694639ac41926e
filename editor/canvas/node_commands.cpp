#include "canvas/node_commands.h"

#include "base/tr.h"
#include "document/document.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "graph/subgraphs.h"
#include "graph/surgery.h"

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
    try {
        Graph nodes = parseGraph(QGuiApplication::clipboard()->text().toUtf8());
        placeMissing(nodes);
        addCopies(document, Tr::tr("Paste"), nodes, (at - extentOf(nodes).center()).toPoint());
    } catch (const Error& error) {
        emit document.refused(Tr::tr("The clipboard holds no nodes: %1.").arg(error.message()));
    }
}

void arrangeAll(Document& document)
{
    document.edit(Tr::tr("Lay out"), [&](EditBuilder& edit) {
        for (const auto& [id, place] : arrange(document.graph()))
            edit.node(id).at = place;
    });
}

} // namespace frisket
