#include "canvas/canvas_actions.h"

#include "base/tr.h"
#include "canvas/canvas.h"
#include "graph/subgraphs.h"

#include <QMenu>

namespace frisket {
namespace {

class ActionMaker {
public:
    explicit ActionMaker(Canvas& canvas) : m_canvas(canvas) {}

    /// `keys` are separated by "; ".
    QAction* add(QMenu& menu, const QString& text, const char* keys, std::function<void()> run)
    {
        auto* action = new QAction(text, &m_canvas);
        action->setShortcuts(QKeySequence::listFromString(keys));
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(action, &QAction::triggered, &m_canvas, std::move(run));
        m_canvas.addAction(action);
        menu.addAction(action);
        return action;
    }

    /// An action that needs a selection, and is offered by a right click on one.
    void addForSelection(QMenu& menu, const QString& text, const char* keys,
                         std::function<void()> run)
    {
        QAction* action = add(menu, text, keys, std::move(run));
        action->setProperty("onSelection", true);
        action->setEnabled(false);
        Document& document = m_canvas.document();
        QObject::connect(&document, &Document::selectionChanged, action, [action, &document] {
            action->setEnabled(!document.selection().empty());
        });
    }

private:
    Canvas& m_canvas;
};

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

} // namespace

void addCanvasActions(Canvas& canvas, QMenu& edit, QMenu& node, QMenu& view)
{
    Document& document = canvas.document();
    ActionMaker make(canvas);
    make.add(edit, Tr::tr("Select &All"), "Ctrl+A; A", [&] { selectAll(document); });
    make.add(node, Tr::tr("&Add…"), "Shift+A; Space",
             [&] { canvas.openAddMenu(canvas.cursorPoint()); });
    make.addForSelection(node, Tr::tr("&Mute or Unmute"), "M", [&] { toggleMute(document); });
    make.addForSelection(node, Tr::tr("&Delete"), "Del; X; Backspace", [&] {
        document.edit(Tr::tr("Delete"), [&](EditBuilder& e) { e.remove(document.selection()); });
    });
    make.addForSelection(node, Tr::tr("Make &Subgraph"), "Ctrl+G",
                         [&] { groupSelection(document); });
    make.add(view, Tr::tr("Frame &All"), "Home", [&] { canvas.frame(); });
    make.addForSelection(view, Tr::tr("&Frame Selection"), "F; .",
                         [&] { canvas.frame(document.selection()); });
}

} // namespace frisket
