#include "window/main_window.h"

#include "canvas/canvas.h"
#include "canvas/canvas_actions.h"
#include "code/code_panel.h"
#include "graph/file.h"
#include "inspector/inspector.h"
#include "inspector/scene_panel.h"
#include "viewport/viewport.h"
#include "window/file_menu.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace frisket {

MainWindow::MainWindow()
    : m_canvas(new Canvas(m_document)), m_fileMenu(new FileMenu(m_document, this))
{
    setCentralWidget(m_canvas);
    resize(QSize(1680, 980).boundedTo(screen()->availableSize() - QSize(8, 40)));
    addMenus();
    addDocks();
    restoreLayout();

    connect(&m_document, &Document::fileChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::sceneChanged, this, &MainWindow::updateTitle);
    connect(m_fileMenu, &FileMenu::done, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
    m_document.reset(loadGraph(":/effects/floor-reflection.frisket"));
    m_canvas->setFocus();
}

MainWindow::~MainWindow()
{
    // The panels hold the document, so they must go before it does.
    m_document.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_canvas;
}

void MainWindow::addMenus()
{
    menuBar()->addMenu(m_fileMenu);
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addActions({undo, redo});
    edit->addSeparator();
    QMenu* node = menuBar()->addMenu(tr("&Node"));
    m_viewMenu = menuBar()->addMenu(tr("&View"));
    addCanvasActions(*m_canvas, *edit, *node, *m_viewMenu);
    m_viewMenu->addSeparator();
}

void MainWindow::addDocks()
{
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    auto* codePanel = new CodePanel(m_document);
    connect(codePanel, &CodePanel::nodePicked, m_canvas, &Canvas::reveal);

    const auto right = Qt::RightDockWidgetArea;
    QDockWidget* picture = addDock("picture", tr("Picture"), makePicture(), right);
    QDockWidget* inspector =
        addDock("inspector", tr("Inspector"), new Inspector(m_document), right);
    tabifyDockWidget(inspector, addDock("scene", tr("Scene"), new ScenePanel(m_document), right));
    inspector->raise();
    QDockWidget* code = addDock("code", tr("Code"), codePanel, Qt::BottomDockWidgetArea);

    resizeDocks({picture}, {width() * 35 / 100}, Qt::Horizontal);
    resizeDocks({picture, inspector, code}, {height() / 2, height() / 2, height() / 4},
                Qt::Vertical);
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* panel,
                                 Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_viewMenu->addAction(dock->toggleViewAction());
    return dock;
}

QWidget* MainWindow::makePicture()
{
    if (Viewport::isSupported())
        return new Viewport(m_document);
    const QString text =
        tr("The picture needs OpenGL 3.3, which this system doesn't offer. Install "
           "a graphics driver, or Mesa's software renderer. Editing, saving and "
           "exporting still work.");
    qWarning().noquote() << text;
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(20);
    return label;
}

void MainWindow::restoreLayout()
{
    m_viewMenu->addSeparator();
    m_viewMenu->addAction(tr("&Reset Panels"), this,
                          [this, standard = saveState()] { restoreState(standard); });
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/state").toByteArray());
}

void MainWindow::updateTitle()
{
    const QString& title = m_document.graph().scene.title;
    QString name = !m_document.path().isEmpty() ? QFileInfo(m_document.path()).fileName()
                   : title.isEmpty()            ? tr("Untitled")
                                                : title;
    setWindowTitle(name.replace("[*]", "[*][*]") + " [*]– Frisket");
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_fileMenu->mayDiscard()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
}

} // namespace frisket
