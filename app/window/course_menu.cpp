#include "window/course_menu.h"

#include "base/tr.h"
#include "graph/file.h"
#include "panels/course_panel.h"
#include "theme/theme.h"
#include "window/assign_dialog.h"
#include "window/compare_dialog.h"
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

void addLessonActions(QMenu& menu, QMainWindow& window, CoursePanel& panel)
{
    const QString lessons = Tr::tr("Lessons (*.lesson)");
    menu.addAction(Tr::tr("&Open Lesson…"), &panel, [&panel, &window, lessons] {
        const QString path = QFileDialog::getOpenFileName(&window, Tr::tr("Open"), {}, lessons);
        if (!path.isEmpty())
            attempt(&window, Tr::tr("Can't open the file"), [&] { panel.start(path); });
    });
    menu.addAction(Tr::tr("&Write a Lesson…"), &panel, [&panel, &window, lessons] {
        const QString path = QFileDialog::getSaveFileName(
            &window, Tr::tr("A new lesson, or one to go on with"), "my.lesson", lessons, nullptr,
            QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            attempt(&window, Tr::tr("Can't open the file"), [&] {
                panel.record(QFileInfo(path).suffix().isEmpty() ? path + ".lesson" : path);
            });
    });
    menu.addAction(Tr::tr("&Hand In Progress…"), &panel, [&window] {
        const QString path =
            QFileDialog::getSaveFileName(&window, Tr::tr("Progress"), "progress.csv", "*.csv");
        if (!path.isEmpty())
            attempt(&window, Tr::tr("Can't save the file"),
                    [&] { CoursePanel::handInProgress(path); });
    });
}

void tellOf(QMainWindow& window, const AssignDialog& dialog)
{
    const Assigned& assigned = dialog.assigned();
    QMessageBox box(
        assigned.warning().isEmpty() ? QMessageBox::Information : QMessageBox::Warning,
        dialog.windowTitle(),
        (Tr::tr("Hand out %1/students. Keep assignment.frisket, which holds the solution.")
             .arg(dialog.folder()) +
         "\n\n" + assigned.warning())
            .trimmed(),
        QMessageBox::Ok, &window);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(Tr::tr("The details have what each typical mistake would score."));
    box.setDetailedText(assigned.table());
    box.exec();
}

void addAssignmentActions(QMenu& menu, QMainWindow& window, Document& document,
                          const std::function<bool()>& mayDiscard)
{
    QMenu* ready = menu.addMenu(Tr::tr("&Ready Assignments"));
    for (const QString& name : builtInAssignments()) {
        ready->addAction(name, &window, [&document, name, mayDiscard] {
            if (mayDiscard())
                document.resetToBuiltIn(loadGraph(fileOrAssignment(name)));
        });
    }
    menu.addAction(Tr::tr("Make an &Assignment…"), &window, [&window, &document] {
        commitTyping();
        attempt(&window, Tr::tr("Can't make the assignment"), [&] {
            AssignDialog dialog(document.graph(), &window);
            if (dialog.exec() == QDialog::Accepted)
                tellOf(window, dialog);
        });
    });
    menu.addAction(Tr::tr("&Grade a Class…"), &window,
                   [&window, &document] { GradeDialog(document.path(), &window).exec(); });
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

    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Course"));
    pointToLessons(window,
                   menu->addAction(Tr::tr("&Lessons"), QKeySequence("F1"), dock, [panel, show] {
                       panel->showLessons();
                       show();
                   }));
    addLessonActions(*menu, window, *panel);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Compare with a Goal…"), &window, [&window, &debugger] {
        commitTyping();
        const QString path = QFileDialog::getOpenFileName(
            &window, Tr::tr("The Goal"), {}, Tr::tr("Frisket graphs (*.frisket);;All files (*)"));
        if (!path.isEmpty())
            attempt(&window, Tr::tr("Can't compare"),
                    [&] { CompareDialog(debugger, path, &window).exec(); });
    });
    menu->addSeparator();
    addAssignmentActions(*menu, window, debugger.document(), mayDiscard);
}

} // namespace frisket
