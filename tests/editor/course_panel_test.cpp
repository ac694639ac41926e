#include "graph/file.h"
#include "panels/course_panel.h"
#include "panels/exercise_page.h"
#include "panels/func_table.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "theme/theme.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace frisket;
using namespace frisket::test;

class CoursePanelTest : public QObject {
    Q_OBJECT

    static void set(EditorDriver& editor, const QString& id, const QString& name,
                    const Value& value)
    {
        editor.document.edit("Edit",
                             [&](EditBuilder& edit) { edit.setParameter(id, name, value); });
    }

    static void openLesson(EditorDriver& editor, int row)
    {
        auto* list = editor.find<CoursePanel>().findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
    }

    /// How far the ink of a dock's title runs along its upright bar, in pixels.
    static int titleLength(QDockWidget& dock)
    {
        const QRect bar(0, 0, dock.widget()->x(), dock.height());
        const QImage titled = dock.grab(bar).toImage();
        const QString title = dock.windowTitle();
        dock.setWindowTitle(" ");
        const QImage blank = dock.grab(bar).toImage();
        dock.setWindowTitle(title);
        QRect ink;
        for (int y = 0; y < titled.height(); ++y) {
            if (const QRect row(0, y, titled.width(), 1); titled.copy(row) != blank.copy(row))
                ink |= row;
        }
        return ink.height();
    }

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void aFirstLaunchPointsToTheLessonsOnce()
    {
        {
            EditorDriver editor;
            QVERIFY(!editor.find<CoursePanel>().isVisible());
            emit editor.find<QLabel>("pointer").linkActivated("start");
            QVERIFY(editor.find<CoursePanel>().isVisible());
        }
        QVERIFY(!EditorDriver().window.findChild<QLabel*>("pointer"));
    }

    void aLessonIsCheckedStepByStepAndRemembered()
    {
        {
            EditorDriver editor;
            editor.press("F1");
            openLesson(editor, 2);
            VERIFY_CONTAINS(editor.find<FuncTable>().text(), "256 pass");
            editor.find<QPushButton>("check").click();
            VERIFY_CONTAINS(editor.find<QLabel>("verdict").text(), "differs from the goal");
            QVERIFY(editor.find<QCheckBox>("difference").isChecked() &&
                    !editor.find<QPushButton>("next").isEnabled());
            set(editor, "test", "func", QString("EQUAL"));
            set(editor, "test", "ref", 2.0);
            VERIFY_CONTAINS(editor.find<FuncTable>().text(), "1 pass: 2");
            editor.find<QPushButton>("check").click();
            editor.find<QPushButton>("next").click();

            editor.find<QPushButton>("hint").click();
            QVERIFY(!editor.find<QLabel>("hints").text().contains("LESS"));
            editor.find<QPushButton>("hint").click();
            VERIFY_CONTAINS(editor.find<QLabel>("hints").text(), "LESS");
            editor.find<QPushButton>("hint").click();
            editor.find<QPushButton>("check").click();
            QVERIFY(editor.find<QPushButton>("next").isEnabled());
        }
        EditorDriver editor;
        editor.press("F1");
        openLesson(editor, 2);
        VERIFY_CONTAINS(editor.find<QLabel>("title").text(), "(3/4)");
        editor.find<QPushButton>("choice0").click();
        QVERIFY(!editor.find<QPushButton>("next").isEnabled());
        editor.find<QPushButton>("choice1").click();
        QVERIFY(editor.find<QPushButton>("next").isEnabled());
    }

    void aStepWithoutHintsOffersItsAnswerByThatName()
    {
        EditorDriver editor;
        const ExercisePage page(editor.window.debugger(), "Step",
                                LessonStep{.text = "Reflect.", .solution = plainReflection()});
        QCOMPARE(page.findChild<QPushButton*>("hint")->text(), "Show the Answer");
    }

    void anAssignmentIsMadeSolvedAndGradedInTheWindow()
    {
        EditorDriver editor;
        editor.onDialog([&](QWidget& dialog) {
            dialog.findChild<QCheckBox*>()->setChecked(false);
            auto* types = dialog.findChild<QListWidget*>();
            types->findItems("Shader", Qt::MatchExactly).front()->setCheckState(Qt::Unchecked);
            EditorDriver::type(*dialog.findChild<QLineEdit*>("folder"), editor.folder.path());
        });
        editor.command("Make an Assignment");
        editor.document.open(editor.folder.filePath("students/starter.frisket"));
        QVERIFY(editor.find<CoursePanel>().isVisible());

        const Graph starter = editor.document.graph();
        set(editor, "ball", "specular", 0.0);
        editor.document.edit("Edit", [](EditBuilder& edit) { edit.remove({"floor"}); });
        editor.document.edit("Edit",
                             [](EditBuilder& edit) { edit.add({.id = {}, .type = "shader"}); });
        QVERIFY(editor.document.graph() == starter);
        editor.settle();
        QVERIFY(editor.window.analyst().analysis().findings.front().fix);
        QVERIFY(!editor.window.findChild<QPushButton*>("unreachable"));

        Graph answer = plainReflection();
        answer.scene = starter.scene;
        editor.document.apply("Edit", difference(starter, answer));
        editor.find<QPushButton>("check").click();
        VERIFY_CONTAINS(editor.find<QLabel>("verdict").text(), "Every goal picture matches");
        editor.document.save(editor.folder.filePath("students/mine.frisket"));

        editor.onDialog([&](QWidget& dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            dialog.findChild<QLineEdit*>("assignment")
                ->setText(editor.folder.filePath("assignment.frisket"));
            dialog.findChild<QLineEdit*>("output")->setText(editor.folder.filePath("marks"));
            EditorDriver::type(*dialog.findChild<QLineEdit*>("folder"),
                               editor.folder.filePath("students"));
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPushButton*>("report")->isEnabled(),
                                     120'000);
            QCOMPARE(dialog.findChild<QTreeWidget*>()->topLevelItem(0)->text(1), "100");
        });
        editor.command("Grade a Folder");
        QVERIFY(QFile::exists(editor.folder.filePath("marks/marks.csv")));
    }
};

QTEST_MAIN(CoursePanelTest)
#include "course_panel_test.moc"
