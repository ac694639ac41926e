#include "canvas/minimap.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "panels/inspector.h"
#include "panels/timeline.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"
#include "viewport/overlay.h"
#include "viewport/viewport.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTest>
#include <QToolButton>

using namespace frisket;
using namespace frisket::test;

class EditingTest : public QObject {
    Q_OBJECT

    static QRectF rect(const EditorDriver& editor, const QString& id)
    {
        return editor.canvas.diagram().find(id)->rect;
    }

    static Components numbers(const EditorDriver& editor, const QString& id, const QString& name)
    {
        return std::get<Components>(valueOf(editor.node(id), name));
    }

    /// The ids of the nodes that cover another.
    static QString overlaps(const EditorDriver& editor)
    {
        QStringList ids;
        for (const NodeShape& node : editor.canvas.diagram().nodes()) {
            if (editor.canvas.diagram().nodesIn(node.rect).size() > 1)
                ids << node.id;
        }
        return ids.join(' ');
    }

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void cleanup() { QSettings().clear(); }

    void aNumberOnANodeIsDraggedInOneUndoStepOrTyped()
    {
        EditorDriver editor;
        const QPoint y = editor.value("flip", "factor", 1);
        editor.drag(y, y + QPoint(50, 0));
        QCOMPARE(numbers(editor, "flip", "factor"), Components({1, -0.5, 1}));
        QCOMPARE(editor.document.undoStack().count(), 1);
        editor.click(editor.value("onFloor", "ref"));
        EditorDriver::chooseFromMenu("7");
        QVERIFY(editor.node("onFloor").params.at("ref") == Value(7.0));
        QTRY_VERIFY(!QApplication::activePopupWidget());
    }

    void choicesSwitchesAndMasksOnANodeAreClicked()
    {
        EditorDriver editor;
        editor.click(editor.value("onFloor", "func"));
        EditorDriver::clickInMenu("NOTEQUAL");
        QVERIFY(editor.node("onFloor").params.at("func") == Value(QString("NOTEQUAL")));
        editor.click(editor.value("noColor", "green"));
        QVERIFY(!editor.node("noColor").params.contains("green"));
        editor.click(editor.value("onFloor", "mask"));
        QTest::mouseClick(QApplication::activePopupWidget()->findChild<QToolButton*>("bit2"),
                          Qt::LeftButton);
        QVERIFY(editor.node("onFloor").params.at("mask") == Value(5.0));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void aNodeDroppedOnAWireGoesIntoIt()
    {
        EditorDriver editor;
        const QString id = editor.addNode("stencil mask", editor.emptySpot());
        const Graph before = editor.document.graph();
        const QPoint toCentre =
            editor.canvas.mapFromScene(rect(editor, id).center()) - editor.header(id);
        editor.drag(editor.header(id), editor.wire("onFloor", "state") - toCentre);
        QCOMPARE(editor.node("onFloor").input("state")->node, id);
        QCOMPARE(editor.node(id).input("state")->node, "flipLights");
        QCOMPARE(overlaps(editor), "");
        editor.press("Ctrl+Z");
        QVERIFY(editor.document.graph() == before);
    }

    void aNodeAddedOverAWireGoesIntoIt()
    {
        EditorDriver editor;
        const QString id = editor.addNode("pass", editor.wire("glassFloor", "after"));
        QCOMPARE(editor.order(), "clear markFloor reflection " + id + " glassFloor realObjects");
        QCOMPARE(overlaps(editor), "");
    }

    void aNodeAddedAtTheEdgeIsNudgedIntoSight()
    {
        EditorDriver editor;
        const QRectF before = editor.canvas.visibleArea();
        const QString id = editor.addNode("Grow", {4, 4});
        const QRectF added = editor.canvas.diagram().find(id)->rect;
        QVERIFY(!before.contains(added));
        QVERIFY(editor.canvas.visibleArea().contains(added));
        QVERIFY(QLineF(before.center(), editor.canvas.centre()).length() < added.width());
    }

    void aStrokeCutsWiresOrReroutesThem()
    {
        EditorDriver editor;
        const QImage before = editor.picture();
        const QPoint across(0, 12);
        const QPoint at = editor.wire("realObjects", "state");
        editor.drag(at - across, at + across, Qt::ShiftModifier, Qt::RightButton);
        QCOMPARE(editor.document.graph().upstream(editor.node("realObjects"), "state")->type,
                 "reroute");
        QTest::mouseDClick(editor.canvas.viewport(), Qt::LeftButton, {},
                           editor.wire("glassFloor", "after"));
        QCOMPARE(editor.document.graph().upstream(editor.node("glassFloor"), "after")->type,
                 "reroute");
        QCOMPARE(editor.picture(), before);

        const QPoint cut = editor.wire("keep", "state");
        editor.drag(cut - across, cut + across, Qt::ControlModifier, Qt::RightButton);
        QVERIFY(!editor.node("keep").input("state"));
        QVERIFY(editor.node("onFloor").input("state"));
    }

    void aFrameCarriesItsNodesAndRecompilesNothing()
    {
        EditorDriver editor;
        const auto compiled = editor.document.compiled();
        editor.document.select({"ball", "ring", "cone"});
        editor.press("Ctrl+J");
        editor.press("F2");
        EditorDriver::chooseFromMenu("Toys");
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QCOMPARE(editor.node("frame").label, "Toys");
        const QRectF frame = rect(editor, "frame");
        const QPointF inFrame = rect(editor, "ring").topLeft() - frame.topLeft();
        editor.drag(editor.header("frame"), editor.header("frame") + QPoint(-80, 20));
        QVERIFY(rect(editor, "frame").left() < frame.left() - 60);
        QCOMPARE(rect(editor, "ring").topLeft() - rect(editor, "frame").topLeft(), inFrame);
        const QPoint corner =
            editor.canvas.mapFromScene(rect(editor, "frame").bottomRight() - QPointF(4, 4));
        editor.drag(corner, corner + QPoint(40, 0));
        QVERIFY(rect(editor, "frame").width() > frame.width() + 30);
        editor.press("Ctrl+L");
        for (const char* id : {"ball", "ring", "cone"})
            QVERIFY(rect(editor, "frame").contains(rect(editor, id)));
        QVERIFY(editor.document.compiled() == compiled);
    }

    void aNoteIsWrittenInPlaceAndSaved()
    {
        EditorDriver editor;
        const QString id = editor.addNode("note", editor.emptySpot());
        editor.canvas.frame();
        QTest::mouseDClick(editor.canvas.viewport(), Qt::LeftButton, {},
                           editor.canvas.mapFromScene(rect(editor, id).center()));
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClicks(popup->findChild<QPlainTextEdit*>(), "Why <this>?");
        QTest::keyClick(popup, Qt::Key_Escape);
        QTRY_COMPARE(editor.canvas.diagram().find(id)->prose, "Why <this>?");
        QVERIFY(parseGraph(serialize(editor.document.graph())) == editor.document.graph());
    }

    void aNoteHasNoSwitchForThePage()
    {
        EditorDriver editor;
        const auto hasSwitch = [&](const QString& id) {
            editor.document.select({id});
            return editor.find<Inspector>().findChild<QWidget*>("switch") != nullptr;
        };
        QVERIFY(hasSwitch("flip"));
        QVERIFY(!hasSwitch(editor.addNode("note", editor.emptySpot())));
    }

    void aCollapsedNodeKeepsItsWiresAndTakesNewOnes()
    {
        EditorDriver editor;
        editor.click(editor.header("reflection"));
        editor.press("H");
        QCOMPARE(rect(editor, "reflection").height(), NodeShape::headerHeight);
        editor.drag(editor.output("ball"), editor.input("reflection", "state"));
        QCOMPARE(editor.node("reflection").input("geometry")->node, "ball");
        QVERIFY(parseGraph(serialize(editor.document.graph())).nodes.at("reflection").collapsed);
    }

    void nodesSnapAndAlign()
    {
        EditorDriver editor;
        editor.command("snap");
        editor.drag(editor.header("cone"), editor.header("cone") + QPoint(-93, 21));
        const QPoint at = editor.node("cone").at->toPoint();
        QVERIFY(at.x() < 400 && at.x() % 16 == 0 && at.y() % 16 == 0);
        editor.click(editor.header("ball"), Qt::ShiftModifier);
        editor.command("align left");
        QCOMPARE(editor.node("ball").at, QPointF(at.x(), 416));
    }

    void aGrabFollowsTheMouseUntilAClick()
    {
        EditorDriver editor;
        editor.click(editor.header("cone"));
        editor.press("Shift+D");
        const QPointF start = editor.node("cone2").at.value();
        const QPoint to =
            editor.canvas.mapFromScene(editor.canvas.cursorPoint() + QPointF(-200, 0));
        QMouseEvent move(QEvent::MouseMove, to, editor.canvas.mapToGlobal(to), Qt::NoButton, {},
                         {});
        QCoreApplication::sendEvent(editor.canvas.viewport(), &move);
        editor.click(to);
        QVERIFY((*editor.node("cone2").at - start - QPointF(-200, 0)).manhattanLength() < 4);
        QCOMPARE(editor.document.selection(), QStringList{"cone2"});
    }

    void aDuplicateThatCopiesNothingGrabsNothing()
    {
        EditorDriver editor;
        editor.document.select({"output"});
        editor.press("Shift+D");
        const QPoint to = editor.emptySpot();
        QMouseEvent move(QEvent::MouseMove, to, editor.canvas.mapToGlobal(to), Qt::NoButton, {},
                         {});
        QCoreApplication::sendEvent(editor.canvas.viewport(), &move);
        QVERIFY(editor.document.graph() == plainReflection());
        editor.click(editor.header("cone"));
        QCOMPARE(editor.document.selection(), QStringList{"cone"});
    }

    void altKeepsADroppedNodeOutOfAWireAndCtrlSnaps()
    {
        EditorDriver editor;
        const QString id = editor.addNode("stencil mask", editor.emptySpot());
        editor.drag(editor.header(id), editor.header(id) + QPoint(37, 11), Qt::ControlModifier);
        const QPoint at = editor.node(id).at->toPoint();
        QVERIFY(at.x() % 16 == 0 && at.y() % 16 == 0);

        // Alt at the press would pan.
        QWidget* view = editor.canvas.viewport();
        const QPoint from = editor.header(id);
        const QPoint to = from + editor.wire("onFloor", "state") -
                          editor.canvas.mapFromScene(rect(editor, id).center());
        QTest::mousePress(view, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, view->mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                         Qt::AltModifier);
        QCoreApplication::sendEvent(view, &move);
        QTest::mouseRelease(view, Qt::LeftButton, Qt::AltModifier, to);
        QVERIFY(rect(editor, id).intersects(rect(editor, "onFloor")));
        QCOMPARE(editor.node("onFloor").input("state")->node, "flipLights");
    }

    void aDoubleClickOnATitleRenames()
    {
        EditorDriver editor;
        QTest::mouseDClick(editor.canvas.viewport(), Qt::LeftButton, {}, editor.header("ball"));
        EditorDriver::chooseFromMenu("Orb");
        QCOMPARE(editor.node("ball").label, "Orb");
        QTRY_VERIFY(!QApplication::activePopupWidget());
    }

    void keysExtendAlignPanAndZoom()
    {
        EditorDriver editor;
        editor.click(editor.header("onFloor"));
        editor.press("Shift+Right");
        QCOMPARE(editor.document.selection(), QStringList({"onFloor", "keep"}));
        editor.press("Ctrl+Shift+A");
        QCOMPARE(editor.document.selection(), QStringList());

        editor.document.select({"ball", "reflection"});
        const QRectF both = rect(editor, "ball") | rect(editor, "reflection");
        editor.press("Shift+R");
        QCOMPARE(rect(editor, "ball").right(), both.right());
        editor.press("Shift+B");
        QCOMPARE(rect(editor, "reflection").bottom(), both.bottom());
        editor.press("Shift+T");
        QCOMPARE(rect(editor, "ball").top(), rect(editor, "reflection").top());

        const QPointF centre = editor.canvas.centre();
        const double zoom = editor.canvas.zoom();
        editor.press("Alt+Right");
        QCOMPARE(editor.canvas.centre(), centre + QPointF(120 / zoom, 0));
        editor.press("=");
        QCOMPARE(editor.canvas.zoom(), zoom * 1.2);
        editor.press("-");
        QCOMPARE(editor.canvas.zoom(), zoom);
    }

    void theMinimapShowsWhenNeededAndPans()
    {
        EditorDriver editor;
        auto& map = editor.find<Minimap>();
        QVERIFY(!map.isVisible());
        editor.canvas.lookAt({0, 0}, 2);
        QVERIFY(map.isVisible());
        QTest::mouseClick(&map, Qt::LeftButton, {}, {map.width() - 16, map.height() - 20});
        QVERIFY(editor.canvas.visibleArea().intersects(rect(editor, "output")));
    }

    void passesAreReorderedInTheTimeline()
    {
        EditorDriver editor;
        auto& timeline = editor.find<Timeline>();
        const auto card = [&](int row) {
            return timeline.visualItemRect(timeline.item(row)).center();
        };
        EditorDriver::drag(*timeline.viewport(), card(3), card(1) - QPoint(20, 0));
        QCOMPARE(editor.order(), "clear glassFloor markFloor reflection realObjects");
        QCOMPARE(editor.node("glassFloor").at->y(), editor.node("glassy").at->y());
        QCOMPARE(editor.document.undoStack().count(), 1);
        QTest::keyClick(&timeline, Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(editor.order(), "clear markFloor glassFloor reflection realObjects");
    }

    void readyPassesMarkAndDrawInside()
    {
        EditorDriver editor;
        editor.press("Ctrl+N");
        const QRgb background = editor.picture().pixel(0, 0);
        editor.press("1");
        QCOMPARE(editor.picture().pixel(editor.shown({0, 0, 0})), background);
        editor.addNode("screen quad", editor.emptySpot());
        editor.press("3");
        QCOMPARE(editor.picture().pixel(editor.shown({0, 0, 0})), qRgb(255, 255, 255));
        QCOMPARE(editor.picture().pixel(0, 0), background);
        QCOMPARE(overlaps(editor), "");
    }

    void aClickedObjectIsSelectedAndItsGizmoMovesIt()
    {
        EditorDriver editor;
        auto& viewport = editor.find<Viewport>();
        (void)editor.picture();
        QTest::mouseClick(&viewport, Qt::LeftButton, {}, editor.shown({-0.9, 1.6, 0}));
        QCOMPARE(editor.document.selection(), QStringList{"ball"});
        const MoveGizmo gizmo = viewport.overlay().content().movers.at(0);
        QVERIFY((gizmo.position(MoveGizmo::centre)->toPoint() - editor.shown({-0.9, 1.15, 0}))
                    .manhattanLength() <= 2);
        const QPoint tip = gizmo.position(1)->toPoint();
        EditorDriver::drag(viewport, tip,
                           tip + editor.shown({-0.9, 2.15, 0}) - editor.shown({-0.9, 1.15, 0}));
        const Components position = numbers(editor, "ball", "position");
        QVERIFY(position[0] == -0.9 && std::abs(position[1] - 2.15) < 0.1 && position[2] == 0);
        QCOMPARE(editor.document.undoStack().count(), 1);
    }

    void lightsAreMovedByTheirGizmos()
    {
        EditorDriver editor;
        auto& viewport = editor.find<Viewport>();
        QTest::mouseClick(&editor.find<QCheckBox>("lights"), Qt::LeftButton, {}, {6, 8});
        // A directional light, and a point light that is out of sight.
        for (int i = 0; i < 2; ++i) {
            const QImage before = editor.picture();
            const glm::dvec4 old = editor.document.graph().scene.lights[i].position;
            const QPoint tip = viewport.overlay().content().movers.at(i).position(1)->toPoint();
            QVERIFY(viewport.rect().contains(tip));
            EditorDriver::drag(viewport, tip, tip - QPoint(0, 60));
            const glm::dvec4 shift = editor.document.graph().scene.lights[i].position - old;
            QVERIFY(shift.y > 1 && shift.x == 0 && shift.z == 0 && shift.w == 0);
            QVERIFY(editor.picture() != before);
        }
    }

    void aGraphIsEditedByKeysAlone()
    {
        EditorDriver editor;
        editor.press("Ctrl+F");
        EditorDriver::chooseFromMenu("clip in 2d");
        editor.press("Right");
        QCOMPARE(editor.document.selection(), QStringList{"keep"});
        VERIFY_CONTAINS(editor.canvas.accessibleDescription(), "Keep the mark");
        editor.press("Ctrl+Down");
        QCOMPARE(editor.node("keep").at, QPointF(672, 192));
        editor.press("I");
        EditorDriver::chooseFromMenu("stencil mask");
        QCOMPARE(editor.node("keep").input("state")->node, "stencilMask");
        editor.press("Shift+J");
        EditorDriver::chooseFromMenu("clip in 2d");
        QVERIFY(!editor.node("stencilMask").input("state"));
        editor.press("J");
        EditorDriver::chooseFromMenu("2. Flip the lights");
        QCOMPARE(editor.node("stencilMask").input("state")->node, "flipLights");
        editor.press("Return");
        QTRY_VERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        QTest::keyClicks(QApplication::focusWidget(), "Guard");
        QCOMPARE(editor.node("stencilMask").label, "Guard");

        for (int panels = 0; panels < 15 && !editor.find<Viewport>().hasFocus(); ++panels)
            editor.press("F6");
        QCOMPARE(QApplication::focusWidget(), &editor.find<Viewport>());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up, Qt::ControlModifier);
        QVERIFY(editor.document.graph().scene.camera.eye.y < plainReflection().scene.camera.eye.y);
    }

    void theOutlineEffectIsBuiltByMouseAlone()
    {
        EditorDriver editor;
        editor.press("Ctrl+N");
        const auto add = [&](const QString& title, QPoint at) {
            editor.click(at, {}, Qt::RightButton);
            EditorDriver::clickInMenu(title);
            return editor.document.selection().value(0);
        };
        add("Ready Pass: Draw and Mark", editor.emptySpot());
        const QImage plain = editor.picture();
        const QString pass = add("Ready Pass: Draw Outside the Mark", editor.emptySpot());
        const QString grow = add("Grow", editor.wire(pass, "state"));
        const QPoint distance = editor.value(grow, "distance");
        editor.drag(distance, distance + QPoint(150, 0));
        const QString color = add("Colour", editor.wire(pass, "state"));
        const QPoint blue = editor.value(color, "color", 2);
        editor.drag(blue, blue - QPoint(200, 0));

        const QImage outlined = editor.picture();
        int ring = 0;
        for (int i = 0; i < plain.width() * plain.height(); ++i) {
            const QPoint at(i % plain.width(), i / plain.width());
            if (outlined.pixel(at) == plain.pixel(at))
                continue;
            QCOMPARE(plain.pixel(at), plain.pixel(0, 0));
            QCOMPARE(qBlue(outlined.pixel(at)), 0);
            ++ring;
        }
        QVERIFY(ring > 1000);
        QCOMPARE(overlaps(editor), "");
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
