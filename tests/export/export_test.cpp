#include "export/core/core_export.h"
#include "export/folder.h"
#include "export/targets.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/paths.h"
#include "graph/splice.h"
#include "support/core/gltf_square.h"
#include "support/core/process.h"
#include "support/core/reference_gl.h"
#include "support/core/samples.h"
#include "support/export/exports.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTransform>

using namespace frisket;
using namespace frisket::test;

class ExportTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    ExportBench m_bench;

    static QStringList calls(const Graph& graph, const QString& step)
    {
        QStringList lines;
        for (const ListingLine& line : coreListing(CompiledGraph(graph))) {
            if (line.step == step && line.text.trimmed().startsWith("gl"))
                lines << line.text.trimmed();
        }
        return lines;
    }

    void buildAndCompare(const Graph& graph, const std::vector<double>& times = {0})
    {
        VERIFY_NO_FAULT(m_bench.mismatch(graph, "glfw", times));
    }

private slots:
    void eachEffectDrawsThePreview_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : effectNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void eachEffectDrawsThePreview()
    {
        QFETCH(QString, name);
        const Graph graph = loadGraph(effectPath(name));
        buildAndCompare(graph, {});
        if (QTest::currentTestFailed())
            return;

        // Captured again, it draws the effect. Its time runs on, so a moving one is compared only
        // with the replay.
        const QString output = m_bench.path("captured.frisket");
        const Run captured =
            run(programPath(), {"capture", "-o", output, "--frame", "1", "--json", "--",
                                m_bench.path("a glfw/build/effect"), "--size", "320x240"});
        QVERIFY2(captured.status == 0, qPrintable(captured.err));
        QVERIFY2(!captured.out.contains(
                     QRegularExpression(R"re("(warning|error|capture-differs|not-understood)")re")),
                 qPrintable(captured.out));
        if (!CompiledGraph(graph).frame.animated)
            QVERIFY(agreement(m_studio.draw(loadWithAbsolutePaths(output), {320, 240}).colorImage(),
                              m_studio.draw(graph, {320, 240}).colorImage(), 8) > 0.98);
    }

    void extraAttributesCubeMapsAndSrgbDrawThePreview()
    {
        buildAndCompare(capturesNeeds(m_bench.path(), true));
    }

    void aModelKeepsItsWrapModesAndCutOut()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(cutOutGraph(m_bench.path()), "glfw"));
    }

    void everyNodeDrawsThePreviewAndStaysLive()
    {
        const Graph graph = everyNode(m_bench.path());
        buildAndCompare(graph, {0, 1.3});
        QVERIFY(agreement(m_studio.draw(graph).colorImage(),
                          m_studio.draw(graph, {160, 120}, 1.3).colorImage(), 3) < 0.99);

        // The comparison says nothing of a pass that a later one hides.
        const Picture whole = m_studio.draw(graph);
        for (const auto& [id, node] : graph.nodes) {
            if (node.type != u"pass")
                continue;
            Graph without = graph;
            without.nodes.at(id).muted = true;
            const Picture rest = m_studio.draw(without);
            QVERIFY2(rest.colorImage() != whole.colorImage() ||
                         rest.stencilImage() != whole.stencilImage(),
                     qPrintable(id));
        }
    }

    void framebuffersOfManyFormatsFollowAResize()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(manyFormats(), "glfw", {0}, [](QByteArray& text) {
            text.replace("        scene->draw(width, height, time);",
                         "scene->draw(33, 17, time); scene->draw(width, height, time);");
        }));
    }

    void whatWebGlLacksDrawsThePreview()
    {
        const Graph graph =
            Sketch()
                .node("m", "mesh size=[4,4,4]")
                .node("grain", "image file=noise")
                .clear()
                .pass("a", "m",
                      R"(program feeds={"place":"modelViewProjection"}; rasterSize lineWidth=5;)"
                      "sampler name=grain texture<grain wrap=CLAMP_TO_BORDER border=[1,0,0,1]")
                .graph();
        buildAndCompare(withStages(graph, "a_0",
                                   {{"vertex", R"(#version 330 core
uniform mat4 place; in vec4 aPos; void main() { gl_Position = place * aPos; })"},
                                    {"geometry", R"(#version 330 core
layout(triangles) in; layout(line_strip, max_vertices = 3) out;
void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } })"},
                                    {"fragment", R"(#version 330 core
uniform sampler2D grain; out vec4 color; void main() { color = texture(grain, gl_FragCoord.xy / 250); })"}}));
    }

    void whatGlRefusesOrLeavesUndefinedIsRefusedByNode_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("words");
        QTest::newRow("incomplete") << "clear"
                                    << "drawInto framebuffer<bare"
                                    << "\"bare\": the framebuffer is incomplete";
        QTest::newRow("filter") << R"(blit from<own buffers=["DEPTH"] filter=LINEAR)"
                                << ""
                                << "\"a\": depth and stencil can be copied only";
        QTest::newRow("itself") << "blit"
                                << ""
                                << "\"a\": it copies a buffer onto itself";
        QTest::newRow("one size only") << "blit from<smooth"
                                       << ""
                                       << "\"a\": with multisampling";
        QTest::newRow("feedback") << "pass geometry<m"
                                  << "drawInto framebuffer<own; sampler texture<own.color0"
                                  << "\"a_1\": \"a\" draws into the framebuffer";
        QTest::newRow("shared depth")
            << "pass geometry<m"
            << "drawInto framebuffer<sharing; sampler texture<own.depth filter=NEAREST"
            << "\"a_1\": \"a\" draws into the framebuffer";
        QTest::newRow("unread")
            << "pass geometry<m"
            << "drawInto framebuffer<own; sampler name=unused texture<own.color0"
            << "no error";
        QTest::newRow("missing file") << "pass geometry<m"
                                      << "program fragmentFile=absent.frag"
                                      << "\"a_0\": fragment: ";
    }

    void whatGlRefusesOrLeavesUndefinedIsRefusedByNode()
    {
        QFETCH(QString, step);
        QFETCH(QString, chain);
        QFETCH(QString, words);
        const Graph graph = Sketch()
                                .node("m", "mesh")
                                .node("own", "framebuffer")
                                .node("sharing", "framebuffer depthFrom<own")
                                .node("bare", "framebuffer colors=[] depthStencil=NONE")
                                .node("smooth", "framebuffer size=[1280,720] unit=pixel samples=4")
                                .step("a", step, chain)
                                .graph();
        for (const QString target : {"glfw", "webgl"})
            VERIFY_CONTAINS(errorOf([&] { (void)exportProject(graph, m_studio.assets, target); }),
                            words);
    }

    void onlyAnEffectWithFramebuffersTakesThem()
    {
        const auto header = [&](const Graph& graph) {
            return exportProject(graph, m_studio.assets, "glfw").at("effect.h");
        };
        VERIFY_CONTAINS(header(plainReflection()),
                        "void drawEffect(const Callbacks& scene, const fx::Pass& camera);");
        QVERIFY(!header(plainReflection()).contains("GLSL of their own"));
        VERIFY_CONTAINS(header(manyFormats()), "camera, fx::Framebuffers& buffers);");
        VERIFY_CONTAINS(header(manyFormats()), R"(GLSL of their own: "split_1", "shown_2".)");
    }

    void aCopiedPassKeepsItsGlslAndOnlyItsFramebuffers()
    {
        const QString code =
            toText(stepListing(compile(manyFormats()), exportTarget("glfw"), "shown"));
        VERIFY_CONTAINS(code, "\nvoid main()\n{\n    color = vec4(");
        VERIFY_CONTAINS(code, "\nconst fx::Target& depthsBuffer = ");
        QVERIFY(!code.contains("smoothBuffer") && !code.contains("drawEffect"));
    }

    void aFrameThatEndsWithClosedMasksIsRightTheSecondTime()
    {
        buildAndCompare(Sketch()
                            .node("box", "mesh size=[3,3,3] color=[1,0.5,0,0.5]")
                            .clear()
                            .pass("count", "box", "stencilOp pass=INCR depthFail=INCR; blend")
                            .pass("shut", "box",
                                  noColor + only(2) +
                                      "stencilMask mask=0; depth write=false; cull face=FRONT "
                                      "frontFace=CW; clipPlane")
                            .graph());
    }

    void randomStateDrawsThePreview()
    {
        for (const unsigned seed : {3, 14})
            buildAndCompare(ReferenceGl::random(seed, 8, true).sketch().graph());
    }

    void anEmptyGraphBuilds() { buildAndCompare(Sketch().set("lights", "[]").graph()); }

    void usersTextStaysText()
    {
        Graph graph = hostileGraph(m_bench.path());
        graph.scene.stencilBits = 0;
        buildAndCompare(graph);
        VERIFY_CONTAINS(run(m_bench.path("a glfw/build/effect"),
                            {"--screenshot", m_bench.path("c.ppm"), "--size", "8x8"})
                            .err,
                        "no stencil buffer");
    }

    void theQtWidgetDrawsThePreviewUnderClang()
    {
        ExportBench bench("clang++");
        VERIFY_NO_FAULT(bench.mismatch(everyNode(bench.path()), "qt", {0, 1.3}));
        // On a screen of ratio 2, and after a move between windows that share no context.
        VERIFY_NO_FAULT(bench.mismatch(hostileGraph(bench.path()), "qt", {0}, [](QByteArray& text) {
            text.replace("QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);",
                         R"(qputenv("QT_SCALE_FACTOR", "2");)");
            text.replace("widget.resize(16, 16);", R"(QWidget hosts[2];
    for (QWidget& host : hosts) {
        widget.setParent(&host);
        host.show();
        widget.show();
        widget.grabFramebuffer();
    }
    widget.setParent(nullptr);)");
        }));
        // Nothing clears the stencil, and the frame ends with its masks shut and its alpha low.
        VERIFY_NO_FAULT(
            bench.mismatch(Sketch()
                               .node("box", "mesh size=[3,3,3] color=[1,0.5,0,0.3]")
                               .pass("count", "box", "stencilOp pass=INCR depthFail=INCR; blend")
                               .pass("shut", "box", noColor + "scissor")
                               .graph(),
                           "qt"));
    }

    void theEffectDropsIntoAnotherRenderer()
    {
        const QTemporaryDir folder;
        // Grow moves the corners of a stretched box otherwise than its normals would.
        Graph effect = plainReflection();
        Node& real = effect.nodes.at("realObjects");
        effect.nodes["grow"] = {.id = "grow",
                                .type = "grow",
                                .params = {{"distance", 0.4}},
                                .inputs = {{"state", real.inputs.at("state")}}};
        real.inputs["state"] = {{"grow"}};
        Files dropIn = exportProject(effect, m_studio.assets, "glfw");
        static const QRegularExpression needed(
            R"(^(effect\.|dropin/|runtime/(pass|matrices|numbers|opengl)\.))");
        std::erase_if(dropIn, [](const auto& file) { return !file.first.contains(needed); });
        dropIn["main.cpp"] = readFile(sourcePath("tests/data/host/main.cpp.in"), 1);
        writeProject(dropIn, folder.path());
        QStringList arguments{"-std=c++20", "-Wall",       "-Wextra", "-Werror",
                              "-I",         folder.path(), "-o",      folder.filePath("host")};
        for (const auto& [name, bytes] : dropIn) {
            if (name.endsWith(".cpp"))
                arguments << folder.filePath(name);
        }
        const Run build = run("g++", arguments << "-lglfw"
                                               << "-lepoxy");
        QVERIFY2(build.status == 0, qPrintable(build.err));
        const QString warning = "this pass has a Shader, which the drop-in's GLSL can't apply";
        QCOMPARE(
            run(folder.filePath("host"), {folder.filePath("rgb"), "shader"}).err.count(warning), 1);
        const Run plain = run(folder.filePath("host"), {folder.filePath("rgb")});
        QCOMPARE(plain.status, 0);
        QVERIFY(!plain.err.contains(warning));

        Graph same = effect;
        same.scene = {};
        same.nodes.at("floor").params.erase("texture");
        same.nodes.at("objects").inputs["items"] = {{"ball"}};
        same.nodes.at("ball").params =
            Sketch()
                .node("box",
                      "mesh size=[4,1,2] rotation=[20,30,0] position=[0,0.8,0] color=[1,0.5,0,1]")
                .graph()
                .nodes.at("box")
                .params;
        const QByteArray rgb = readFile(folder.filePath("rgb"), 1);
        const QImage hosted(reinterpret_cast<const uchar*>(rgb.constData()), 320, 240,
                            QImage::Format_RGB888);
        QVERIFY(agreement(hosted.transformed(QTransform::fromScale(1, -1)),
                          m_studio.draw(same, {320, 240}).colorImage(), 3) >= 0.998);
    }

    void aProgramFindsItsCompressedImagesAfterAMove()
    {
        QImage picture(600, 400, QImage::Format_RGB32);
        for (int i = 0; i < 600 * 400; ++i)
            picture.setPixel(i % 600, i / 600, qRgb(i % 600 / 3, i / 1000, 90));
        Graph graph = plainReflection();
        for (const auto& [id, name] :
             {std::pair("ball", "a.jpg"), {"ring", "b.png"}, {"cone", "c.bmp"}}) {
            QVERIFY(picture.save(m_bench.path(name)));
            graph.nodes.at(id).params["texture"] = m_bench.path(name);
        }
        const Files project = exportProject(graph, m_studio.assets, "glfw");
        QCOMPARE(project.at("assets/image1.jpg"), readFile(m_bench.path("a.jpg"), 1));
        QCOMPARE(project.at("assets/image2.png"), readFile(m_bench.path("b.png"), 1));
        QCOMPARE_LT(project.at("assets/image3.png").size(), 50'000);
        buildAndCompare(graph);

        QVERIFY(QDir().rename(m_bench.path("a glfw"), m_bench.path("moved Ж")));
        const Run moved = run(m_bench.path("moved Ж/build/effect"),
                              {"--screenshot", m_bench.path("c.ppm"), "--size", "8x8"});
        QVERIFY(QDir().rename(m_bench.path("moved Ж"), m_bench.path("a glfw")));
        QVERIFY2(moved.status == 0, qPrintable(moved.err));
    }

    void nothingIsIncludedOrCalledInVain()
    {
        const Graph graph = Sketch()
                                .node("m", "mesh")
                                .pass("a", "m",
                                      "scale; rotate; placeLights; lights; shading lighting=false; "
                                      "shading; grow distance=0")
                                .graph();
        const QString code = exportProject(graph, m_studio.assets, "glfw").at("effect.cpp");
        QCOMPARE(code.split('\n').filter(QRegularExpression("aPass\\.|#include")),
                 QStringList({R"(#include "effect.h")", R"(#include "runtime/opengl.h")",
                              "    aPass.setLighting(false);", "    aPass.setLighting(true);"}));
    }

    void valuesThatNoShaderReadsAreNotSet()
    {
        Graph graph = Sketch()
                          .node("m", "mesh")
                          .pass("a", "m", "viewport box=[0,0,0.5,0.5]; program")
                          .pass("b", "m", "viewport box=[0,0,0.5,0.5]; program")
                          .pass("c", "m", "shader")
                          .pass("d", "m", "shader value=[1,0,0,0]; shader")
                          .graph();
        graph.nodes.at("b_1").params["fragment"] =
            QString("#version 330\nuniform vec2 u_resolution; out vec4 c;\n"
                    "void main() { c = gl_FragCoord / u_resolution.x; }");
        const QString code = exportProject(graph, m_studio.assets, "glfw").at("effect.cpp");
        QVERIFY(!code.contains("aPass.setResolution") && code.contains("bPass.setResolution"));
        QCOMPARE(code.count("cPass.setShaderValue"), 0);
        QCOMPARE(code.count("dPass.setShaderValue"), 2);
        QCOMPARE(code.count("program = nullptr"), 0);
    }

    void aRepeatExportsAsALoop()
    {
        const QString code =
            toText(coreListing(CompiledGraph(loadGraph(effectPath("facing-mirrors")))));
        VERIFY_CONTAINS(code, "for (int levelIndex = 0; levelIndex < 8; ++levelIndex) {");
        VERIFY_CONTAINS(code, "glStencilFunc(GL_EQUAL, levelIndex + 1, ~0u);");
        QCOMPARE(code.count("scene.drawRoom("), 2);
    }

    void reroutesChangeNothing()
    {
        const Graph plain = loadGraph(effectPath("csg"));
        Graph routed = plain;
        EditBuilder builder(routed);
        for (const auto& [id, node] : plain.nodes) {
            for (const auto& [port, sources] : node.inputs) {
                for (std::size_t i = 0; port != "inputs" && i < sources.size(); ++i)
                    reroute(builder, {{sources[i], id, port}}, {});
            }
        }
        Edit edit = builder.finish();
        exchange(routed, edit);
        QVERIFY(routed.nodes.size() > 2 * plain.nodes.size());
        QCOMPARE(toText(coreListing(CompiledGraph(parseGraph(serialize(routed))))),
                 toText(coreListing(CompiledGraph(plain))));
    }

    void aCopiedPassHasAllOfItsState()
    {
        const QString code =
            toText(stepListing(compile(plainReflection()), exportTarget("glfw"), "reflection"));
        QVERIFY(code.startsWith("// 4. Draw reflection\n"));
        VERIFY_CONTAINS(code, "\nglEnable(GL_STENCIL_TEST);\n");
        QCOMPARE(code.count("scene.draw"), 1);
    }

    void onlyAPassThatMasksEveryChannelSaysSo()
    {
        const Graph graph = Sketch()
                                .node("m", "mesh")
                                .pass("a", "m", noColor)
                                .pass("b", "m", "colorMask red=false green=false blue=false")
                                .graph();
        const QString code = toText(coreListing(CompiledGraph(graph)));
        QVERIFY(code.indexOf("scene.drawM(camera.withColorMasked());") > 0);
        QVERIFY(code.indexOf("scene.drawM(camera);") > code.indexOf("withColorMasked"));
    }

    void aPassHasOnlyTheCallsItNeeds()
    {
        QCOMPARE(calls(plainReflection(), "reflection"),
                 QStringList({"glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);",
                              "glStencilFunc(GL_EQUAL, 1, 0x01);",
                              "glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);", "glEnable(GL_DEPTH_TEST);",
                              "glDisable(GL_CULL_FACE);", "glEnable(GL_CLIP_DISTANCE0);"}));
        QCOMPARE(calls(plainReflection(), "realObjects"), QStringList{"glDisable(GL_BLEND);"});
    }

    void facesAreSetApartOnlyWhereTheyDiffer()
    {
        const Graph graph = Sketch()
                                .node("m", "mesh")
                                .pass("a", "m", only(1))
                                .pass("b", "m", only(1) + "stencilFunc face=BACK func=LESS ref=2")
                                .graph();
        QCOMPARE(calls(graph, "b"),
                 QStringList{"glStencilFuncSeparate(GL_BACK, GL_LESS, 2, ~0u);"});
    }

    void theProjectNeedsNeitherQtNorFrisket()
    {
        static const QRegularExpression mention("frisket|#include <Q|Qt6",
                                                QRegularExpression::CaseInsensitiveOption);
        for (const QString target : {"glfw", "legacy"}) {
            for (const auto& [name, bytes] :
                 exportProject(plainReflection(), m_studio.assets, target))
                QVERIFY2(!mention.match(bytes).hasMatch(), qPrintable(name));
        }
    }

    void aDemoKeepsItsOwnBuffersOnlyIfTheLastFrameShows()
    {
        const Graph smears =
            Sketch().node("m", "mesh").clear(R"(buffers=["DEPTH"])").pass("p", "m").graph();
        // These leave a framebuffer, or the window, uncleared and then cover it.
        for (const char* name : {"glow-outline", "deferred-lights"})
            VERIFY_CONTAINS(
                exportProject(loadGraph(effectPath(name)), m_studio.assets, "glfw").at("window.h"),
                "needsLastFrame = false");
        for (const QString target : {"glfw", "legacy"}) {
            VERIFY_CONTAINS(exportProject(smears, m_studio.assets, target).at("window.h"),
                            "needsLastFrame = true");
            VERIFY_CONTAINS(
                exportProject(plainReflection(), m_studio.assets, target).at("window.h"),
                "needsLastFrame = false");
        }
    }

    void onlyFilesThatTheUserEditedCountAsEdited()
    {
        const QTemporaryDir folder;
        writeProject({{"a", "1"}, {"sub/b", "1"}}, folder.path());
        writeProject({{"index.html", "1"}}, folder.path());
        writeFiles({{folder.filePath("sub/b"), "mine"}, {folder.filePath("c"), "mine"}});
        QCOMPARE(editedFiles({{"a", "2"}, {"sub/b", "2"}, {"c", "2"}}, folder.path()),
                 QStringList({"c", "sub/b"}));
    }
};

DRAWING_TEST_MAIN(ExportTest)
#include "export_test.moc"
