#include "export/targets.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/sketch.h"
#include "support/export/exports.h"
#include "support/export/hard_graphs.h"
#include "support/gl/main.h"

#include <QTest>

using namespace frisket;
using namespace frisket::test;

class ExportVulkanTest : public QObject {
    Q_OBJECT

    ExportBench m_bench;

    static QString listing(const Graph& graph)
    {
        return toText(listingOf(compile(graph), exportTarget("vulkan")));
    }

    /// Changes the loop over the screenshot's two frames.
    static std::function<void(QByteArray&)> withLoop(const QByteArray& loop,
                                                     const QByteArray& before = {})
    {
        return [=](QByteArray& text) {
            if (text.contains("void takeScreenshot("))
                text.prepend(before).replace("for (int frame = 0; frame < 2; ++frame)", loop);
        };
    }

private slots:
    void init()
    {
        qputenv("EFFECT_VALIDATE", "1");
        qputenv("VK_LAYER_ENABLES", "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT");
        qunsetenv("VK_ICD_FILENAMES");
    }

    void itDrawsThePreviewWithTheLayersSilent_data() { addGraphRows(); }

    void itDrawsThePreviewWithTheLayersSilent()
    {
        QFETCH(QString, name);
        // The first frame has another size, which its framebuffers must leave behind.
        VERIFY_NO_FAULT(m_bench.mismatch(
            graphOfRow(name, m_bench.path()), "vulkan", {1.3},
            withLoop(
                "{ Canvas first({33, 17}); first.record(gpu().begin(), scene, 0); gpu().finish(); }"
                "for (int frame = 0; frame < 2; ++frame)")));
    }

    void theLayersCanFailIt()
    {
        VERIFY_CONTAINS(m_bench.mismatch(plainReflection(), "vulkan", {0},
                                         [](QByteArray& text) {
                                             text.replace(".synchronization2 = VK_TRUE",
                                                          ".synchronization2 = VK_FALSE");
                                         }),
                        "the validation layers complained");
    }

    void aDriverWithoutD24S8DrawsItToo()
    {
        qputenv("VK_ICD_FILENAMES", "/usr/lib/chromium/vk_swiftshader_icd.json");
        for (const char* name : {"masks and ranges", "smooth-path"})
            VERIFY_NO_FAULT(m_bench.mismatch(graphOfRow(name, m_bench.path()), "vulkan"));
    }

    void aSteadyFrameMakesNothing()
    {
        qunsetenv("EFFECT_VALIDATE"); // The layers allocate.
        VERIFY_NO_FAULT(m_bench.mismatch(
            loadGraph(effectPath("deferred-lights")), "vulkan", {0},
            withLoop("for (int frame = 0; isSteadyBefore(frame) && frame < 5; ++frame)",
                     readFile(sourcePath("tests/data/host/steady_frames.h.in"), 1))));
    }

    void equalPipelinesAreOneAndDrivenNumbersAreDynamic()
    {
        const QString code = listing(Sketch()
                                         .node("m", "mesh")
                                         .node("t", "time")
                                         .pass("a", "m", only(300))
                                         .pass("b", "m", "translate offset=[1,0,0];" + only(255))
                                         .pass("c", "m", "stencilFunc ref<t")
                                         .graph());
        QCOMPARE(code.count("constexpr vkfx::Pipeline "), 2);
        QCOMPARE(code.count("recorder.start(window, aPipeline);"), 2);
        VERIFY_CONTAINS(
            code,
            "vkCmdSetStencilReference(commands, VK_STENCIL_FACE_FRONT_AND_BACK, vkfx::clampedRef(");
    }

    void whatVulkanLacksIsRefusedByNode_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("fragment");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* step, const char* chain, const char* fragment,
                            const char* words) {
            QTest::newRow(words) << step << chain << fragment << words;
        };
        const char* pass = "pass geometry<m";
        row("blit to<smooth", "", "", "\"a\": Vulkan can't blit into samples");
        row("blit from<soft", "", "", "\"a\": Vulkan converts between sRGB");
        row("blit from<two", "scissor", "", "\"a\": Vulkan's blits have no scissor");
        row(pass, "sampler texture<two.color0 wrap=CLAMP_TO_BORDER border=[1,0,0,1]", "",
            "\"a_0\": Vulkan's borders");
        row(pass, "sampler texture<two.depth filter=LINEAR_MIPMAP_LINEAR", "",
            "\"a_0\": Vulkan can't make mipmaps");
        row(pass, "sampler texture<smooth.color0", "", "\"a_0\": in Vulkan, uTexture must have");
        row(pass, "drawInto framebuffer<two", "", "\"a\": its shader has no output for color1");
        row(pass, "program", "flat in vec4 other; void main() { color = vec4(1); }",
            "\"a_0\": a flat input");
        row(pass, "program", "\nvoid main() { color = vec4(gl_DepthRange.far); }",
            "\"a_0\": in GLSL for Vulkan: fragment, line 3");
    }

    void whatVulkanLacksIsRefusedByNode()
    {
        QFETCH(QString, step);
        QFETCH(QString, chain);
        QFETCH(QString, fragment);
        QFETCH(QString, words);
        Sketch sketch;
        sketch.node("m", "mesh")
            .node("smooth", "framebuffer samples=4")
            .node("soft", R"(framebuffer colors=["SRGB8_ALPHA8"])")
            .node("two", R"(framebuffer colors=["RGBA8","R8"])")
            .step("a", step, chain);
        if (!fragment.isEmpty())
            sketch.text("a_0", "fragment", "#version 330 core\nout vec4 color; " + fragment);
        Assets assets;
        VERIFY_CONTAINS(errorOf([&] { (void)exportProject(sketch.graph(), assets, "vulkan"); }),
                        words);
    }
};

DRAWING_TEST_MAIN(ExportVulkanTest)
#include "export_vulkan_test.moc"
