#include "canvas/diagram_item.h"
#include "panels/code_panel.h"
#include "panels/history_panel.h"
#include "panels/state_panel.h"
#include "panels/timeline.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"
#include "viewport/overlay.h"
#include "viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTextBlock>

using namespace frisket;
using namespace frisket::test;

class DebuggerTest : public QObject {
    Q_OBJECT

    static void choose(EditorDriver& editor, const QString& box, int index)
    {
        auto& choice = editor.find<QComboBox>(box);
        while (choice.currentIndex() != index)
            QTest::keyClick(&choice, choice.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }

    static QString stateRow(EditorDriver& editor, const QString& name)
    {
        auto& table = editor.find<StatePanel>();
        const int row = table.findItems(name, Qt::MatchExactly).at(0)->row();
        return table.item(row, 1)->text() + '|' +
               (table.item(row, 2) ? table.item(row, 2)->text() : "");
    }

    static constexpr glm::dvec3 bareFloor{3, 0, 3};
    static constexpr glm::dvec3 ballsReflection{-0.9, -1.15, 0};

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void graphCodeStateAndPictureFollowTheTimeline()
    {
        EditorDriver editor;
        editor.showDock("state");
        auto& timeline = editor.find<Timeline>();
        const QImage whole = editor.picture();
        timeline.scrollToTop();
        timeline.scrollToItem(timeline.item(0));
        const auto onRuler = [&](int row) {
            return QPoint(timeline.visualItemRect(timeline.item(row)).center().x(), 6);
        };
        EditorDriver::drag(*timeline.viewport(), onRuler(0), onRuler(1) + QPoint(0, 200));
        QCOMPARE(editor.document.selection(), QStringList{"markFloor"});
        const QImage marked = editor.picture();
        QCOMPARE(marked.pixel(editor.shown(ballsReflection)), marked.pixel(0, 0));

        QTest::keyClick(&timeline, Qt::Key_Right);
        QCOMPARE(editor.document.selection(), QStringList{"reflection"});
        QVERIFY(editor.picture().pixel(editor.shown(ballsReflection)) != marked.pixel(0, 0));
        VERIFY_CONTAINS(editor.find<CodePanel>().extraSelections().at(0).cursor.block().text(),
                        "4. Draw reflection");
        QCOMPARE(stateRow(editor, "STENCIL_FUNC"), "● EQUAL|● EQUAL");
        QCOMPARE(stateRow(editor, "STENCIL_REF"), "1|1");

        editor.click(editor.header("markFloor"));
        QCOMPARE(timeline.currentRow(), 1);
        QTest::keyClick(&timeline, Qt::Key_End);
        QCOMPARE(editor.picture(), whole);

        const Analyst& analyst = editor.window.analyst();
        editor.settle();
        QCOMPARE(analyst.analysis().thumbnails.size(), 5);
        QVERIFY(analyst.analysis().thumbnails[0] != analyst.analysis().thumbnails[1]);
    }

    void buffersShowAloneOrSideBySide()
    {
        EditorDriver editor;
        auto& viewport = editor.find<Viewport>();
        choose(editor, "view", 1);
        QImage shown = editor.picture();
        QCOMPARE(shown.pixel(editor.shown(bareFloor)), stencilColor(1));
        QCOMPARE(shown.pixel(0, 0), stencilColor(0));
        int marked = 0;
        for (int i = 0; i < shown.width() * shown.height(); ++i)
            marked += shown.pixel(i % shown.width(), i / shown.width()) == stencilColor(1) ? 1 : 0;
        QCOMPARE(viewport.overlay().content().legend.at(1).pixels, marked);

        choose(editor, "bit", 2);
        QCOMPARE(editor.picture().pixel(editor.shown(bareFloor)), stencilColor(0));

        choose(editor, "bit", 1);
        choose(editor, "beside", 3);
        shown = editor.picture();
        const QPoint across =
            (viewport.panes()[1].picture.topLeft() - viewport.panes()[0].picture.topLeft())
                .toPoint();
        QCOMPARE(shown.pixel(editor.shown(bareFloor)), stencilColor(1));
        QVERIFY(qGray(shown.pixel(editor.shown(bareFloor) + across)) >
                qGray(shown.pixel(editor.shown({3.5, 0, -3.5}) + across)));

        const QPoint over = editor.shown(bareFloor) + across;
        QMouseEvent hover(QEvent::MouseMove, over, viewport.mapToGlobal(over), Qt::NoButton, {},
                          {});
        QCoreApplication::sendEvent(&viewport, &hover);
        VERIFY_CONTAINS(editor.window.findChild<QLabel*>("readout")->text(),
                        "stencil 1  depth 0.9");
    }

    void theOverlayShowsWhatStoppedEachFragment()
    {
        EditorDriver editor;
        editor.click(editor.header("reflection"));
        QTest::mouseClick(&editor.find<QCheckBox>("fates"), Qt::LeftButton, {}, {6, 8});
        (void)editor.picture();
        QStringList labels;
        for (const LegendEntry& entry : editor.find<Viewport>().overlay().content().legend)
            labels << entry.label;
        QCOMPARE(labels, QStringList({"passed", "failed stencil", "clipped"}));
    }

    void aClickedPixelIsExplainedLiveWithLinks()
    {
        EditorDriver editor;
        QTest::mouseClick(&editor.find<Viewport>(), Qt::LeftButton, {},
                          editor.shown(ballsReflection));
        auto& history = editor.find<HistoryPanel>();
        QTRY_VERIFY(history.toPlainText().contains("(1 & 0x01) EQUAL (1 & 0x01) is true"));
        QVERIFY(!editor.document.isModified());

        editor.click(editor.header("replace"));
        editor.press("M");
        const QString failure = "(1 & 0x01) EQUAL (0 & 0x01) is false";
        QTRY_VERIFY(history.toPlainText().contains(failure));

        QTextCursor cursor = history.document()->find(failure);
        cursor.setPosition(cursor.selectionStart() + 3);
        history.setTextCursor(cursor);
        QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                          history.cursorRect(cursor).center());
        QCOMPARE(editor.document.selection(), QStringList{"onFloor"});
    }

    void aPixelCanBePickedByKeys()
    {
        EditorDriver editor;
        editor.press("F6");
        auto& viewport = editor.find<Viewport>();
        const auto pickedAfter = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(&viewport, key, modifiers);
            return editor.window.debugger().pixel(viewport.pictureSize());
        };
        const QPoint centre = QRect({}, viewport.pictureSize()).center();
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
            QCOMPARE(pickedAfter(key), centre);
            QCOMPARE(pickedAfter(Qt::Key_Right), centre + QPoint(1, 0));
            QCOMPARE(pickedAfter(Qt::Key_Up, Qt::ShiftModifier), centre + QPoint(1, -10));
            QVERIFY(!pickedAfter(Qt::Key_Escape));
        }
    }

    void theSelectedClipPlaneCanBeDragged()
    {
        EditorDriver editor;
        auto& viewport = editor.find<Viewport>();
        (void)editor.picture();
        QVERIFY(!viewport.overlay().content().plane);
        editor.click(editor.header("belowFloor"));
        const auto grip = [&](PlaneGizmo::Grip which) {
            return viewport.overlay().content().plane.value().position(which)->toPoint();
        };
        // It keeps what is below.
        QVERIFY(grip(PlaneGizmo::Grip::Tip).y() > grip(PlaneGizmo::Grip::Centre).y());

        const auto equation = [&] {
            return std::get<Components>(editor.node("belowFloor").params.at("equation"));
        };
        EditorDriver::drag(viewport, grip(PlaneGizmo::Grip::Centre), editor.shown({0, 1, 0}));
        QVERIFY(equation()[1] == -1 && std::abs(equation()[3] - 1) < 0.25);
        (void)editor.picture();
        EditorDriver::drag(viewport, grip(PlaneGizmo::Grip::Tip),
                           grip(PlaneGizmo::Grip::Tip) + QPoint(viewport.height() / 10, 0));
        QVERIFY(equation()[0] > 0.2);
        QCOMPARE(editor.document.undoStack().count(), 2);
    }

    void aProblemGetsABadgeAndAnUndoableFix()
    {
        EditorDriver editor;
        const QImage right = editor.picture();
        editor.click(editor.header("flipLights"));
        editor.press("Del");
        editor.drag(editor.output("flip"), editor.input("onFloor", "state"));
        const QImage wrong = editor.picture();
        editor.showDock("problems");
        editor.settle();
        QCOMPARE(editor.canvas.item().findingsOn("reflection").at(0).code, "lights-not-mirrored");

        QTest::mouseClick(&editor.find<QPushButton>("lights-not-mirrored"), Qt::LeftButton);
        QCOMPARE(editor.picture(), right);
        QTRY_VERIFY(editor.canvas.item().findingsOn("reflection").empty());
        editor.press("Ctrl+Z");
        QCOMPARE(editor.picture(), wrong);
    }

    void theStencilBufferCanBeSwitchedOff()
    {
        EditorDriver editor;
        const QImage before = editor.picture();
        editor.press("Ctrl+B");
        QVERIFY(agreement(before, editor.picture(), 12) < 0.997);
        editor.settle();
        QCOMPARE(editor.window.analyst().analysis().findings.at(0).code, "no-stencil-buffer");
    }
};

QTEST_MAIN(DebuggerTest)
#include "debugger_test.moc"
