#include "window/course_menu.h"

#include "base/tr.h"
#include "panels/course_panel.h"
#include "theme/theme.h"
#include "window/assign_dialog.h"
#include "window/dialogs.h"
#include "window/grade_dialog.h"
#include "window/layouts.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>

namespace frisket {
namespace {

void pointToLessons(QMainWindow& window, QAction* lessons)
{
    static constexpr const char* key = "course/pointed";
    if (QSettings().value(key).toBool())
        return;
    auto* pointer = new QLabel(Tr::tr(
        "New to the stencil? <a href='start'>Start the lessons</a> · <a href='no'>No, thanks</a>"));
    pointer->setObjectName("pointer");
    pointer->setTextInteractionFlags(Qt::TextBrowserInteraction);
    window.statusBar()->addWidget(pointer);
    const auto dismiss = [pointer] {
        QSettings().setValue(key, true);
        pointer->deleteLater();
    };
    QObject::connect(lessons, &QAction::triggered, pointer, dismiss);
    QObject::connect(pointer, &QLabel::linkActivated, pointer, [=](const QString& link) {
        link == "start" ? lessons->trigger() : dismiss();
    });
}

} // namespace

void addCourse(QMainWindow& window, QMenu& viewMenu, Debugger& debugger,
               const std::function<bool()>& mayDiscard)
{
    auto* panel = new CoursePanel(debugger, mayDiscard);
    auto* dock = new QDockWidget(Tr::tr("Course"), &window);
    dock->setObjectName("course");
    dock->setWidget(panel);
    viewMenu.addAction(dock->toggleViewAction());
    const auto show = [&window, dock] {
        if (dock->isHidden() && !theme().isPresenting())
            window.findChild<Layouts*>()->choose(Layouts::Kind::Learn);
        dock->show();
    };
    QObject::connect(panel, &CoursePanel::wanted, dock, show);

    Document& document = debugger.document();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Course"));
    pointToLessons(window, menu->addAction(Tr::tr("&Lessons"), QKeySequence("F1"), dock, show));
    menu->addAction(Tr::tr("&Open Lesson…"), panel, [panel, &window] {
        const QString path =
            QFileDialog::getOpenFileName(&window, Tr::tr("Open"), {}, Tr::tr("Lessons (*.lesson)"));
        if (!path.isEmpty())
            attempt(&window, Tr::tr("Can't open the file"), [&] { panel->start(path); });
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("Make an &Assignment…"), &window, [&window, &document] {
        commitTyping();
        attempt(&window, Tr::tr("Can't make the assignment"), [&] {
            AssignDialog dialog(document.graph(), &window);
            if (dialog.exec() == QDialog::Accepted)
                window.statusBar()->showMessage(
                    Tr::tr(
                        "Hand out %1/students. Keep assignment.frisket, which holds the solution.")
                        .arg(dialog.folder()));
        });
    });
    menu->addAction(Tr::tr("&Grade a Folder…"), &window,
                    [&window, &document] { GradeDialog(document.path(), &window).exec(); });
}

} // namespace frisket
