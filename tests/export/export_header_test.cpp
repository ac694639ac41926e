#include "export/folder.h"
#include "export/targets.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/process.h"
#include "support/core/sketch.h"
#include "support/export/exports.h"
#include "support/export/hard_graphs.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

#include <QRegularExpression>
#include <QTest>
#include <QTransform>

using namespace frisket;
using namespace frisket::test;

class ExportHeaderTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    ExportBench m_bench;

    QByteArray header(const Graph& graph, const QString& name = "mirror")
    {
        return exportProject(graph, m_studio.assets, "header", name).at(name + ".hpp");
    }

    /// The shapes that tests/data/host/two_effects.cpp.in has.
    static Sketch hostsScene()
    {
        return Sketch()
            .node("floor", "mesh size=[8,0.01,8] color=[0.2,0.3,1,0.6]")
            .node("box", "mesh size=[2,2,2] position=[0,1.2,0] color=[1,0.5,0,1]")
            .node("screen", "screenQuad");
    }

    static Sketch withMirror(Sketch sketch)
    {
        const QString unlit = "shading lighting=false;";
        return sketch.clear("color=[0.3,0.3,0.3,1]")
            .pass("mark", "floor", noColor + "depth test=false;" + mark(1))
            .pass("image", "box",
                  unlit + "clipPlane equation=[0,-1,0,-0.5]; scale factor=[1,-1,1];" + only(1))
            .pass("glass", "floor", unlit + "blend; cull")
            .pass("real", "box", unlit);
    }

    /// A ghost of the box goes behind the real one, and a blurred one over everything.
    static Sketch withGhost(Sketch sketch, const QString& tint)
    {
        return sketch.node("small", "framebuffer size=[0.25,0.25]")
            .pass("behind", "box",
                  "shading lighting=false; translate offset=[0.3,0.3,-1.5]; color color=[0,1,0,1]")
            .clear("color=[0,0,0,0]", "drawInto framebuffer<small")
            .pass("shape", "box",
                  "drawInto framebuffer<small; shading lighting=false; translate offset=[3,1,0]")
            .pass(
                "over", "screen",
                R"(uniforms values={"tint":)" + tint +
                    "}; program; sampler name=ghost texture<small.color0; blend; depth test=false")
            .text("over_1", "fragment", R"(#version 330 core
uniform sampler2D ghost; uniform Look { vec3 tint; }; in vec2 vUv; out vec4 color;
void main() { color = vec4(tint, 0.5 * texture(ghost, vUv).a); })");
    }

private slots:
    void itDrawsThePreview_data() { addGraphRows(); }

    void itDrawsThePreview()
    {
        QFETCH(QString, name);
        // The first frame has another size, which its framebuffers must leave behind.
        VERIFY_NO_FAULT(m_bench.mismatch(
            graphOfRow(name, m_bench.path()), "header", {1.3}, [](QByteArray& text) {
                text.replace("    for (int frame = 0; frame < 2; ++frame)\n",
                             "    { const fx::Target first(33, 17, true); drawFrame(33, 17, 0); }\n"
                             "    target.bind(); for (int frame = 0; frame < 2; ++frame)\n");
            }));
    }

    void itHoldsOnlyWhatTheGraphUses()
    {
        const QString text = header(plainReflection());
        QCOMPARE_LE(text.count('\n'), 250);
        QVERIFY(!text.contains(
            QRegularExpression(R"(#include (?!<[a-z_]+>)|Framebuffer|rotation|Program\b|//\?)")));
        VERIFY_CONTAINS(
            text,
            "enum class Step { MarkTheFloor, DrawReflection, DrawTheFloor, DrawTheObjects };");
        VERIFY_CONTAINS(header(loadGraph(effectPath("outline"))),
                        R"(visitor("Rim width", rimWidth);)");
    }

    void twoEffectsShareAHostThatHasOddState()
    {
        const QTemporaryDir folder;
        Graph ghost = withGhost(hostsScene().clear(), "[0,0,1]").graph();
        ghost.nodes.at("over_0").exposed = QStringList{"tint"};
        writeFiles({{folder.filePath("mirror.hpp"), header(withMirror(hostsScene()).graph())},
                    {folder.filePath("ghost.hpp"), header(ghost, "ghost")},
                    {folder.filePath("host.cpp"),
                     readFile(sourcePath("tests/data/host/two_effects.cpp.in"), 1)}});
        const Run build = run("g++", {"-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow",
                                      "-Wconversion", "-Werror", folder.filePath("host.cpp"), "-o",
                                      folder.filePath("host"), "-lglfw", "-lGL"});
        QVERIFY2(build.status == 0, qPrintable(build.err));
        const Run hosted = run(folder.filePath("host"), {folder.filePath("rgb")});
        QCOMPARE(hosted.out,
                 "tint\nstate changed: 0\nallocations: 0\nwithout restoring, state changed: yes\n");

        const QByteArray rgb = readFile(folder.filePath("rgb"), 1);
        const QImage image(reinterpret_cast<const uchar*>(rgb.constData()), 320, 240,
                           QImage::Format_RGB888);
        const Graph both = withGhost(withMirror(hostsScene()), "[1,0,1]").graph();
        QVERIFY(agreement(image.transformed(QTransform::fromScale(1, -1)),
                          m_studio.draw(both, {320, 240}).colorImage(), 3) >= 0.998);
    }

    void exposedValuesAreSavedAndChangeNoOtherTarget()
    {
        const Graph plain = loadGraph(effectPath("csg"));
        const Graph exposed = withAllExposed(plain);
        QVERIFY(parseGraph(serialize(exposed)) == exposed);
        QVERIFY(exportProject(exposed, m_studio.assets, "glfw") ==
                exportProject(plain, m_studio.assets, "glfw"));
        VERIFY_CONTAINS(
            errorOf([] {
                (void)parseGraph(
                    R"({"frisket":1,"nodes":[{"id":"a","type":"grow","exposed":["size"]}]})");
            }),
            "\"size\" can't be exposed; this node offers distance");
    }

    void whatItCannotWriteIsRefused()
    {
        for (const char* name : {"", "2d", "class", "a b", "../x", "std", "a\n"})
            VERIFY_CONTAINS(errorOf([&] { header(plainReflection(), name); }),
                            "can't be a namespace");
        const Graph carries = Sketch()
                                  .node("m", "mesh")
                                  .step("each", "repeat")
                                  .step("p", "pass geometry<m state<each.state")
                                  .node("next", "shader state<each.state")
                                  .step("end", "endRepeat state<next")
                                  .graph();
        VERIFY_CONTAINS(errorOf([&] { header(carries); }), "\"next\": this target can't carry");
    }
};

DRAWING_TEST_MAIN(ExportHeaderTest)
#include "export_header_test.moc"
