// State, geometry, value, repeat and subgraph nodes beyond the reflection's.
#include "base/files.h"
#include "compile/compile.h"
#include "gl/preview.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/subgraphs.h"
#include "nodes/catalogue.h"
#include "support/core/node_reference.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

#include <runtime/opengl.h>
#include <runtime/shapes.h>

#include <QScopedValueRollback>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace frisket;
using namespace frisket::test;

class NodesTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    QTemporaryDir m_folder;

    /// A unit of the world is ten pixels, and the wall fills the middle forty.
    static Sketch stage() { return Sketch().node("wall", "planeQuad").clear(); }
    static inline const QString flat = "view; projection kind=orthographic height=10;";

    /// Round what is not black.
    QRect drawn(const Sketch& sketch, double time = 0)
    {
        const Picture picture = m_studio.draw(sketch.graph(), {100, 100}, time);
        QRect box;
        for (int i = 0; i < 100 * 100; ++i) {
            if (picture.color[4 * i] > 0)
                box |= QRect(i % 100, i / 100, 1, 1);
        }
        return box;
    }

    std::array<std::uint8_t, 4> centre(const Graph& graph)
    {
        return m_studio.draw(graph, {100, 100}).colorAt({52, 51});
    }

    static std::vector<double> refs(const Sketch& sketch, double time = 0)
    {
        const Frame frame = compile(sketch.graph());
        std::vector<double> values;
        for (const FlatStep& step : flatten(frame, {{}, {1, 1}, time}))
            values.push_back(step.state[Setting::Ref]);
        return values;
    }

    static Graph edited(Graph graph, const std::function<void(EditBuilder&)>& change)
    {
        EditBuilder builder(graph);
        change(builder);
        Edit edit = builder.finish();
        dropUnfitWires(graph, edit);
        exchange(graph, edit);
        return parseGraph(serialize(graph));
    }

private slots:
    void geometryLandsWhereItShould_data()
    {
        QTest::addColumn<QString>("geometry");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QRect>("box");
        const auto row = [](const char* name, const QString& geometry, const QString& chain,
                            QRect box) { QTest::newRow(name) << geometry << chain << box; };
        const QString wall = "group items<wall";
        row("orthographic", wall, "", {30, 30, 40, 40});
        row("reflect", wall, "reflect plane=[2,0,0,-2]", {50, 30, 40, 40});
        row("matrix", wall, "matrix x=[0.5,0,0,1] y=[0,1,0,2]", {50, 10, 20, 40});
        row("move view", wall, "moveView offset=[1,0,0]", {20, 30, 40, 40});
        row("zoom", wall, "zoom factor=0.5 center=[0.4,0]", {50, 40, 20, 20});
        row("perspective", wall, "projection fov=90", {40, 40, 20, 20});
        row("scissor", wall, "scissor box=[0,0,0.5,0.4]", {30, 60, 20, 10});
        row("scissor in pixels", wall, "scissor unit=pixel box=[60,60,5,99]", {60, 30, 5, 10});
        row("negative scissor", wall, "scissor box=[0,0,-1,1]", {});
        row("grow", "mesh size=[4,1,2]", "grow distance=0.5", {25, 40, 50, 20});
        row("alpha test", wall, "color color=[1,1,1,0.4]; alphaTest", {});
        row("alpha test passes", wall, "color color=[1,1,1,0.4]; alphaTest func=LEQUAL",
            {30, 30, 40, 40});
        row("transform",
            "transform geometry<wall size=[1,0.5,1] rotation=[0,0,90] position=[2,0,0]", "",
            {60, 30, 20, 40});
        row("screen quad", "screenQuad center=[0.5,0.5] size=[0.4,1]",
            "scale factor=[9,9,9]; clipPlane", {65, 0, 20, 50});
        row("screen disc", "screenDisc radius=0.6", "", {20, 20, 60, 60});
        row("contour", "contour points=[[0,0],[3,0],[3,1],[0,1]]", "", {50, 40, 30, 10});
        row("vertices",
            "vertices positions=[[0,0,0],[2,0,0],[2,3,0],[0,3,0]] triangles=[[0,1,2],[0,2,3]]",
            "cull", {50, 20, 20, 30});
        row("shadow", "mesh position=[0,0,2]",
            "light position=[0,0,5,1]; shadowProjection plane=[0,0,-1,0]; shading lighting=false",
            {40, 40, 20, 20});
    }

    void geometryLandsWhereItShould()
    {
        QFETCH(QString, geometry);
        QFETCH(QString, chain);
        QFETCH(QRect, box);
        QCOMPARE(drawn(stage().node("g", geometry).pass("p", "g", flat + chain)), box);
    }

    void wireframeLeavesTheInsideEmptyAndAnOffsetWinsATie()
    {
        QCOMPARE(centre(stage().pass("p", "wall", flat + "polygonMode").graph())[0], 0);
        const auto second = [&](const QString& chain) {
            return centre(stage()
                              .pass("a", "wall", flat)
                              .pass("b", "wall", flat + "color color=[0,0,0,1];" + chain)
                              .graph())[0];
        };
        QVERIFY(second("") > 0);
        QCOMPARE(second("polygonOffset"), 0);
    }

    void aScissoredClearKeepsTheRest()
    {
        QCOMPARE(drawn(stage().clear("color=[1,1,1,1]", "scissor")), QRect(25, 25, 50, 50));
    }

    void lightsCanBeChosenAndVerticesColoured()
    {
        Sketch sketch = stage().set(
            "lights",
            R"([{"position": [0,0,1,0], "color": [0.4,0,0]}, {"position": [0,0,1,0], "color": [0,0.4,0]}])");
        using Bytes = std::array<std::uint8_t, 4>;
        QCOMPARE(
            centre(
                Sketch(sketch).pass("p", "wall", flat + "lights mask=2 ambient=[0,0,0.6]").graph()),
            Bytes({0, 102, 153, 255}));
        QCOMPARE(centre(Sketch(sketch).pass("p", "wall", flat + "lights only=0").graph()),
                 Bytes({153, 51, 51, 255}));
        sketch.node("v", "vertices position=[0,-0.5,0] colors=[[0,1,1,1],[0,1,1,1],[0,1,1,1]]");
        QCOMPARE(centre(Sketch(sketch).pass("p", "v", flat).graph()), Bytes({0, 153, 51, 255}));
        QCOMPARE(centre(sketch.pass("p", "v", flat + "color").graph()), Bytes({153, 153, 51, 255}));
    }

    void formulasGiveTheirValues()
    {
        for (const auto& [op, value] : std::map<QString, double>{{"ADD", -5.5},
                                                                 {"SUBTRACT", -9.5},
                                                                 {"MULTIPLY", -15},
                                                                 {"DIVIDE", -3.75},
                                                                 {"MODULO", 0.5},
                                                                 {"POWER", 56.25},
                                                                 {"MIN", -7.5},
                                                                 {"MAX", 2},
                                                                 {"LESS", 1},
                                                                 {"ABS", 7.5},
                                                                 {"FLOOR", -8},
                                                                 {"ROUND", -8},
                                                                 {"SIN", std::sin(-7.5)},
                                                                 {"COS", std::cos(-7.5)}})
            QCOMPARE(refs(Sketch()
                              .node("t", "time speed=-3")
                              .node("m", "math a<t b=2 op=" + op)
                              .clear({}, "stencilFunc ref<m"),
                          2.5)
                         .at(0),
                     value);
        const auto ofVector = [&](const QString& op, const QString& part) {
            return refs(Sketch()
                            .node("v", "vectorMath a=[3,0,4,10] b=[0,2,1,7] op=" + op)
                            .node("s", "split vector<v")
                            .clear({}, "stencilFunc ref<s." + part))
                .at(0);
        };
        QCOMPARE(ofVector("CROSS", "y"), -3);
        QCOMPARE(ofVector("DOT", "x"), 4);
        QCOMPARE(ofVector("LENGTH", "z"), 5);
        QCOMPARE(ofVector("NORMALIZE", "w"), 2);
        QCOMPARE(
            refs(Sketch().node("n", "number value=9 muted").clear({}, "stencilFunc ref=4 ref<n"))
                .at(0),
            4);
    }

    void timeMovesAMesh()
    {
        const Sketch sketch = stage()
                                  .node("t", "time")
                                  .node("at", "vector x<t")
                                  .node("m", "mesh position<at")
                                  .pass("p", "m", flat);
        QCOMPARE(drawn(sketch, 3), QRect(75, 45, 10, 10));
    }

    void repeatsNestCountAndCarry()
    {
        const Sketch nested = Sketch()
                                  .step("i", "repeat count=2")
                                  .step("j", "repeat count=3")
                                  .node("tens", "math op=MULTIPLY a<i.index b=10")
                                  .node("sum", "math a<tens b<j.index")
                                  .clear({}, "stencilFunc ref<sum")
                                  .step("e1", "endRepeat")
                                  .step("e2", "endRepeat")
                                  .clear();
        QCOMPARE(refs(nested), std::vector<double>({0, 1, 2, 10, 11, 12, 0}));

        const Sketch carried = Sketch()
                                   .step("r", "repeat count=3", "stencilFunc ref=9")
                                   .step("c", "clear state<r.state")
                                   .node("next", "stencilFunc state<r.state ref<r.index")
                                   .step("e", "endRepeat state<next");
        QCOMPARE(refs(carried), std::vector<double>({9, 0, 1}));
        QCOMPARE(refs(Sketch().step("r", "repeat count=0").clear().step("e", "endRepeat")).size(),
                 0);
        QCOMPARE(
            refs(Sketch().step("r", "repeat count=5 muted").clear().step("e", "endRepeat")).size(),
            1);

        const Sketch walk = stage()
                                .node("m", "mesh")
                                .step("r", "repeat count=4", flat)
                                .step("p", "pass geometry<m state<r.state")
                                .node("on", "translate offset=[1,0,0] state<r.state")
                                .step("e", "endRepeat state<on");
        QCOMPARE(drawn(walk), QRect(45, 45, 40, 10));
    }

    void stateIsRightAtALoopsHeadAndAfterIt()
    {
        const auto count = [&](int rounds) {
            const Sketch sketch =
                stage()
                    .pass("before", "wall", flat + "depth test=false; stencilOp pass=INCR")
                    .step("r", QString("repeat count=%1").arg(rounds))
                    .pass("same", "wall", flat + "depth test=false; stencilOp pass=INCR")
                    .pass("other", "wall", flat + "depth test=false;" + only(0))
                    .step("e", "endRepeat")
                    .pass("after", "wall", flat + "depth test=false;" + only(0));
            return int{m_studio.draw(sketch.graph(), {100, 100}).stencil[50 * 100 + 52]};
        };
        QCOMPARE(count(3), 4);
        QCOMPARE(count(0), 1);
    }

    void whatCannotRunIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("words");
        const auto row = [](const Sketch& sketch, const char* words) {
            QTest::newRow(words) << sketch.json() << words;
        };
        row(stage().step("r", "repeat count=100001").pass("p", "wall").step("e", "endRepeat"),
            "100,000 draws");
        row(stage()
                .node("t", "time")
                .node("n", "math a<t b=2e9")
                .step("r", "repeat count<n")
                .step("e", "endRepeat"),
            "steps and rounds");
        row(stage().step("r", "repeat").step("e", "endRepeat").clear("stencil<r.index"),
            "not one of that repeat's steps");
        row(stage()
                .step("r", "repeat count=8")
                .node("c", "clipPlane state<r.state")
                .step("e", "endRepeat state<c"),
            "6 clip planes");
        row(stage().node("m", "math op=DIVIDE a=1").clear("depth<m"), "\"m\": DIVIDE of 1 and 0");
        row(stage().node("v", "vector").clear("depth<v"),
            "takes a number, but \"v\" gives a vector");
        row(stage().node("v", "vertices normals=[[0,0,1]]").pass("p", "v"),
            "3 positions but 1 normals");
        row(stage().node("v", "vertices triangles=[[0,1,3]]").pass("p", "v"), "vertex 3");
        row(stage()
                .node("a", "shadowVolume geometry<wall")
                .node("b", "shadowVolume geometry<a")
                .pass("p", "b"),
            "can't cast");
        row(stage().node("u", "use subgraph=nothing"), "no subgraph has the id");
        row(stage().node("u", "use subgraph=s").node("s", "subgraph result<u"), "cycle");
        Sketch doubling = Sketch().node("m", "mesh").node("s0", "subgraph kind=geometry result<m");
        for (int i = 1; i < 40; ++i) {
            const QString n = QString::number(i);
            const QString use = "use subgraph=s" + QString::number(i - 1);
            doubling.node("a" + n, use)
                .node("b" + n, use)
                .node("g" + n, "group items<a" + n + ",b" + n)
                .node("s" + n, "subgraph kind=geometry result<g" + n);
        }
        row(doubling.node("u", "use subgraph=s39").pass("p", "u"), "200,000 nodes");
    }

    void whatCannotRunIsRefusedByName()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, words);
        VERIFY_CONTAINS(errorOf([&] { m_studio.draw(parseGraph(file)); }), words);
    }

    void subgraphsTakeInputsNestAndHaveDefaults()
    {
        const Sketch sketch = Sketch()
                                  .node("x", "input kind=number default=[7,0,0,0]")
                                  .node("twice", "math op=MULTIPLY a<x b=2")
                                  .node("double", "subgraph kind=number result<twice inputs<x")
                                  .node("y", "input kind=number")
                                  .node("u1", "use subgraph=double x<y")
                                  .node("u2", "use subgraph=double x<u1")
                                  .node("f", "stencilFunc ref<u2")
                                  .node("c", "clear state<f")
                                  .node("wipe", "subgraph result<c inputs<y")
                                  .node("three", "number value=3")
                                  .node("plain", "use subgraph=double")
                                  .step("a", "use subgraph=wipe y<three")
                                  .step("b", "use subgraph=wipe y<plain")
                                  .step("off", "use subgraph=wipe muted")
                                  .clear();
        QCOMPARE(refs(sketch), std::vector<double>({12, 56, 0}));
    }

    void makingASubgraphKeepsThePicture()
    {
        const QImage before = m_studio.draw(plainReflection()).colorImage();
        for (const QStringList& ids : {QStringList{"flip", "flipLights"},
                                       {"markFloor", "topOnly", "reflection", "keep"},
                                       {"objects", "ball"}}) {
            const Graph graph =
                edited(plainReflection(), [&](EditBuilder& edit) { makeSubgraph(edit, ids); });
            QVERIFY(graph.find("use"));
            QCOMPARE(m_studio.draw(graph).colorImage(), before);
        }
        VERIFY_CONTAINS(errorOf([&] {
                            edited(plainReflection(), [](EditBuilder& edit) {
                                makeSubgraph(edit, {"flip", "ball"});
                            });
                        }),
                        "one result");
    }

    void aSubgraphMergesUnderNewIdsAndItsUsesFollowItsChanges()
    {
        const Graph csg = loadGraph(effectPath("csg"));
        const Graph twice = edited(csg, [&](EditBuilder& edit) {
            merge(edit, excerpt(csg, {"hollow", "sphereA"}), {});
        });
        QVERIFY(twice.nodes.at("hollow2").params.at("subgraph") == Value(QString("trim2")));
        QCOMPARE(twice.nodes.at("hollow2").input("solid2")->node, "sphereA2");
        QVERIFY(!edited(csg, [](EditBuilder& edit) { edit.remove({"cutter"}); })
                     .nodes.at("hollow")
                     .input("cutter"));
        QVERIFY(edited(csg, [](EditBuilder& edit) { edit.remove({"trim"}); })
                    .nodes.at("hollow")
                    .inputs.empty());
    }

    void aBrokenShaderIsReportedByLineAndTheLastGoodOneDraws()
    {
        Graph graph = stage().pass("tinted", "wall", flat + "shader value=[0.2,0,0,1]").graph();
        Value& code = graph.nodes.at("tinted_2").params["fragment"];
        code = QString("vec4 shade(vec4 c, vec3 p, vec3 n, vec2 uv)\n{\n    return value;\n}");
        QCOMPARE(centre(graph)[0], 51);
        code = std::get<QString>(code).replace("value", "valeu");
        QCOMPARE(centre(graph)[0], 51);
        VERIFY_CONTAINS(m_studio.executor.shaders().faults().at(0).message(), "fragment, line 3: ");

        graph.nodes.at("tinted_2").params.erase("fragment");
        graph.nodes.at("tinted_2").params["vertex"] =
            QString("vec3 offset(vec3 p, vec3 n, vec2 uv) { return vec3(4, 0, 0); }");
        QCOMPARE(centre(graph)[0], 0);
        QVERIFY(m_studio.executor.shaders().faults().empty());
    }

    void linesAndPointsHaveTheirSize()
    {
        // Each is centred on the wall's edge or corner, so half of it lies outside.
        const auto box = [&](const QString& chain) {
            return drawn(
                stage().node("negative", "number value=-3").pass("p", "wall", flat + chain));
        };
        QCOMPARE(box("polygonMode; rasterSize lineWidth=6 pointSize=20"), QRect(27, 27, 46, 46));
        QCOMPARE(box("polygonMode mode=POINT; rasterSize lineWidth=6 pointSize=20"),
                 QRect(20, 20, 60, 60));
        QCOMPARE(box("rasterSize lineWidth=6 pointSize=20"), QRect(30, 30, 40, 40));
        QCOMPARE(box("polygonMode; rasterSize lineWidth<negative"), box("polygonMode"));
    }

    void aShaderIsAnimatedOnlyIfItsCodeNamesTheTime_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("animated");
        const auto row = [](const char* code, bool animated) {
            QTest::newRow(code) << code << animated;
        };
        row("float x = sin(time);", true);
        row("float x = 2.0*time/* s */;", true);
        row("// a /* b\nfloat x = time;", true);
        row("#define T time", true);
        row("// time", false);
        row("/* the\ntime */", false);
        row("float lifetime, times, time_0, time2;", false);
        row("float x = particle.time;", false);
    }

    void aShaderIsAnimatedOnlyIfItsCodeNamesTheTime()
    {
        QFETCH(QString, code);
        QFETCH(bool, animated);
        for (const QString hook : {"vertex", "fragment"}) {
            Graph graph = stage().pass("p", "wall", "shader").graph();
            // The vertex stage's default text has the word in a comment.
            Node& shader = graph.nodes.at("p_0");
            shader.params[hook] = std::get<QString>(valueOf(shader, hook)) + code;
            QCOMPARE(compile(graph).animated, animated);
        }
    }

    void aMaskedPassIsDrawnUnlitWithoutAskingGl()
    {
        static int questions = 0;
        const QScopedValueRollback<PFNGLGETBOOLEANVPROC> counted(
            epoxy_glGetBooleanv, [](GLenum, GLboolean*) { ++questions; });
        const auto shaders = [&](const QString& chain) {
            const CompiledGraph compiled(stage()
                                             .pass("unlit", "wall", "shading lighting=false")
                                             .pass("p", "wall", chain)
                                             .graph());
            Executor executor;
            (void)render(executor, {compiled, m_studio.assets, {{}, {8, 8}}});
            return executor.renderer().compileCount();
        };
        QCOMPARE(shaders(noColor), 1);
        QCOMPARE(shaders("colorMask red=false"), 2);
        QCOMPARE(questions, 0);
    }

    void aShadowVolumeIsMadeOnceWhileItIsInUse()
    {
        fx::VolumeCache<int> cache(fx::cube());
        int made = 0;
        const auto ask = [&](float x) {
            return cache.volume(glm::mat4(1), {x, 5, 0, 1}, true, 9,
                                [&](const fx::MeshData&) { return ++made; });
        };
        QCOMPARE(ask(1), 1);
        QCOMPARE(ask(std::nanf("")), 2);
        cache.sweep();
        QCOMPARE(ask(1), 1);
        cache.sweep();
        QCOMPARE(ask(1), 1);
        QCOMPARE(ask(std::nanf("")), 3);
    }

    void aPassWithoutColourStillDiscardsByItsTexture()
    {
        const auto marked = [&](const QString& test) {
            const Sketch sketch =
                Sketch()
                    .node("leaf", "screenQuad texture=noise")
                    .clear()
                    .pass("p", "leaf",
                          "colorMask red=false green=false blue=false alpha=false; stencilFunc "
                          "ref=1; stencilOp pass=REPLACE;" +
                              test);
            return int(std::ranges::count(m_studio.draw(sketch.graph(), {64, 64}).stencil, 1));
        };
        QVERIFY(marked("alphaTest") > 0);
        QVERIFY(marked("alphaTest") < marked(""));
    }

    void aStateEditUploadsNothingAndCompilesNothing()
    {
        Graph graph = loadGraph(effectPath("shadow-z-fail"));
        Preview preview;
        const auto draw = [&] {
            const CompiledGraph compiled(graph);
            preview.draw({compiled, m_studio.assets, {graph.scene, {64, 64}}});
            const std::pair counts(preview.executor().gpuAssets().uploadCount(),
                                   preview.executor().renderer().compileCount());
            preview.executor().prepareForEdits(preview.steps(), m_studio.assets);
            return counts;
        };
        draw();
        const auto before = draw();
        for (const QString type : {"clipPlane", "alphaTest", "grow", "color", "polygonMode",
                                   "stencilMask", "lights", "shading"}) {
            graph.nodes[type] = {.id = type,
                                 .type = type,
                                 .inputs = {{"state", graph.nodes.at("lit").inputs.at("state")}}};
            graph.nodes.at("lit").inputs["state"] = {{type}};
            if (type == "shading")
                graph.nodes[type].params["lighting"] = false;
            QCOMPARE(draw(), before);
        }
        graph.nodes.at("shading").params = {{"twoSided", true}};
        QCOMPARE(draw(), before);
    }

    void aMutedUseOfAValueLeavesTheParameterItsOwn()
    {
        Graph graph = Sketch()
                          .node("in", "input kind=number")
                          .node("def", "subgraph kind=number result<in inputs<in")
                          .node("seven", "number value=7")
                          .node("used", "use subgraph=def in<seven")
                          .clear("stencil=3 stencil<used")
                          .graph();
        QCOMPARE(flatten(compile(graph), {}).at(0).state[Setting::ClearStencil], 7);
        graph.nodes.at("used").muted = true;
        QCOMPARE(flatten(compile(graph), {}).at(0).state[Setting::ClearStencil], 3);
    }

    void aSubgraphThatReadsAnOuterRepeatIsToldHowTo()
    {
        const Graph graph = Sketch()
                                .node("body", "clear stencil<r.index")
                                .node("def", "subgraph result<body")
                                .step("r", "repeat")
                                .step("used", "use subgraph=def")
                                .step("e", "endRepeat")
                                .graph();
        VERIFY_CONTAINS(errorOf([&] { (void)compile(graph); }), "through an Input node");
    }

    void theLastRoundCarriesNothingOn()
    {
        const Graph graph = Sketch()
                                .node("m", "mesh")
                                .step("r", "repeat count=7")
                                .step("p", "pass geometry<m state<r.state")
                                .node("cut", "clipPlane state<r.state")
                                .step("e", "endRepeat state<cut")
                                .graph();
        QCOMPARE(flatten(compile(graph), {}).back().shading.clipPlanes.size(), 6);
    }

    void theSampleHasEveryNodeTypeAndSurvivesSaving()
    {
        const Graph graph = everyNode(m_folder.path());
        std::set<QString> used;
        for (const auto& [id, node] : graph.nodes)
            used.insert(node.type);
        for (const NodeType& type : catalogue())
            QVERIFY2(used.contains(type.name), qPrintable(type.name));
        QVERIFY(parseGraph(serialize(graph)) == graph);
    }

    void theNodeReferenceIsUpToDate()
    {
        const QByteArray page = nodeReference().toUtf8();
        writeFiles({{buildPath("nodes.md"), page}});
        QVERIFY2(readFile(sourcePath("docs/nodes.md"), 1) == page, "copy build/nodes.md to docs/");
    }
};

DRAWING_TEST_MAIN(NodesTest)
#include "nodes_test.moc"
