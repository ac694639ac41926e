// Where nodes and wires are, and what their faces say.
#include "graph/apply_effect.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "graph/placing.h"
#include "graph/ready_passes.h"
#include "graph/rewiring.h"
#include "graph/steps.h"
#include "panels/course_panel.h"
#include "support/app/editor_driver.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"
#include "widgets/number_edit.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QRandomGenerator>

using namespace frisket;
using namespace frisket::test;

class LegibleTest : public QObject {
    Q_OBJECT

    static std::map<QString, Graph> shippedGraphs()
    {
        std::map<QString, Graph> all;
        for (const QString& name : effectNames())
            all[name] = loadGraph(effectPath(name));
        for (const QString& path : builtInLessons()) {
            for (const LessonStep& step : loadLesson(path).steps) {
                all[path + QString::number(all.size())] = step.start;
                all[path + QString::number(all.size())] = step.solution;
            }
        }
        return all;
    }

    /// The first node that covers another or a wire, or nothing.
    static QString clutter(const Graph& graph)
    {
        Diagram diagram;
        diagram.rebuild(graph);
        for (const NodeShape& node : diagram.nodes()) {
            if (node.form != NodeShape::Form::Frame && diagram.nodesIn(node.rect) != node.ids())
                return diagram.nodesIn(node.rect).join(" covers ");
        }
        for (const WireShape& wire : diagram.wires()) {
            const QPolygonF line = diagram.curve(wire).polyline(200);
            for (qsizetype i = 1; i < line.size(); ++i) {
                const QLineF segment(line[i - 1], line[i]);
                for (int along = 0; along < segment.length(); along += 3) {
                    const QPointF point = segment.pointAt(along / segment.length());
                    if (const NodeShape* node = diagram.nodeAt(point);
                        node && node->rect.adjusted(2, 2, -2, -2).contains(point))
                        return node->id + " covers a wire into " + diagram.link(wire).node;
                }
            }
        }
        return {};
    }

    static Graph laidOut(Graph graph)
    {
        for (const auto& [id, place] : arrange(graph))
            graph.nodes.at(id).at = place;
        return graph;
    }

    static void change(Graph& graph, const std::function<void(EditBuilder&)>& make)
    {
        EditBuilder builder(graph);
        make(builder);
        Edit edit = builder.finish();
        placeNewcomers(graph, edit);
        exchange(graph, edit);
    }

    static bool stepsRunDownOneColumn(const Graph& graph)
    {
        const std::vector<const Node*> steps = stepsUpTo(graph, outputOf(graph));
        return std::ranges::adjacent_find(steps, [](const Node* a, const Node* b) {
                   return a->at->x() != b->at->x() || a->at->y() >= b->at->y();
               }) == steps.end();
    }

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void nothingIsCoveredInAShippedGraphOrAfterLayOut()
    {
        const QTemporaryDir folder;
        std::map<QString, Graph> graphs = shippedGraphs();
        graphs["every node"] = laidOut(everyNode(folder.path()));
        for (auto& [name, graph] : graphs) {
            QCOMPARE(name + clutter(graph), name);
            QVERIFY2(stepsRunDownOneColumn(graph), qPrintable(name));
            QCOMPARE(name + clutter(laidOut(graph)), name);
            foldChains(graph, INT_MAX);
            QCOMPARE(name + clutter(laidOut(graph)), name);
            QVERIFY2(stepsRunDownOneColumn(laidOut(graph)), qPrintable(name));
        }
    }

    void whatIsAddedOrUnfoldedLandsClearAndInOrder()
    {
        QRandomGenerator random(21);
        for (const Effect& effect : effects()) {
            Graph graph = loadGraph(effectPath(effect.name));
            for (int round = 0; round < 10; ++round) {
                const std::vector<const Node*> steps = stepsOf(graph);
                const Node step = *steps[random.bounded(static_cast<int>(steps.size()))];
                QString appended;
                change(graph, [&](EditBuilder& edit) {
                    if (round % 5 == 0)
                        addReadyPass(edit, readyPasses.at(random.bounded(4)), {step.id});
                    else if (round % 5 == 1)
                        insertStepBefore(edit, step.id, {.id = {}, .type = "clear"});
                    else if (round % 5 == 2 && step.type == u"pass")
                        appended = appendToChain(edit, step.id, {.id = {}, .type = "stencilOp"});
                    else if (round % 5 == 3)
                        toggleFolds(edit, {step.id});
                    else
                        addEffect(edit, *std::ranges::find(effects(), "outline", &Effect::name),
                                  edit.add({.id = {}, .type = "mesh"}).id);
                });
                const QString place = effect.name + ' ' + QString::number(round);
                QCOMPARE(place + clutter(graph), place);
                QVERIFY2(stepsRunDownOneColumn(graph), qPrintable(place));
                if (!appended.isEmpty())
                    QCOMPARE(*graph.nodes.at(appended).at,
                             *graph.nodes.at(step.id).at - QPointF(176, 0));
            }
        }
    }

    void everyEffectAndLessonOpensWithTextOfTenPixels()
    {
        EditorDriver editor(EditorDriver::Start::AsLaunched);
        editor.window.resize(1366, 736);
        QTest::qWait(100);
        editor.command("Reset Panels");
        QTest::qWait(100);
        QVERIFY(editor.canvas.visibleArea().contains(editor.canvas.diagram().bounds()));
        for (const auto& [name, graph] : shippedGraphs()) {
            editor.document.resetToBuiltIn(graph);
            QVERIFY2(12 * editor.canvas.zoom() > 9.999, qPrintable(name));
            QVERIFY2(editor.canvas.visibleArea().contains(
                         editor.canvas.diagram().find(stepsOf(graph).front()->id)->rect),
                     qPrintable(name));
        }
    }

    void aFoldSumsUpItsChainAndItsLinesAreItsNodes()
    {
        EditorDriver editor;
        const QImage before = editor.picture();
        const auto compiled = editor.document.compiled();
        editor.click(editor.header("reflection"));
        editor.press("U");
        const NodeShape fold = *editor.canvas.diagram().find("flip");
        QCOMPARE(fold.members,
                 (QStringList{"belowFloor", "flip", "flipLights", "onFloor", "keep"}));
        VERIFY_CONTAINS(fold.summary(), "Clip in 2D · EQUAL 1 & 0x01");
        QCOMPARE(editor.document.compiled(), compiled);
        QVERIFY(parseGraph(serialize(editor.document.graph())) == editor.document.graph());

        editor.click(editor.header("belowFloor"));
        editor.press("M");
        QVERIFY(editor.node("belowFloor").muted && !editor.node("keep").muted);
        QVERIFY(editor.picture() != before);
        editor.drag(editor.value("onFloor", "ref"), editor.value("onFloor", "ref") + QPoint(20, 0));
        QVERIFY(editor.node("onFloor").params.at("ref") == Value(3.0));

        QTest::mouseDClick(editor.canvas.viewport(), Qt::LeftButton, {}, editor.header("flip"));
        QCOMPARE(editor.canvas.diagram().find("flip")->id, "flip");
        QVERIFY(editor.node("flip").at->x() < editor.node("onFloor").at->x());
    }

    void aFaceNamesItsTypeItsOpsItsColourAndItsLiveValues()
    {
        EditorDriver editor;
        const auto shape = [&](const char* id) { return *editor.canvas.diagram().find(id); };
        QCOMPARE(shape("replace").caption, "Stencil Op");
        QCOMPARE(shape("replace").summary(), "fail: KEEP\nz-fail: KEEP\npass: REPLACE");
        QCOMPARE(shape("ball").swatch, qRgb(242, 158, 38));

        editor.document.reset(Sketch()
                                  .node("m", "mesh")
                                  .node("t", "time speed=2")
                                  .step("loop", "repeat count=3")
                                  .pass("a", "m", "grow distance<t; stencilFunc ref<loop.index")
                                  .step("end", "endRepeat")
                                  .graph());
        editor.window.debugger().setTime(1.5);
        QCOMPARE(shape("a_0").summary(), "grow by ‹3›");
        editor.window.debugger().goTo(2);
        QCOMPARE(shape("a_1").summary(), "ALWAYS ‹2›");
        editor.document.select({"a_0"});
        QCOMPARE(editor.control<NumberEdit>("distance").text(), "3");
    }

    void aPassShowsItsWholeStateAndLeadsToEachNode()
    {
        EditorDriver editor;
        editor.click(editor.header("reflection"));
        EditorDriver::type(editor.control<NumberEdit>("ref"), "7");
        QVERIFY(editor.node("onFloor").params.at("ref") == Value(7.0));
        VERIFY_CONTAINS(editor.find<QLabel>("add cull").text(), "draws both faces");
        emit editor.find<QLabel>("add cull").linkActivated({});
        QTRY_COMPARE(editor.node("reflection").input("state")->node, "cull");
        editor.document.edit({}, [](EditBuilder& edit) {
            appendToChain(edit, "reflection", {.id = {}, .type = "stencilFunc"});
        });
        VERIFY_CONTAINS(editor.find<QLabel>("go onFloor").text(), "overridden");
        QVERIFY(!editor.find<QLabel>("go keep").text().contains("overridden"));
        emit editor.find<QLabel>("go flip").linkActivated({});
        QTRY_COMPARE(editor.document.selection(), QStringList{"flip"});
    }

    void clickingAwayCommitsARenameAndEscDoesNot()
    {
        EditorDriver editor;
        editor.click(editor.header("flip"));
        for (const bool cancels : {false, true}) {
            editor.press("F2");
            QWidget* popup = QApplication::activePopupWidget();
            QTest::keyClicks(popup->findChild<QLineEdit*>(), cancels ? "Lost" : "Mirror");
            if (cancels)
                QTest::keyClick(popup->findChild<QLineEdit*>(), Qt::Key_Escape);
            else
                QTest::mouseClick(popup, Qt::LeftButton, {}, {-40, -40});
            QTRY_VERIFY(!QApplication::activePopupWidget());
            QCOMPARE(editor.node("flip").label, "Mirror");
        }
        QCOMPARE(editor.document.undoStack().count(), 1);
    }

    void theAddMenuHasGroups()
    {
        EditorDriver editor;
        editor.click(editor.emptySpot(), {}, Qt::RightButton);
        auto* list = QApplication::activePopupWidget()->findChild<QListWidget*>();
        const int heading = list->row(list->findItems("Stencil", Qt::MatchExactly).value(0));
        QCOMPARE(list->item(heading + 1)->text(), "Stencil Func");
        EditorDriver::chooseFromMenu("stencil");
        QCOMPARE(editor.document.activeNode()->type, "stencilFunc");
    }
};

QTEST_MAIN(LegibleTest)
#include "legible_test.moc"
