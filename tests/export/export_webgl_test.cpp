#include "export/targets.h"
#include "export/webgl/webgl_rules.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/gltf_square.h"
#include "support/core/reference_gl.h"
#include "support/core/samples.h"
#include "support/export/exports.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"
#include "verify/verify.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class ExportWebGlTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    ExportBench m_bench;

    static Graph ringWith(const QString& chain)
    {
        return Sketch()
            .node("m", "mesh shape=torus size=[6,6,6]")
            .clear("stencil=2")
            .pass("a", "m", chain)
            .graph();
    }

    QString refusal(const Graph& graph)
    {
        return errorOf([&] { (void)exportProject(graph, m_studio.assets, "webgl"); });
    }

    static void withoutExtensions(QByteArray& page)
    {
        page.replace(
            "<body>",
            "<body><script>WebGL2RenderingContext.prototype.getExtension = () => null;</script>");
    }

    const QString m_unseen = noColor + "depth write=false;";
    const QString m_twoPlanes =
        "stencilOp pass=INVERT; stencilMask face=FRONT mask=1; stencilMask face=BACK mask=4";

private slots:
    void extraAttributesDrawThePreviewAndACubeMapIsRefused()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(capturesNeeds(m_bench.path(), false), "webgl"));
        Graph cubed = capturesNeeds(m_bench.path(), true);
        QVERIFY(m_bench.mismatch(cubed, "webgl").contains("no sRGB images"));
        cubed.nodes.at("shown_1").params.erase("srgb");
        QVERIFY(m_bench.mismatch(cubed, "webgl").contains("no cube maps"));
    }

    void eachEffectDrawsThePreview_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : effectNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void eachEffectDrawsThePreview()
    {
        QFETCH(QString, name);
        // Rasterisers disagree on a few texels that the glow's blur spreads, and on far ripples
        // that are finer than a pixel. Those are within the tolerance at verify's own size.
        const bool needsRoom = name == "glow-outline" || name == "water";
        const QScopedValueRollback size(m_bench.size,
                                        needsRoom ? Verification().size : m_bench.size);
        VERIFY_NO_FAULT(m_bench.mismatch(loadGraph(effectPath(name)), "webgl"));
    }

    void everyNodeButWireframeDrawsThePreview()
    {
        VERIFY_NO_FAULT(
            m_bench.mismatch(everyNodeBut(m_bench.path(), {"polygonMode"}), "webgl", {0, 1.3}));
    }

    void aJpegStaysItsFileAndTheRightWayUp()
    {
        QImage picture(300, 200, QImage::Format_RGB32);
        for (int i = 0; i < 300 * 200; ++i)
            picture.setPixel(i % 300, i / 300, qRgb(i % 300 / 2, i / 240, 90));
        QVERIFY(picture.save(m_bench.path("a.jpg")));
        Graph graph = ringWith("shading");
        graph.nodes.at("m").params["texture"] = m_bench.path("a.jpg");
        QVERIFY(exportProject(graph, m_studio.assets, "webgl")
                    .at("index.html")
                    .contains(readFile(m_bench.path("a.jpg"), 1).toBase64()));
        VERIFY_NO_FAULT(m_bench.mismatch(graph, "webgl"));
    }

    void aModelKeepsItsWrapModesAndCutOut()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(cutOutGraph(m_bench.path()), "webgl"));
    }

    void thePageDrawsAgainAfterItsContextIsLost()
    {
        // The screenshot waits for the page to load, so missing images are asked for until it has
        // drawn.
        const Graph graph = Sketch()
                                .node("m", "mesh size=[3,3,3]")
                                .clear("color=[0,0,1,1]")
                                .pass("p", "m", mark(1))
                                .graph();
        VERIFY_NO_FAULT(m_bench.mismatch(graph, "webgl", {0}, [](QByteArray& page) {
            QVERIFY(page.contains(R"(addEventListener("load", start);)"));
            page.replace(R"(addEventListener("load", start);)",
                         R"(addEventListener("DOMContentLoaded", () => {
            start();
            const canvas = document.querySelector("canvas");
            const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
            let tries = 2000;
            const hold = () => tries-- > 0 && Object.assign(new Image(), {onerror: hold, src: `none${tries}`});
            canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
            canvas.addEventListener("webglcontextrestored", () => tries = 5);
            loser.loseContext();
            hold();
        });)");
        }));
    }

    void framebuffersOfManyFormatsFollowAResize()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(manyFormats(), "webgl", {0}, [](QByteArray& page) {
            page.replace("if (target.bind(width, height)) {",
                         "target.bind(33, 17); drawEffect(gl, scene, Object.assign(camera.copy(), "
                         "{width: 33, height: 17}), buffers); if (target.bind(width, height)) {");
        }));
    }

    void desktopGlslDrawsThePreviewWithAndWithoutClipDistances()
    {
        const QDir folder(sourcePath("tests/data/desktop-glsl"));
        Sketch sketch;
        sketch.node("m", "mesh shape=torus size=[7,7,7] texture=checker").clear();
        int place = 0;
        for (const QString name : {"blocks", "locations", "old", "clipped"}) {
            sketch.pass(
                name, "m",
                QString(
                    "program vertexFile=%1.vert fragmentFile=%1.frag;"
                    R"(uniforms values={"Tints.colors":[1,0.5,0,0,0.5,1],"Tints.second":1,"steps":3};)"
                    "viewport box=[%2,%3,0.5,0.5]; %4")
                    .arg(folder.filePath(name))
                    .arg(0.5 * (place % 2))
                    .arg(place < 2 ? 0 : 0.5)
                    .arg(name == "old" ? "" : "clipPlane equation=[1,0,0,1]"));
            ++place;
        }
        VERIFY_NO_FAULT(m_bench.mismatch(sketch.graph(), "webgl"));
        VERIFY_NO_FAULT(m_bench.mismatch(sketch.graph(), "webgl", {0}, withoutExtensions));
    }

    void whatWebGlFramebuffersLackIsRefusedByNode_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("words");
        const QString pass = "pass geometry<m";
        QTest::newRow("border") << pass << "sampler texture<two wrap=CLAMP_TO_BORDER"
                                << "\"a_0\": WebGL has no CLAMP_TO_BORDER";
        QTest::newRow("samples") << pass << "sampler texture<smooth"
                                 << "\"a_0\": WebGL can't read a multisampled";
        QTest::newRow("depth") << pass << "sampler texture<two.depth"
                               << "\"a_0\": WebGL reads depth only";
        QTest::newRow("compare") << pass << "sampler texture<two.depth compare=LESS"
                                 << "\"a_0\": in WebGL a sampler2DShadow";
        QTest::newRow("outputs") << pass << "drawInto framebuffer<two"
                                 << "\"a\": its shader has no output for color1";
        QTest::newRow("masked") << pass << noColor + "drawInto framebuffer<two"
                                << "no error";
        QTest::newRow("sizes") << "clear"
                               << "drawInto framebuffer<half"
                               << "\"half\": in WebGL it must have the size";
        QTest::newRow("into samples") << "blit to<smooth"
                                      << ""
                                      << "\"a\": WebGL can't blit into";
        QTest::newRow("resolve") << "blit from<smooth"
                                 << ""
                                 << "\"a\": WebGL resolves samples only";
        QTest::newRow("srgb") << "blit to<two"
                              << ""
                              << "\"a\": WebGL would convert";
        QTest::newRow("lines") << "pass geometry<lines"
                               << "rasterSize lineWidth=2"
                               << "\"a_0\": browsers draw no line";
        QTest::newRow("geometry") << pass << "program geometry=x"
                                  << "\"a_0\": WebGL has no geometry stage";
    }

    void whatWebGlFramebuffersLackIsRefusedByNode()
    {
        QFETCH(QString, step);
        QFETCH(QString, chain);
        QFETCH(QString, words);
        VERIFY_CONTAINS(refusal(Sketch()
                                    .node("m", "mesh")
                                    .node("lines", "vertices primitive=LINES")
                                    .node("two", R"(framebuffer colors=["RGBA8","SRGB8_ALPHA8"])")
                                    .node("half", "framebuffer size=[0.5,0.5] depthFrom<two")
                                    .node("smooth", R"(framebuffer colors=["RGBA16F"] samples=4)")
                                    .step("a", step, chain)
                                    .graph()),
                        words);
    }

    void usersTextStaysText()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(hostileGraph(m_bench.path()), "webgl"));
    }

    void withoutClipDistancesItDiscards()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(loadGraph(effectPath("capped-section")), "webgl", {0},
                                         withoutExtensions));
    }

    void withoutDepthClampItSaysSo()
    {
        VERIFY_CONTAINS(
            m_bench.mismatch(ringWith("depth clamp=true"), "webgl", {0}, withoutExtensions),
            "EXT_depth_clamp");
    }

    void facesThatDifferAreSplitWhereOrderCantMatter()
    {
        const Graph graph = ringWith(m_unseen + m_twoPlanes);
        QCOMPARE(toText(listingOf(compile(graph), exportTarget("webgl"))).count("scene.drawM("), 2);
        VERIFY_NO_FAULT(m_bench.mismatch(graph, "webgl"));
    }

    void aFaceThatIgnoresItsValuesTakesTheOthers()
    {
        const QString listing = toText(
            listingOf(compile(ringWith("stencilFunc face=FRONT func=LESS ref=1 mask=1110011")),
                      exportTarget("webgl")));
        QCOMPARE(listing.count("scene.drawM("), 1);
        VERIFY_CONTAINS(listing, "gl.stencilFuncSeparate(gl.BACK, gl.ALWAYS, 1, 0x10EFFB);");
    }

    void whateverIsAcceptedLeavesTheSameBuffersWithEqualFaces()
    {
        int changed = 0;
        int split = 0;
        for (unsigned seed = 0; seed < 600; ++seed) {
            const Graph graph =
                ringWith(randomChain(seed, 8) + ";blend enabled=false; depth write=false;" +
                         (seed % 4 == 0 ? "" : noColor));
            if (refusal(graph) != "no error")
                continue;
            const CompiledGraph given(graph);
            const CompiledGraph allowed(forWebGl(given.frame));
            const View view{graph.scene, {64, 48}};
            QVERIFY2(render(m_studio.executor, {given, m_studio.assets, view}) ==
                         render(m_studio.executor, {allowed, m_studio.assets, view}),
                     qPrintable(randomChain(seed, 8)));
            const std::vector<FlatStep> steps = flatten(allowed.frame, view);
            for (const FlatStep& step : steps) {
                const StencilFace front = step.state.stencil(Face::Front);
                const StencilFace back = step.state.stencil(Face::Back);
                QVERIFY(!step.state.on(Setting::StencilTest) ||
                        std::tie(front.ref, front.valueMask, front.writeMask) ==
                            std::tie(back.ref, back.valueMask, back.writeMask));
            }
            split += steps.size() == 3 ? 1 : 0;
            changed += steps[1].state != flatten(given.frame, view)[1].state ? 1 : 0;
        }
        qInfo("%d changed, %d split", changed, split);
        QVERIFY(changed >= 50 && split >= 5);
    }

    void whatWebGlCantExpressIsRefusedByNode_data()
    {
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("words");
        QTest::newRow("wireframe") << "polygonMode"
                                   << "\"a_0\": WebGL has no glPolygonMode";
        QTest::newRow("constants") << "blend src=CONSTANT_COLOR dst=ONE_MINUS_CONSTANT_ALPHA"
                                   << "\"a_0\": WebGL refuses CONSTANT_COLOR";
        QTest::newRow("range") << "depth range=[1,0]"
                               << "\"a_0\": WebGL refuses a depth range";
        QTest::newRow("colour") << m_twoPlanes << "it writes colour";
        QTest::newRow("depth") << noColor + m_twoPlanes << "it writes depth";
        QTest::newRow("order") << m_unseen + mark(1) + "stencilFunc face=BACK ref=2"
                               << "which face comes first";
    }

    void whatWebGlCantExpressIsRefusedByNode()
    {
        QFETCH(QString, chain);
        QFETCH(QString, words);
        VERIFY_CONTAINS(refusal(ringWith(chain)), words);
    }

    void glslThatEsLacksIsRefusedByLine()
    {

        VERIFY_CONTAINS(
            refusal(withStages(ringWith("shader"), "a_0",
                               {{"fragment", "vec4 shade(vec4 c, vec3 p, vec3 n, vec2 uv)\n"
                                             "{ return c * float(gl_PrimitiveID); }"}})),
            QRegularExpression("node \"a_0\": .*GLSL ES 3.00.*fragment, line 2: .*gl_PrimitiveID"));
        VERIFY_CONTAINS(
            refusal(
                withStages(ringWith("program"), "a_0",
                           {{"vertex", "// A note.\n#version 330 core\nout Block {\nvec2 uv;\n}\n"
                                       "block;\nuniform sampler1D ramp;\nvoid main() {}"}})),
            QRegularExpression("node \"a_0\": .*GLSL ES 3.00.*vertex, line 7: .*sampler1D"));
    }

    void thePageFetchesNothing()
    {
        const Files files = exportProject(hostileGraph(m_bench.path()), m_studio.assets, "webgl");
        QCOMPARE(files.size(), 1);
        static const QRegularExpression fetch("https?:|href=|<\\w+ [^>]*src=\"(?!data:)");
        QVERIFY(!QString(files.at("index.html")).contains(fetch));
    }
};

DRAWING_TEST_MAIN(ExportWebGlTest)
#include "export_webgl_test.moc"
