// Users' own GLSL stages, and what feeds them.
#include "analysis/fate_probe.h"
#include "analysis/history.h"
#include "base/files.h"
#include "gl/preview.h"
#include "support/core/sketch.h"
#include "support/gl/gl_objects.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

namespace {

const QString core = "#version 330 core\n";
const QString plainVertex =
    core + "layout(location = 0) in vec3 aPos; uniform mat4 model, view, projection;\n"
           "void main() { gl_Position = projection * view * model * vec4(aPos, 1.0); }";
const QString whiteFragment = core + "out vec4 c; void main() { c = vec4(1.0); }";
const QString unlitWhite = "shading lighting=false; color color=[1,1,1,1];";

Sketch ring(const QString& chain)
{
    return Sketch()
        .node("m", "mesh shape=torus size=[5,5,5] rotation=[40,0,20] position=[1,0.5,0]")
        .clear()
        .pass("p", "m", chain);
}

Sketch ringWith(const QString& vertex, const QString& fragment, const QString& chain = {})
{
    return ring("program;" + chain).text("p_0", "vertex", vertex).text("p_0", "fragment", fragment);
}

Sketch screenWith(const QString& declarations, const QString& color, const QString& chain = {})
{
    return Sketch()
        .node("m", "screenQuad")
        .clear()
        .pass("p", "m", "program;" + chain)
        .text("p_0", "fragment",
              core + declarations + "\nout vec4 c; void main() { c = vec4(" + color +
                  ") / 255.0; }");
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

    Studio m_studio;

    QImage picture(const Sketch& sketch, double time = 0)
    {
        const Graph graph = sketch.graph();
        m_studio.executor.shaders().require(compile(graph));
        return m_studio.draw(graph, {160, 120}, time).colorImage();
    }

    QString numbers(const Sketch& sketch, double time = 0)
    {
        const QColor color = picture(sketch, time).pixelColor(80, 60);
        return QString("%1 %2 %3").arg(color.red()).arg(color.green()).arg(color.blue());
    }

    double agreesWithBuiltIn(const Sketch& sketch, const QString& chain = {})
    {
        return agreement(picture(sketch), picture(ring(unlitWhite + chain)), 0);
    }

private slots:
    void aPairAsPeopleWriteItDrawsWhatTheBuiltInStagesDo_data()
    {
        QTest::addColumn<QString>("vertex");
        QTest::addColumn<QString>("fragment");
        QTest::newRow("three matrices") << plainVertex << whiteFragment;
        QTest::newRow("comments first, a byte order mark and CRLF")
            << "\uFEFF// mine\r\n\r\n" + QString(plainVertex).replace("\n", "\r\n")
            << whiteFragment;
        QTest::newRow("one matrix, and the position by name")
            << core + "layout(location = 3) in vec4 a_position; uniform mat4 u_MVP; void main() { "
                      "gl_Position = u_MVP * a_position; }"
            << whiteFragment;
        QTest::newRow("a block")
            << core + "layout(std140, row_major) uniform Camera { vec3 unused; mat4 proj; mat4 "
                      "view; } camera; uniform mat4 modelMatrix; in vec3 inPosition;"
                      "void main() { gl_Position = camera.proj * camera.view * modelMatrix * "
                      "vec4(inPosition, 1.0); }"
            << whiteFragment;
        QTest::newRow("GLSL 1.20") << "#version 120\nattribute vec3 coord3d; uniform mat4 mvp; "
                                      "void main() { gl_Position = mvp * vec4(coord3d, 1.0); }"
                                   << "#version 120\nvoid main() { gl_FragColor = vec4(1.0); }";
        QTest::newRow("ES 3.00")
            << "#version 300 es\nin vec4 aVertexPosition; uniform mat4 uModelViewMatrix, "
               "uProjectionMatrix; void main() { gl_Position = uProjectionMatrix * "
               "uModelViewMatrix * aVertexPosition; }"
            << "#version 300 es\nprecision mediump float; out vec4 c; void main() { c = vec4(1.0); "
               "}";
        QTest::newRow("no vertex stage") << "" << whiteFragment;
    }

    void aPairAsPeopleWriteItDrawsWhatTheBuiltInStagesDo()
    {
        QFETCH(QString, vertex);
        QFETCH(QString, fragment);
        const QString moved = "rotate angle=30; scale factor=[1,-1,1];";
        QVERIFY(agreesWithBuiltIn(ringWith(vertex, fragment, moved), moved) > 0.9995);
        QVERIFY(agreesWithBuiltIn(ringWith(vertex, fragment), moved) < 0.97);
    }

    void clipPlanesCutWhatAUsersVertexStagePlaces()
    {
        QVERIFY(agreesWithBuiltIn(ringWith(plainVertex, whiteFragment, "clipPlane"), "clipPlane") >
                0.9995);
        QVERIFY(agreesWithBuiltIn(ringWith(plainVertex, whiteFragment), "clipPlane") < 0.99);
    }

    void aFeedCanBeChosenAndAValueOverridesIt()
    {
        const QString vertex =
            core + "in vec3 p; uniform mat4 all; void main() { gl_Position = all * vec4(p, 1.0); }";
        QVERIFY(agreesWithBuiltIn(ring(R"(program feeds={"all":"modelViewProjection"})")
                                      .text("p_0", "vertex", vertex)
                                      .text("p_0", "fragment", whiteFragment)) > 0.9995);
        const QString fed = "uniform float time; uniform vec2 resolution;";
        QCOMPARE(numbers(screenWith(fed, "time, resolution, 1"), 7), "7 160 120");
        QCOMPARE(
            numbers(
                screenWith(fed, "time, resolution, 1",
                           R"(uniforms values={"time":2}; viewport unit=pixel box=[70,50,30,20])"),
                7),
            "2 30 20");
    }

    void eachTypeOfUniformTakesItsNumbers()
    {
        QCOMPARE(
            numbers(screenWith("uniform int i; uniform bool b; uniform uvec2 u;",
                               "i + 9, b, u.y, 1", R"(uniforms values={"i":-4,"b":1,"u":[1,8]})")),
            "5 1 8");
        QCOMPARE(numbers(screenWith(
                     "uniform vec2 a[3]; uniform mat2 k; struct L { float x; }; uniform L l[2];",
                     "a[2].x, k[1][0], l[1].x, 1",
                     R"(uniforms values={"a":[1,2,3,4,5,6],"k":[1,2,3,4],"l[1].x":9})")),
                 "5 3 9");
        QCOMPARE(numbers(screenWith("layout(std140) uniform B { float f; vec3 w; float s[2]; };",
                                    "f, w.z, s[1], 1",
                                    R"(uniforms values={"f":4,"w":[1,2,3],"s":[6,7]})")),
                 "4 3 7");
        QCOMPARE(numbers(screenWith("uniform float f = 6.0, x, y;", "f, x, y, 1",
                                    R"(uniforms values={"x":1,"y":2}; uniforms values={"y":3})")),
                 "6 1 3");
    }

    void noPassInheritsAnothersUniforms()
    {
        QCOMPARE(numbers(screenWith("uniform float x;", "x, 0, 0, 1", R"(uniforms values={"x":9})")
                             .clear()
                             .step("q", "pass geometry<m state<p_0")),
                 "0 0 0");
    }

    void aWireDrivesAUniformAndNothingIsMadeAnew()
    {
        Preview preview;
        for (const int speed : {1, 2, 3}) {
            const Graph graph = screenWith("uniform float x;", "x, 0, 0, 1",
                                           R"(uniforms values={"x":0} x<t; drawInto framebuffer<a)")
                                    .node("t", QString("time speed=%1").arg(speed))
                                    .node("a", "framebuffer")
                                    .step("copy", R"(blit from<a buffers=["COLOR"])")
                                    .clear(R"(buffers=["DEPTH"])", "drawInto framebuffer<a")
                                    .graph();
            const CompiledGraph compiled(graph);
            QVERIFY(compiled.frame.animated);
            preview.draw({compiled, m_studio.assets, {graph.scene, {8, 8}, 5}});
            QCOMPARE(readSample(preview.end().window(), {1, 1}).color[0], 5 * speed);
            QCOMPARE(preview.executor().renderer().compileCount(), 1);
            QCOMPARE(preview.end().allocationCount(), 2);
        }
    }

    void editsOfGlslLeaveFewProgramsBehind_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("glsl");
        QTest::newRow("program") << "program"
                                 << core + "out vec4 c; void main() { c = vec4(%1) / 255.0; }";
        QTest::newRow("shader")
            << "shader"
            << "vec4 shade(vec4 c, vec3 p, vec3 n, vec2 uv) { return vec4(%1) / 255.0; }";
    }

    void editsOfGlslLeaveFewProgramsBehind()
    {
        QFETCH(QString, node);
        QFETCH(QString, glsl);
        Preview preview;
        HistoryProbe history;
        FateProbe fates(preview.executor());
        const int atFirst = countGlObjects();
        const auto draw = [&](int red) {
            Sketch sketch = Sketch().node("m", "screenQuad").clear();
            for (int i = 0; i < 20; ++i) {
                const QString id = QString("p%1").arg(i);
                sketch.pass(id, "m", node + "; depth test=false")
                    .text(id + "_0", "fragment", glsl.arg(i < 19 ? i : red));
            }
            const Graph graph = sketch.graph();
            const CompiledGraph compiled(graph);
            const Shot shot{compiled, m_studio.assets, {graph.scene, {8, 8}}};
            preview.draw(shot);
            QCOMPARE(readSample(preview.end().window(), {1, 1}).color[0], red);
            QCOMPARE(fates.fates(preview.steps().back(), shot.assets, preview.end()).front(),
                     Fate::Passed);
            QCOMPARE(history.trace(preview, shot, {1, 1}).events.size(), 21U);
        };
        const auto compiled = [&] { return preview.executor().renderer().compileCount(); };
        draw(20);
        const int needed = countGlObjects() - atFirst;
        const int forAll = compiled();
        for (int red = 21; red <= 100; ++red)
            draw(red);
        // Five renderers may each keep 16 that are spent, of three objects each.
        QVERIFY(countGlObjects() - atFirst <= needed + 5 * 16 * 3);
        // The other 19 were never compiled again.
        QCOMPARE(compiled(), forAll + 80 * (forAll / 20));
    }

    void anotherChainsMatricesCanBeAUniform()
    {
        const QString vertex = core + "in vec3 position; uniform mat4 other, model; void main() { "
                                      "gl_Position = other * model * vec4(position, 1.0); }";
        const QString above = "view eye=[0,12,1]";
        QVERIFY(
            agreesWithBuiltIn(ringWith(vertex, whiteFragment, "matrixUniform name=other from<light")
                                  .node("light", above),
                              above) > 0.9995);
    }

    void pointsAreInstancedAndSizedByTheirStage()
    {
        const QImage image =
            picture(Sketch()
                        .node("m", "vertices primitive=POINTS positions=[[0,0,0]]")
                        .clear()
                        .pass("p", "m", "program; instances count=3")
                        .text("p_0", "vertex",
                              core + "void main() { gl_Position = vec4(0.5 * float(gl_InstanceID - "
                                     "1), 0, 0, 1); gl_PointSize = 4.0; }")
                        .text("p_0", "fragment", whiteFragment));
        for (int x = 0; x < 160; ++x)
            QCOMPARE(qRed(image.pixel(x, 60)), (x + 2) % 40 < 4 && x > 30 && x < 130 ? 255 : 0);
    }

    void aGeometryStageRuns()
    {
        const QString twice = core +
                              "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;"
                              "void main() { for (int i = 0; i < 3; ++i) { gl_Position = "
                              "gl_in[i].gl_Position * vec4(-1, 1, 1, 1); EmitVertex(); } }";
        QVERIFY(
            agreement(picture(ringWith(plainVertex, whiteFragment).text("p_0", "geometry", twice)),
                      picture(ring(unlitWhite)).transformed(QTransform::fromScale(-1, 1)),
                      0) > 0.999);
    }

    void aLinkedFileIsReadAsPeopleSaveIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("é shader.frag");
        const Sketch sketch = ring("program").text("p_0", "fragmentFile", path);
        VERIFY_CONTAINS(errorOf([&] { (void)picture(sketch); }), "é shader.frag");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            writeFiles({{path, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(
                                   "// ñ\r\n" + whiteFragment)}});
            QVERIFY(agreesWithBuiltIn(sketch) > 0.9995);
        }
    }

    void anErrorHasItsStageAndLineAndTheLastGoodVersionStays()
    {
        const QImage good = picture(ringWith(plainVertex, whiteFragment));
        const Sketch broken =
            ringWith(plainVertex, core + "out vec4 c;\nvoid main() { for (;;) {\nc = nothing; } }");
        VERIFY_CONTAINS(errorOf([&] { (void)picture(broken); }), "fragment, line 4");
        QCOMPARE(m_studio.draw(broken.graph()).colorImage(), good);
        VERIFY_CONTAINS(
            errorOf([&] {
                (void)picture(ringWith(plainVertex, core + "void lost(); void main() { lost(); }"));
            }),
            "lost");
    }
};

DRAWING_TEST_MAIN(ProgramsTest)
#include "programs_test.moc"
