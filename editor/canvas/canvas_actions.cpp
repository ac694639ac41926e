#include "canvas/canvas_actions.h"

#include "base/tr.h"
#include "canvas/canvas.h"
#include "canvas/inline_editors.h"
#include "canvas/keyboard.h"
#include "canvas/minimap.h"
#include "canvas/node_commands.h"
#include "canvas/placement.h"

#include <QMenu>
#include <QSettings>

namespace frisket {

namespace {

/// Puts the canvas's commands into one menu.
class ActionMaker {
public:
    ActionMaker(Canvas& canvas, QMenu& menu) : m_canvas(canvas), m_menu(menu) {}

    /// `keys` are separated by "; ".
    QAction* add(const QString& text, const QString& keys, std::function<void()> run)
    {
        auto* action = new QAction(text, &m_canvas);
        action->setShortcuts(QKeySequence::listFromString(keys));
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(action, &QAction::triggered, &m_canvas, std::move(run));
        m_canvas.addAction(action);
        m_menu.addAction(action);
        return action;
    }

    QAction* addForSelection(const QString& text, const QString& keys, std::function<void()> run)
    {
        QAction* action = add(text, keys, std::move(run));
        action->setEnabled(false);
        Document& document = m_canvas.document();
        QObject::connect(&document, &Document::selectionChanged, action, [action, &document] {
            action->setEnabled(!document.selection().empty());
        });
        return action;
    }

    /// One that a right click on a node offers too.
    void addForNode(const QString& text, const QString& keys, std::function<void()> run)
    {
        addForSelection(text, keys, std::move(run))->setProperty("onNode", true);
    }

    /// A switch that is remembered under `key`.
    void addSetting(const QString& text, const QString& key, bool initial,
                    const std::function<void(bool)>& apply)
    {
        QAction* action = m_menu.addAction(text, &m_canvas, [key, apply](bool on) {
            QSettings().setValue(key, on);
            apply(on);
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(key, initial).toBool());
        apply(action->isChecked());
    }

private:
    Canvas& m_canvas;
    QMenu& m_menu;
};

void addEditActions(Canvas& canvas, QMenu& menu)
{
    Document& document = canvas.document();
    ActionMaker make(canvas, menu);
    make.addForNode(Tr::tr("Cu&t"), "Ctrl+X", [&] {
        copySelection(document);
        deleteSelection(document);
    });
    make.addForNode(Tr::tr("&Copy"), "Ctrl+C", [&] { copySelection(document); });
    make.add(Tr::tr("&Paste"), "Ctrl+V", [&] { paste(document, canvas.cursorPoint()); });
    make.addForNode(Tr::tr("&Duplicate"), "Ctrl+D", [&] { duplicateSelection(document); });
    make.addForSelection(Tr::tr("Duplicate and Mo&ve"), "Shift+D", [&] {
        duplicateSelection(document);
        canvas.grabSelection();
    });
    make.addForNode(Tr::tr("De&lete"), "Del; X; Backspace", [&] { deleteSelection(document); });
    make.addForNode(Tr::tr("Delete and Rec&onnect"), "Ctrl+Del; Shift+X",
                    [&] { dissolveSelection(document); });
    menu.addSeparator();
    make.add(Tr::tr("&Find…"), "Ctrl+F", [&] { openFinder(canvas); });
    make.add(Tr::tr("Select &All"), "Ctrl+A; A", [&] { selectAll(document); });
    make.add(Tr::tr("Select &None"), "Ctrl+Shift+A", [&] { document.select({}); });
}

void addNodeActions(Canvas& canvas, QMenu& menu)
{
    Document& document = canvas.document();
    ActionMaker make(canvas, menu);
    make.add(Tr::tr("&Add…"), "Shift+A; Space", [&] { canvas.openAddMenu(canvas.cursorPoint()); })
        ->setObjectName("addNode");
    int digit = 0;
    for (const ReadyPass kind : readyPasses) {
        const SearchMenu::Entry entry = readyPassEntry(canvas, kind);
        make.add(entry.title, QString::number(++digit), entry.choose);
    }
    menu.addSeparator();
    make.addForNode(Tr::tr("&Insert Before…"), "I", [&] { openInsertMenu(canvas); });
    make.addForNode(Tr::tr("&Connect…"), "J", [&] { openConnectMenu(canvas); });
    make.addForNode(Tr::tr("&Disconnect…"), "Shift+J", [&] { openDisconnectMenu(canvas); });
    menu.addSeparator();
    make.addForSelection(Tr::tr("&Edit in the Inspector"), "Return; Enter",
                         [&] { emit canvas.inspectorWanted({}); });
    make.addForNode(Tr::tr("&Rename…"), "F2",
                    [&] { editLabel(canvas, document.activeNode()->id); });
    make.addForNode(Tr::tr("&Mute or Unmute"), "M", [&] { toggleMute(document); });
    make.addForNode(Tr::tr("C&ollapse or Expand"), "H", [&] { toggleCollapse(document); });
    make.addForNode(Tr::tr("Fold or &Unfold"), "U", [&] { toggleFold(document); });
    make.add(Tr::tr("Fold or Unfold All"), "Shift+U",
             [&] {
                 toggleAllFolds(document);
                 canvas.revealAll();
             })
        ->setObjectName("fold");
    make.addForNode(Tr::tr("Put in a &Frame"), "Ctrl+J", [&] { frameSelection(document); });
    make.addForNode(Tr::tr("Make &Subgraph"), "Ctrl+G", [&] { groupSelection(document); });
    menu.addSeparator();
    make.addForSelection(Tr::tr("Mo&ve"), "G", [&] { canvas.grabSelection(); });
    ActionMaker align(canvas, *menu.addMenu(Tr::tr("Ali&gn")));
    align.addForSelection(Tr::tr("&Left Edges"), "Shift+L",
                          [&] { alignSelection(document, Qt::LeftEdge); });
    align.addForSelection(Tr::tr("&Right Edges"), "Shift+R",
                          [&] { alignSelection(document, Qt::RightEdge); });
    align.addForSelection(Tr::tr("&Tops"), "Shift+T",
                          [&] { alignSelection(document, Qt::TopEdge); });
    align.addForSelection(Tr::tr("&Bottoms"), "Shift+B",
                          [&] { alignSelection(document, Qt::BottomEdge); });
    make.add(Tr::tr("&Lay Out All"), "Ctrl+L",
             [&] {
                 arrangeAll(document);
                 canvas.frame();
             })
        ->setObjectName("layOut");
    make.addSetting(Tr::tr("S&nap to the Grid"), "canvas/snap", false,
                    [&](bool on) { canvas.setSnaps(on); });
}

void addViewActions(Canvas& canvas, QMenu& menu)
{
    ActionMaker make(canvas, menu);
    make.add(Tr::tr("Frame &All"), "Home", [&] { canvas.frame(); });
    make.addForSelection(Tr::tr("&Frame Selection"), "F; .",
                         [&] { canvas.frame(canvas.document().selection()); });
    make.add(Tr::tr("Zoom &In"),
             "+; =", [&] { canvas.lookAt(canvas.centre(), canvas.zoom() * 1.2); });
    make.add(Tr::tr("Zoom &Out"), "-",
             [&] { canvas.lookAt(canvas.centre(), canvas.zoom() / 1.2); });
    make.addSetting(Tr::tr("&Minimap"), "canvas/minimap", true,
                    [&](bool on) { canvas.findChild<Minimap*>()->setWanted(on); });
}

} // namespace

void addCanvasActions(Canvas& canvas, QMenu& edit, QMenu& node, QMenu& view)
{
    addEditActions(canvas, edit);
    addNodeActions(canvas, node);
    addViewActions(canvas, view);
}

} // namespace frisket
