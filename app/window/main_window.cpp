#include "window/main_window.h"

#include "base/language.h"
#include "canvas/canvas.h"
#include "canvas/canvas_actions.h"
#include "canvas/diagram_item.h"
#include "canvas/search_menu.h"
#include "document/recovery.h"
#include "graph/file.h"
#include "panels/code_panel.h"
#include "panels/course_panel.h"
#include "window/course_menu.h"
#include "window/dialogs.h"
#include "window/file_menu.h"
#include "window/help_menu.h"
#include "window/layouts.h"
#include "window/look_menu.h"
#include "window/manual.h"
#include "window/panels.h"
#include "window/reloader.h"
#include "window/tool_bar.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace frisket {

namespace {

void listCommands(const QMenu& menu, const QString& prefix, std::vector<SearchMenu::Entry>& entries)
{
    static const QRegularExpression mnemonic("&(.)");
    for (QAction* action : menu.actions()) {
        if (action->menu())
            listCommands(*action->menu(), action->iconText() + ": ", entries);
        else if (action->isEnabled() && !action->isSeparator())
            entries.push_back({prefix + action->text().replace(mnemonic, "\\1").remove(u'…'),
                               menu.menuAction()->iconText(),
                               action->shortcut().toString(QKeySequence::NativeText),
                               {},
                               [action] { action->trigger(); }});
    }
}

} // namespace

MainWindow::MainWindow() : m_recovery(new Recovery(m_document, this))
{
    setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
    resize(QSize(1920, 1080).boundedTo(screen()->availableSize() - QSize(0, 32)));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    build();

    const auto say = [this](const QString& message) { emit m_fileMenu->done(message); };
    connect(&m_document, &Document::fileChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::sceneChanged, this, &MainWindow::updateTitle);
    connect(m_recovery, &Recovery::failed, this, say);
    connect(new Reloader(m_document, this), &Reloader::done, this, say);
    m_document.resetToBuiltIn(loadGraph(":/effects/floor-reflection.frisket"));
}

MainWindow::~MainWindow()
{
    // The panels hold the document, so they must go before it does.
    m_document.disconnect();
    m_debugger.disconnect();
    tearDown();
    delete m_recovery;
    delete findChild<Reloader*>();
}

void MainWindow::build()
{
    setCentralWidget(m_canvas = new Canvas(m_document));
    m_fileMenu = new FileMenu(m_debugger, this);
    QToolBar* tools = addToolBar(tr("Toolbar"));
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    QMenu& view = addMenus();
    QMenu* panels = view.addMenu(tr("Panels"));
    panels->addAction(tools->toggleViewAction());
    addPanels(*this, *panels, *m_canvas, m_debugger, m_analyst);
    addCourse(*this, *panels, m_debugger, [this] { return m_fileMenu->mayDiscard(); });
    addHelpMenu(*this, m_document);
    m_layouts = new Layouts(*this, view, m_document);

    connect(&m_debugger, &Debugger::nodeWanted, m_canvas, &Canvas::reveal);
    connect(&m_debugger, &Debugger::liveChanged, m_canvas,
            [this] { m_canvas->showLive(m_debugger.live()); });
    connect(&m_analyst, &Analyst::analysed, m_canvas,
            [this] { m_canvas->item().setFindings(m_analyst.analysis().findings); });
    connect(m_fileMenu, &FileMenu::done, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
    fillToolBar(*this);
    // In a window that is up, the docks would take the room of what is not yet shown.
    for (QWidget* part : std::array<QWidget*, 4>{m_canvas, tools, menuBar(), statusBar()})
        part->show();
    m_layouts->load();
    m_canvas->showLive(m_debugger.live());
    m_canvas->setFocus();
}

void MainWindow::tearDown()
{
    delete m_layouts;
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->blockSignals(true);
        dock->hide(); // Or a panel hears of the mouse's leaving when it is half destroyed.
    }
    qDeleteAll(findChildren<QDockWidget*>());
    delete findChild<Manual*>();
    delete findChild<QToolBar*>();
    delete m_canvas;
    delete m_fileMenu;
    delete menuBar();
    delete statusBar();
}

void MainWindow::changeLanguage()
{
    commitTyping();
    m_layouts->present(false);
    m_layouts->save();
    const auto lesson = findChild<CoursePanel*>()->place();
    const QString target = findChild<CodePanel*>()->target().name;
    const auto [centre, zoom] = std::pair(m_canvas->centre(), m_canvas->zoom());
    tearDown();
    installLanguage(QSettings().value(languageKey).toString());
    m_document.showAfresh(); // For the panels to start from.
    build();
    m_document.showAfresh(); // For those that wait for a signal.
    m_canvas->lookAt(centre, zoom);
    findChild<CodePanel*>()->setTarget(target);
    findChild<CoursePanel*>()->resume(lesson);
}

void MainWindow::offerRecovery()
{
    m_fileMenu->offerRecovery(*m_recovery);
}

void MainWindow::openCommandPalette()
{
    std::vector<SearchMenu::Entry> entries;
    for (const QAction* menu : menuBar()->actions())
        listCommands(*menu->menu(), {}, entries);
    (new SearchMenu(tr("Type to find a command"), entries, this))
        ->popup(mapToGlobal(QPoint(width() / 4, 40)));
}

QMenu& MainWindow::addMenus()
{
    menuBar()->addMenu(m_fileMenu);
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(edit, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = m_document.undoStack().createRedoAction(edit, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addActions({undo, redo});
    edit->addAction(tr("Co&mmands…"), this, &MainWindow::openCommandPalette)
        ->setShortcuts(QKeySequence::listFromString("F3; Ctrl+Shift+P"));
    edit->addAction(tr("Paste &GL Code"), QKeySequence("Ctrl+Shift+V"), m_fileMenu,
                    &FileMenu::pasteCode);
    edit->addSeparator();
    QMenu* node = menuBar()->addMenu(tr("&Node"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    addCanvasActions(*m_canvas, *edit, *node, *view);
    view->addSeparator();
    // Later, as the menu that asks for it goes too.
    addLookActions(*view, m_debugger, [this] {
        QMetaObject::invokeMethod(this, &MainWindow::changeLanguage, Qt::QueuedConnection);
    });
    view->addAction(tr("&Next Panel"), QKeySequence("F6"), this, [this] { focusNextPanel(*this); });
    QAction* bits = view->addAction(tr("Stencil &Buffer"), this, [this](bool on) {
        m_document.edit(tr("Change stencil buffer"),
                        [on](EditBuilder& change) { change.scene().stencilBits = on ? 8 : 0; });
    });
    bits->setCheckable(true);
    bits->setShortcut(QKeySequence("Ctrl+B"));
    connect(&m_document, &Document::sceneChanged, bits,
            [this, bits] { bits->setChecked(m_document.graph().scene.stencilBits > 0); });
    view->addSeparator();
    return *view;
}

void MainWindow::updateTitle()
{
    const QString& title = m_document.shown().scene.title;
    QString name = !m_document.path().isEmpty() ? QFileInfo(m_document.path()).fileName()
                   : title.isEmpty()            ? tr("Untitled")
                                                : title;
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Frisket");
    setWindowModified(m_document.isModified());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls())
        takeLater(url.toLocalFile());
    event->acceptProposedAction();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // This is how macOS hands over a file that was double-clicked.
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    takeLater(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

// Later, so that a question doesn't hold up the program that the file came from.
void MainWindow::takeLater(const QString& path)
{
    QMetaObject::invokeMethod(
        this, [this, path] { m_fileMenu->take(path); }, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!findChild<CoursePanel*>()->mayLeave() || !m_fileMenu->mayDiscard()) {
        event->ignore();
        return;
    }
    QSettings().setValue("window/geometry", saveGeometry());
    m_layouts->save();
}

} // namespace frisket
