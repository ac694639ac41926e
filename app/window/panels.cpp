#include "window/panels.h"

#include "base/tr.h"
#include "canvas/canvas.h"
#include "graph/task.h"
#include "nodes/catalogue.h"
#include "panels/changes_panel.h"
#include "panels/code_dock.h"
#include "panels/code_panel.h"
#include "panels/glsl_panel.h"
#include "panels/history_panel.h"
#include "panels/inspector.h"
#include "panels/listing_panel.h"
#include "panels/parts_panel.h"
#include "panels/problems_panel.h"
#include "panels/scene_panel.h"
#include "panels/state_panel.h"
#include "panels/step_card.h"
#include "panels/timeline.h"
#include "theme/theme.h"
#include "viewport/picture_panel.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace frisket {
namespace {

QWidget* noOpenGlNotice()
{
    const QString text =
        Tr::tr("The picture needs OpenGL 3.3, which this system doesn't offer. Install "
               "a graphics driver, or Mesa's software renderer. Editing, saving and "
               "exporting still work.");
    qWarning().noquote() << text;
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(20);
    return label;
}

void bringUp(QDockWidget* dock)
{
    dock->show();
    dock->raise();
}

/// For a panel that is worked in, and not only looked at.
void bringUpTall(QMainWindow& window, QDockWidget* dock)
{
    bringUp(dock);
    if (const int wanted = window.height() * 42 / 100;
        !dock->isFloating() && dock->height() < wanted)
        window.resizeDocks({dock}, {wanted}, Qt::Vertical);
}

/// The panel may be behind another, so the status bar has the count too.
void countProblems(QMainWindow& window, QDockWidget* dock, Analyst& analyst,
                   const Document& document)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setText(Tr::tr("Checking…"));
    button->setAccessibleName(Tr::tr("Show the problems"));
    window.statusBar()->addPermanentWidget(button);
    QObject::connect(button, &QToolButton::clicked, dock, [dock] { bringUp(dock); });
    const auto count = [dock, button, &analyst, &document] {
        const std::vector<Diagnostic>& all = analyst.analysis().findings;
        const auto problems =
            std::ssize(all) - std::ranges::count(all, Severity::Note, &Diagnostic::severity);
        dock->setWindowTitle(problems > 0 ? Tr::tr("Problems (%1)").arg(problems)
                                          : Tr::tr("Problems"));
        // In an exercise, finding it is the point.
        const QString code =
            problems > 0 && offersFixes(document.graph()) ? ": " + all.front().code : QString();
        button->setText(problems > 0
                            ? Theme::sign(all.front().severity) + ' ' + dock->windowTitle() + code
                            : Tr::tr("No problems"));
        button->setStyleSheet(problems > 0 ? "color: " + theme().of(all.front().severity).name()
                                           : "");
    };
    QObject::connect(&analyst, &Analyst::analysed, dock, count);
    onThemeChange(dock, count);
}

} // namespace

void addPanels(QMainWindow& window, QMenu& menu, Canvas& canvas, Debugger& debugger,
               Analyst& analyst)
{
    const auto dock = [&](const char* name, const QString& title, QWidget* panel) {
        auto* made = new QDockWidget(title, &window);
        made->setProperty("turn", window.findChildren<QDockWidget*>().size());
        made->setObjectName(name);
        made->setWidget(panel);
        menu.addAction(made->toggleViewAction());
        return made;
    };
    Document& document = debugger.document();
    PicturePanel* picturePanel = Viewport::isSupported() ? new PicturePanel(debugger) : nullptr;
    dock("picture", Tr::tr("Picture"), picturePanel ? picturePanel : noOpenGlNotice());
    dock("timeline", Tr::tr("Steps"), new Timeline(debugger, analyst));
    auto* form = new Inspector(debugger, analyst);
    QDockWidget* inspector = dock("inspector", Tr::tr("Inspector"), form);
    dock("scene", Tr::tr("Scene"), new ScenePanel(document));

    dock("step", Tr::tr("Current Step"), new StepCard(debugger));
    auto* parts = new PartsPanel(debugger);
    dock("parts", Tr::tr("Parts"), parts);
    QObject::connect(parts, &PartsPanel::effectWanted, window.findChild<QAction*>("applyEffect"),
                     &QAction::trigger);

    auto* codePanel = new CodePanel(document);
    QObject::connect(codePanel, &CodePanel::nodePicked, &canvas, &Canvas::reveal);
    QObject::connect(codePanel, &CodePanel::done, &window, [&window](const QString& message) {
        window.statusBar()->showMessage(message, 10'000);
    });
    dock("code", Tr::tr("Code"), withCodeControls(codePanel));
    auto* problemsPanel = new ProblemsPanel(debugger, analyst);
    QDockWidget* problems = dock("problems", Tr::tr("Problems"), problemsPanel);
    countProblems(window, problems, analyst, document);

    auto* glslPanel = new GlslPanel(document, analyst);
    QDockWidget* glsl = dock("glsl", "GLSL", glslPanel);
    const auto editStage = [&window, glsl, glslPanel](const QString& stage) {
        bringUpTall(window, glsl);
        glslPanel->showStage(stage);
    };
    QObject::connect(form, &Inspector::stageWanted, glsl, editStage);
    QObject::connect(&canvas, &Canvas::inspectorWanted, form,
                     [&document, inspector, form, editStage](const QString& field) {
                         const Node* node = document.activeNode();
                         const Parameter* parameter =
                             node ? typeOf(*node).findParameter(field) : nullptr;
                         bringUp(inspector);
                         if (parameter && parameter->kind == Parameter::Kind::Code)
                             editStage(field);
                         else
                             form->focusOn(field);
                     });
    QObject::connect(problemsPanel, &ProblemsPanel::findingChosen, glsl,
                     [&window, glsl, glslPanel](const QString& what) {
                         if (!namesGlslLine(what))
                             return;
                         bringUpTall(window, glsl);
                         glslPanel->showPlaceOf(what);
                     });

    auto* listingPanel = new ListingPanel(document, analyst);
    QDockWidget* listing = dock("listing", Tr::tr("Listing"), listingPanel);
    QObject::connect(listingPanel, &ListingPanel::nodePicked, &canvas, &Canvas::reveal);
    QObject::connect(problemsPanel, &ProblemsPanel::lineWanted, listing,
                     [listing, listingPanel](int line) {
                         bringUp(listing);
                         listingPanel->showLine(line);
                     });
    QDockWidget* changes = dock("changes", Tr::tr("Changes"), new ChangesPanel(analyst));
    QObject::connect(&document, &Document::wasReset, listing,
                     [listing, problems, changes, &document] {
                         changes->setVisible(document.graph().scene.capture.has_value());
                         listing->setVisible(!document.graph().scene.listing.isEmpty());
                         if (!listing->isHidden()) {
                             bringUp(listing);
                             bringUp(problems);
                         }
                     });

    if (picturePanel) {
        Viewport& viewport = picturePanel->viewport();
        auto* state = new StatePanel(debugger, viewport);
        auto* history = new HistoryPanel(debugger, viewport);
        QObject::connect(dock("state", Tr::tr("State"), state), &QDockWidget::visibilityChanged,
                         state, &StatePanel::setActive);
        QDockWidget* pixel = dock("pixel", Tr::tr("Pixel"), history);
        QObject::connect(pixel, &QDockWidget::visibilityChanged, history, &HistoryPanel::setActive);
        QObject::connect(&debugger, &Debugger::pixelChanged, pixel, [pixel, &viewport] {
            if (viewport.pickedPixel())
                bringUp(pixel);
        });
    }
}

void focusNextPanel(QMainWindow& window)
{
    QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
    // Raising a dock changes its place among the children.
    std::ranges::sort(docks, {},
                      [](const QDockWidget* dock) { return dock->property("turn").toInt(); });
    auto next = std::ranges::find_if(docks, [](const QDockWidget* dock) {
        return dock->isAncestorOf(QApplication::focusWidget());
    });
    next = next == docks.end() ? docks.begin() : next + 1;
    QWidget* panel = next == docks.end() ? window.centralWidget() : (*next)->widget();
    if (next != docks.end())
        bringUp(*next);
    panel->activateWindow();
    panel->setFocus(Qt::TabFocusReason);
}

} // namespace frisket
