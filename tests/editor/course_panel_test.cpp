#include "base/language.h"
#include "graph/file.h"
#include "panels/course_panel.h"
#include "panels/exercise_page.h"
#include "panels/func_table.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "window/compare_dialog.h"
#include "window/look_menu.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>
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
            VERIFY_CONTAINS(editor.find<QLabel>("verdict").text(),
                            "passed; in the goal it failed the stencil test");
            QVERIFY(editor.find<QCheckBox>("difference").isChecked());
            QCOMPARE(editor.find<QPushButton>("next").text(), "Skip");
            set(editor, "test", "func", QString("NOTEQUAL"));
            set(editor, "test", "mask", 1.0);
            VERIFY_CONTAINS(editor.find<FuncTable>().text(), "128 pass: 1, 3, 5, 7, 9, 11, …, 255");
            set(editor, "test", "mask", 255.0);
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
            QCOMPARE(editor.find<QPushButton>("next").text(), "Next");
        }
        EditorDriver editor;
        editor.press("F1");
        openLesson(editor, 2);
        VERIFY_CONTAINS(editor.find<QLabel>("title").text(), "2. Func, ref and mask (3/4)");
        editor.find<QPushButton>("choice1").click();
        QCOMPARE(editor.find<QPushButton>("next").text(), "Skip");
        editor.find<QPushButton>("choice0").click();
        QCOMPARE(editor.find<QPushButton>("next").text(), "Next");

        CoursePanel::handInProgress(editor.folder.filePath("progress.csv"));
        VERIFY_CONTAINS(QString(readFile(editor.folder.filePath("progress.csv"), 1))
                            .remove("\"2. Func, ref and mask\","),
                        "1,1,passed\r\n2,0,answer shown\r\n3,0,wrong at first\r\n4,0,not done\r\n");
    }

    void aPuzzlesFaultIsNotNamedInTheStatusBar()
    {
        EditorDriver editor;
        editor.find<CoursePanel>().start(":/lessons/24-never-passes.lesson");
        QVERIFY(editor.codes().contains("never-passes"));
        VERIFY_CONTAINS(editor.window.statusBar()->findChild<QToolButton*>()->text(),
                        QRegularExpression(R"(Problems \(\d\)$)"));
    }

    void aLessonIsRecordedAndThenTaken()
    {
        EditorDriver editor;
        const QString path = editor.folder.filePath("mine.lesson");
        const auto record = [&](const QString& kind, const QString& text) {
            editor.choose("stepKind", kind);
            editor.find<QPlainTextEdit>("stepText").insertPlainText(text);
            editor.find<QPushButton>("record").click();
            return editor.find<QLabel>("status").text();
        };
        editor.find<CoursePanel>().record(path);
        editor.find<QPushButton>("snapshot").click();
        VERIFY_CONTAINS(record("Reading", "A **mirror**. <b>x</b>"), "Saved");
        editor.document.edit({}, [](EditBuilder& edit) { edit.node("onFloor").muted = true; });
        editor.find<QPushButton>("startHere").click();
        VERIFY_CONTAINS(record("An edit", "Keep it on the floor."), "would pass as it starts");
        editor.document.undoStack().undo();
        VERIFY_CONTAINS(record("An edit", {}), "Saved");
        editor.find<QPlainTextEdit>("choices").setPlainText("Depth\n* Stencil & more");
        VERIFY_CONTAINS(record("A question", "Which test?"), "Saved");

        editor.onDialog([](QWidget& box) {
            static_cast<QMessageBox&>(box).button(QMessageBox::Discard)->click();
        });
        editor.document.edit({}, [](EditBuilder& edit) { edit.node("flip").muted = true; });
        editor.find<CoursePanel>().start(path);
        const QLabel& text = editor.find<QLabel>("text");
        VERIFY_CONTAINS(text.text(),
                        QRegularExpression("<img.*font-weight:700[^>]*>mirror.*&lt;b&gt;",
                                           QRegularExpression::DotMatchesEverythingOption));
        QVERIFY(text.heightForWidth(280) > 192);
        editor.find<QPushButton>("next").click();
        QVERIFY(editor.node("onFloor").muted);
        editor.document.edit({}, [](EditBuilder& edit) { edit.node("onFloor").muted = false; });
        editor.find<QPushButton>("check").click();
        VERIFY_CONTAINS(editor.find<QLabel>("verdict").text(), "That's right");
        editor.find<QPushButton>("next").click();
        editor.find<QPushButton>("choice1").click();
        VERIFY_CONTAINS(editor.find<QLabel>("verdict").text(), "That's right");
    }

    void aStepThatIsHalfWrittenOutlastsAChangeOfLanguage()
    {
        const auto english = qScopeGuard([] {
            QSettings().remove(languageKey);
            installLanguage("en");
        });
        EditorDriver editor;
        const QString path = editor.folder.filePath("mine.lesson");
        editor.find<CoursePanel>().record(path);
        editor.document.edit({}, [](EditBuilder& edit) { edit.node("onFloor").muted = true; });
        editor.find<QLineEdit>("lessonTitle").setText("Spills");
        editor.find<QPlainTextEdit>("stepText").setPlainText("Let it spill.");
        editor.find<QPlainTextEdit>("stepHints").setPlainText("Mute a node.");
        editor.command("Language: Espa");
        QTRY_COMPARE(editor.find<QComboBox>("stepKind").itemText(1), "Lectura");
        editor.find<QPushButton>("record").click();

        const Lesson lesson = loadLesson(path);
        QCOMPARE(lesson.title, "Spills");
        const LessonStep& step = lesson.steps.at(0);
        QCOMPARE(step.text, "Let it spill.");
        QCOMPARE(step.hints, QStringList{"Mute a node."});
        QVERIFY(!step.start.nodes.at("onFloor").muted);
        QVERIFY(step.solution.nodes.at("onFloor").muted);
    }

    void textThatIsInNoStepIsNotLostUnasked()
    {
        EditorDriver editor;
        auto& panel = editor.find<CoursePanel>();
        panel.record(editor.folder.filePath("mine.lesson"));
        const QPointer text = &editor.find<QPlainTextEdit>("stepText");
        text->setPlainText("Look at the floor.");
        for (const auto& leave : std::initializer_list<std::function<void()>>{
                 [&] { editor.find<QPushButton>("list").click(); },
                 [&] { panel.start(builtInLessons().front()); },
                 [&] { panel.record(editor.folder.filePath("other.lesson")); },
                 [&] { editor.window.close(); }}) {
            QString asked;
            editor.answerMessage(QMessageBox::Cancel, &asked);
            leave();
            VERIFY_CONTAINS(asked, "in no step");
            QVERIFY(text && text->isVisible());
        }

        editor.choose("stepKind", "Reading");
        editor.find<QPushButton>("record").click();
        panel.findChild<QListWidget*>()->setCurrentRow(0);
        QCOMPARE(text->toPlainText(), "Look at the floor.");
        editor.find<QPushButton>("list").click();
        QTRY_VERIFY(!text);
    }

    void compareLeadsToTheStepThatDiffers()
    {
        EditorDriver editor;
        const QString path = editor.folder.filePath("goal.frisket");
        saveGraph(plainReflection(), path);
        editor.document.edit({}, [](EditBuilder& edit) { edit.node("belowFloor").muted = true; });
        CompareDialog dialog(editor.window.debugger(), path, &editor.window);
        const QLabel* why = dialog.findChild<QLabel*>("why");
        VERIFY_CONTAINS(why->text(), "in the goal it was clipped");
        dialog.findChild<QPushButton*>("select")->click();
        QCOMPARE(editor.document.selection(), QStringList{"reflection"});
        QTest::mouseClick(dialog.findChild<QLabel*>("compared"), Qt::LeftButton, {}, {3, 4});
        VERIFY_CONTAINS(why->text(), "Pixel 3, 4: It is the same in both.");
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
        QString table;
        editor.onDialog([&](QWidget& box) {
            table = static_cast<QMessageBox&>(box).detailedText();
            box.close();
        });
        editor.command("Make an Assignment");
        VERIFY_CONTAINS(table, "Clip in 2D\" muted");
        editor.document.open(editor.folder.filePath("students/starter.frisket"));
        QVERIFY(editor.find<CoursePanel>().isVisible());

        editor.press("F1");
        QVERIFY(editor.find<CoursePanel>().findChild<QListWidget*>());
        editor.find<QPushButton>("list").click();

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
        editor.command("Grade a Class");
        QVERIFY(QFile::exists(editor.folder.filePath("marks/marks.csv")));
    }
};

QTEST_MAIN(CoursePanelTest)
#include "course_panel_test.moc"
