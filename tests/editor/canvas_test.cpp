#include "canvas/search_menu.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "viewport/viewport.h"

#include <QLabel>
#include <QScreen>

using namespace frisket;
using namespace frisket::test;

class CanvasTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void aWrongWireOrACycleIsRefusedWithTheReason()
    {
        EditorDriver editor;
        const QLabel& hint = *editor.canvas.findChild<QLabel*>();
        editor.drag(editor.output("floor"), editor.input("reflection", "state"));
        QVERIFY(hint.isVisible());
        VERIFY_CONTAINS(hint.text(), "takes state, but \"floor\" gives geometry");
        editor.drag(editor.output("replace"), editor.input("noColor", "state"));
        VERIFY_CONTAINS(hint.text(), "cycle");
        QVERIFY(!editor.document.isModified());
    }

    void aWireDroppedOnANodeFindsItsPort()
    {
        EditorDriver editor;
        editor.drag(editor.output("ball"), editor.header("reflection"));
        QCOMPARE(editor.node("reflection").input("geometry")->node, "ball");
        editor.drag(editor.input("clear", "state"), editor.header("noColor"));
        QCOMPARE(editor.node("clear").input("state")->node, "noColor");
        editor.drag(editor.output("floor"), editor.input("objects", "items"));
        QCOMPARE(editor.node("objects").inputs.at("items").size(), 4);
    }

    void aWiresEndCanBeMovedOrPulledOff()
    {
        EditorDriver editor;
        editor.drag(editor.input("markFloor", "state"), editor.input("clear", "state"));
        QVERIFY(!editor.node("markFloor").input("state"));
        QCOMPARE(editor.node("clear").input("state")->node, "topOnly");
        editor.drag(editor.input("clear", "state"), editor.emptySpot());
        QVERIFY(!editor.node("clear").input("state"));
    }

    void aWireDroppedOnNothingOffersWhatFits()
    {
        EditorDriver editor;
        editor.drag(editor.input("clear", "state"), editor.emptySpot());
        EditorDriver::chooseFromMenu("stencil mask");
        QCOMPARE(editor.document.graph().upstream(editor.node("clear"), "state")->type,
                 "stencilMask");
    }

    void theAddMenuFindsNodesByTheirGlCall()
    {
        EditorDriver editor;
        editor.press("Shift+A");
        EditorDriver::chooseFromMenu("glFrontFace");
        QCOMPARE(editor.document.activeNode()->type, "cull");
    }

    void aMenuWithNoEntriesSaysSo()
    {
        const SearchMenu menu("Find", {}, nullptr);
        QCOMPARE(menu.findChild<QLabel*>()->text(), "Nothing matches.");
    }

    void selectedNodesMoveTogetherInOneUndoStepWithNoRecompile()
    {
        EditorDriver editor;
        const auto compiled = editor.document.compiled();
        const QPoint before = editor.header("always");
        editor.click(editor.header("always"));
        editor.click(editor.header("noColor"), Qt::ShiftModifier);
        editor.drag(editor.header("noColor"), editor.header("noColor") + QPoint(20, -40));
        QVERIFY((editor.header("always") - before - QPoint(20, -40)).manhattanLength() <= 2);
        QVERIFY(editor.document.compiled() == compiled);
        editor.press("Ctrl+Z");
        QVERIFY(editor.document.graph() == plainReflection());
    }

    void escapeCancelsAMove()
    {
        EditorDriver editor;
        QWidget* viewport = editor.canvas.viewport();
        QTest::mousePress(viewport, Qt::LeftButton, {}, editor.header("flip"));
        QTest::mouseMove(viewport, editor.header("flip") + QPoint(30, 30));
        QVERIFY(editor.document.isModified());
        editor.press("Esc");
        QTest::mouseRelease(viewport, Qt::LeftButton);
        QVERIFY(editor.document.graph() == plainReflection());
        QCOMPARE(editor.document.undoStack().count(), 0);
    }

    void aBoxSelectsAndDeleteTakesTheWiresToo()
    {
        EditorDriver editor;
        editor.drag(editor.header("noColor") - QPoint(0, 30), editor.header("always"));
        QCOMPARE(editor.document.selection().size(), 2);
        editor.press("Del");
        QVERIFY(!editor.document.graph().find("always") && !editor.node("replace").input("state"));
        editor.press("Ctrl+Z");
        QVERIFY(editor.document.graph() == plainReflection());
    }

    void nodesCopyWithTheirInnerWiresBetweenWindows()
    {
        EditorDriver first;
        first.click(first.header("flip"));
        first.click(first.header("flipLights"), Qt::ShiftModifier);
        first.press("Ctrl+D");
        QCOMPARE(first.node("flipLights2").input("state")->node, "flip2");
        QVERIFY(!first.node("flip2").input("state"));
        first.press("Ctrl+X");
        QVERIFY(first.document.graph() == plainReflection());

        EditorDriver second;
        second.press("Ctrl+N");
        second.press("Ctrl+V");
        QCOMPARE(second.node("flipLights2").input("state")->node, "flip2");
        QVERIFY(second.node("flip2").params == first.node("flip").params);
    }

    void deleteCanReconnect()
    {
        EditorDriver editor;
        editor.click(editor.header("flip"));
        editor.click(editor.header("flipLights"), Qt::ShiftModifier);
        editor.click(editor.header("markFloor"), Qt::ShiftModifier);
        editor.press("Ctrl+Del");
        QCOMPARE(editor.node("onFloor").input("state")->node, "belowFloor");
        QCOMPARE(editor.node("reflection").input("after")->node, "clear");
    }

    void nodesAndCommandsAreFoundByTyping()
    {
        EditorDriver editor;
        editor.press("Ctrl+F");
        EditorDriver::chooseFromMenu("replace");
        QCOMPARE(editor.document.selection(), QStringList{"replace"});
        editor.press("F3");
        EditorDriver::chooseFromMenu("lay out");
        QCOMPARE(editor.node("clear").at, QPointF(0, 0));
    }

    void anEditLeavesNothingStaleOnTheScreen()
    {
        EditorDriver editor;
        editor.settle();
        editor.window.analyst().disconnect(); // Its findings would repaint everything.
        const auto onScreen = [&] {
            QTest::qWait(50);
            const QPoint at = editor.canvas.mapToGlobal(QPoint());
            return editor.window.screen()
                ->grabWindow(0, at.x(), at.y(), editor.canvas.width(), editor.canvas.height())
                .toImage();
        };
        for (const auto& change : std::vector<std::function<void(EditBuilder&)>>{
                 [](EditBuilder& edit) { edit.setParameter("always", "ref", 7.0); },
                 [](EditBuilder& edit) { edit.node("keep").muted = true; },
                 [](EditBuilder& edit) { edit.node("reflection").collapsed = true; },
                 [](EditBuilder& edit) { edit.node("over").inputs["state"] = {{"flip"}}; }}) {
            const QImage before = onScreen();
            editor.document.edit({}, change);
            const QImage after = onScreen();
            QVERIFY(after != before);
            editor.canvas.viewport()->update();
            QCOMPARE(after, onScreen());
        }
    }

    void panZoomAndFrameAll()
    {
        EditorDriver editor;
        const QPoint start = editor.header("flip");
        const double zoom = editor.canvas.zoom();
        editor.drag({200, 100}, {260, 130}, {}, Qt::MiddleButton);
        const QPoint panned = editor.header("flip");
        QVERIFY((panned - start - QPoint(60, 30)).manhattanLength() <= 2);
        const QPointF underMouse = editor.canvas.mapToScene(panned);
        EditorDriver::wheel(*editor.canvas.viewport(), panned, 3);
        QVERIFY(editor.canvas.zoom() > 1.5 * zoom);
        // The view scrolls by whole pixels.
        QCOMPARE_LE((editor.canvas.mapFromScene(underMouse) - panned).manhattanLength(), 2);
        editor.press("Home");
        QCOMPARE(editor.header("flip"), start);
    }

    void twoFingersPanAndAPinchZooms()
    {
        EditorDriver editor;
        const auto send = [](QWidget& widget, QPoint slide, double pinch) {
            const QPointF at(50, 50);
            QWheelEvent wheel(at, widget.mapToGlobal(at), slide, 2 * slide, {}, {},
                              Qt::ScrollUpdate, false);
            QNativeGestureEvent gesture(Qt::ZoomNativeGesture,
                                        QPointingDevice::primaryPointingDevice(), 2, at, at, at,
                                        pinch, {});
            QCoreApplication::sendEvent(&widget,
                                        pinch == 0 ? static_cast<QEvent*>(&wheel) : &gesture);
        };
        const QPoint start = editor.header("flip");
        const double zoom = editor.canvas.zoom();
        send(*editor.canvas.viewport(), {30, -20}, 0);
        QCOMPARE(editor.canvas.zoom(), zoom);
        QVERIFY((editor.header("flip") - start - QPoint(30, -20)).manhattanLength() <= 2);
        send(*editor.canvas.viewport(), {}, 0.25);
        QCOMPARE(editor.canvas.zoom(), 1.25 * zoom);

        const auto arm = [&] {
            return editor.document.graph().scene.camera.eye -
                   editor.document.graph().scene.camera.target;
        };
        const glm::dvec3 before = arm();
        send(editor.find<Viewport>(), {40, 0}, 0);
        QVERIFY(glm::distance(arm(), before) > 0.5 &&
                std::abs(glm::length(arm()) - glm::length(before)) < 0.01);
        send(editor.find<Viewport>(), {}, 0.25);
        QVERIFY(glm::length(arm()) < 0.9 * glm::length(before));
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
