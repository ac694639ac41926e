#include "canvas/canvas_actions.h"

#include "base/tr.h"
#include "canvas/canvas.h"
#include "canvas/node_commands.h"
#include "canvas/search_menu.h"
#include "theme/theme.h"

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

void openFinder(Canvas& canvas)
{
    std::vector<SearchMenu::Entry> entries;
    for (const NodeShape& node : canvas.diagram().nodes()) {
        const QString about = node.type->title + ' ' + node.id + '\n' + node.lines.join('\n');
        entries.push_back(
            {node.title, about, about, Theme::header(*node.type), [&canvas, id = node.id] {
                 canvas.document().select({id});
                 canvas.frame(canvas.document().selection());
             }});
    }
    (new SearchMenu(Tr::tr("Type to find a node in the graph"), entries, &canvas))
        ->popup(canvas.toGlobal(canvas.cursorPoint()));
}

} // namespace

void addCanvasActions(Canvas& canvas, QMenu& edit, QMenu& node, QMenu& view)
{
    Document& document = canvas.document();
    ActionMaker make(canvas);
    make.addForSelection(edit, Tr::tr("Cu&t"), "Ctrl+X", [&] {
        copySelection(document);
        deleteSelection(document);
    });
    make.addForSelection(edit, Tr::tr("&Copy"), "Ctrl+C", [&] { copySelection(document); });
    make.add(edit, Tr::tr("&Paste"), "Ctrl+V", [&] { paste(document, canvas.cursorPoint()); });
    make.add(edit, Tr::tr("&Find…"), "Ctrl+F", [&] { openFinder(canvas); });
    make.add(edit, Tr::tr("Select &All"), "Ctrl+A; A", [&] { selectAll(document); });
    make.add(node, Tr::tr("&Add…"), "Shift+A; Space",
             [&] { canvas.openAddMenu(canvas.cursorPoint()); });
    make.addForSelection(node, Tr::tr("&Mute or Unmute"), "M", [&] { toggleMute(document); });
    make.addForSelection(node, Tr::tr("D&uplicate"), "Shift+D; Ctrl+D",
                         [&] { duplicateSelection(document); });
    make.addForSelection(node, Tr::tr("&Delete"), "Del; X; Backspace",
                         [&] { deleteSelection(document); });
    make.addForSelection(node, Tr::tr("Delete and &Reconnect"), "Ctrl+Del; Shift+X",
                         [&] { dissolveSelection(document); });
    make.addForSelection(node, Tr::tr("Make &Subgraph"), "Ctrl+G",
                         [&] { groupSelection(document); });
    make.add(node, Tr::tr("&Lay Out All"), "Ctrl+L", [&] {
        arrangeAll(document);
        canvas.frame();
    });
    make.add(view, Tr::tr("Frame &All"), "Home", [&] { canvas.frame(); });
    make.addForSelection(view, Tr::tr("&Frame Selection"), "F; .",
                         [&] { canvas.frame(document.selection()); });
}

} // namespace frisket
