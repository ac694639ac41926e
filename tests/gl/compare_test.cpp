#include "analysis/contrast.h"
#include "analysis/mismatch.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/process.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace frisket;
using namespace frisket::test;

class CompareTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    Preview m_own;
    Preview m_goal;

    Parting partingOf(const Graph& own, const Graph& goal)
    {
        const CompiledGraph a(own);
        const CompiledGraph b(goal);
        return contrast({m_own, {a, m_studio.assets, {own.scene, {320, 240}}}},
                        {m_goal, {b, m_studio.assets, {goal.scene, {320, 240}}}}, {})
            .parting.value_or(Parting());
    }

private slots:
    void aMutedNodeIsFoundAtItsStepAndTest_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("step");
        for (const auto& [node, cause, step] : {std::tuple("onFloor", "stencil-test", "reflection"),
                                                {"belowFloor", "clipping", "reflection"},
                                                {"replace", "stencil-value", "markFloor"},
                                                {"noDepth", "depth-test", "glassFloor"},
                                                {"noColor", "color-mask", "markFloor"},
                                                {"flipLights", "lighting", "reflection"},
                                                {"over", "blending", "glassFloor"},
                                                {"reflection", "missing-draw", ""},
                                                {"keep", "", ""}})
            QTest::newRow(node) << cause << step;
    }

    void aMutedNodeIsFoundAtItsStepAndTest()
    {
        Graph own = plainReflection();
        own.nodes.at(QTest::currentDataTag()).muted = true;
        const Parting parting = partingOf(own, plainReflection());
        qInfo("%s", qPrintable(parting.text));
        QTEST(parting.cause, "cause");
        QTEST(parting.own.node, "step");
    }

    void stepsArePairedByTheirJobsAndNotTheirIds()
    {
        const auto scene = [] {
            return Sketch()
                .node("box", "mesh size=[3,3,3]")
                .node("veil", "screenQuad color=[1,0,0,0.5]")
                .clear();
        };
        const Graph goal =
            scene().pass("a", "box").pass("b", "veil", "blend; depth test=false").graph();
        const Parting parting = partingOf(
            scene().pass("a", "veil", "blend; depth test=false").pass("b", "box").graph(), goal);
        QCOMPARE(parting.cause, "order");
        QCOMPARE(parting.own.node + parting.goal.node, "ba");
        QCOMPARE(partingOf(scene()
                               .pass("x", "box", "cull face=FRONT")
                               .pass("y", "veil", "blend; depth test=false")
                               .graph(),
                           goal)
                     .cause,
                 "facing");
    }

    void aReadIsFollowedIntoItsFramebuffer()
    {
        const auto through = [](const QString& chain) {
            return Sketch()
                .node("box", "mesh size=[3,3,3]")
                .node("quad", "screenQuad")
                .node("fb", "framebuffer")
                .clear({}, "drawInto framebuffer<fb")
                .pass("inner", "box", "drawInto framebuffer<fb" + chain)
                .clear()
                .pass("show", "quad", "sampler filter=NEAREST texture<fb.color0")
                .graph();
        };
        const Parting parting = partingOf(through("; stencilFunc func=NEVER"), through(""));
        QCOMPARE(parting.own.node, "inner");
        QCOMPARE(parting.cause, "stencil-test");
    }

    void theTellingPixelIsWellInsideTheLargestPatch()
    {
        QImage goal(60, 40, QImage::Format_RGB32);
        goal.fill(Qt::black);
        QImage found = goal;
        for (int i = 0; i < 121; ++i) {
            found.setPixel(30 + i % 11, 20 + i / 11, qRgb(255, 0, 0));
            found.setPixel(i % 60, i / 60, qRgb(255, 0, 0));
        }
        QCOMPARE(Mismatch(goal, found).deepest(), QPoint(35, 25));
    }

    void theCommandGivesThePixelAsJson()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("own.frisket");
        Graph own = loadGraph(effectPath("floor-reflection"));
        own.nodes.at("onFloor").muted = true;
        saveGraph(own, path);
        const Run run = test::frisket({"compare", path, "floor-reflection", "--json"});
        QCOMPARE(run.status, 1);
        const QJsonObject found = QJsonDocument::fromJson(run.out.toUtf8()).object();
        QCOMPARE(found["step"], "reflection");
        QCOMPARE(found["a"]["outcome"], "passed");
        QCOMPARE(found["b"]["outcome"], "stencil-failed");
        const QString pixel =
            QString("%1,%2").arg(found["pixel"][0].toInt()).arg(found["pixel"][1].toInt());
        VERIFY_CONTAINS(test::frisket({"explain", "floor-reflection", "--pixel", pixel}).out,
                        "failed stencil");
        VERIFY_CONTAINS(test::frisket({"compare", path, "floor-reflection", "--pixel", "0,0"}).out,
                        "It is the same in both");
        QCOMPARE(test::frisket({"compare", path, path}).status, 0);
        QCOMPARE(test::frisket({"compare", path, path, "--pixel", "1280,0"}).status, 2);
    }
};

DRAWING_TEST_MAIN(CompareTest)
#include "compare_test.moc"
