#include "export/legacy/legacy_export.h"
#include "export/targets.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/gltf_square.h"
#include "support/core/reference_gl.h"
#include "support/export/exports.h"
#include "support/gl/main.h"

#include <QScopeGuard>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class ExportLegacyTest : public QObject {
    Q_OBJECT

    ExportBench m_bench{"clang++"};
    const QMap<QString, QString> m_lacked{
        {"shader", "\"custom_2\": fixed-function GL runs no shader"},
        {"program", "\"copies_1\": fixed-function GL runs no shader"},
        {"uniforms", "\"copies_2\": fixed-function GL has no uniforms"},
        {"matrixUniform", "\"copies_3\": fixed-function GL has no uniforms"},
        {"instances", "\"copies_4\": OpenGL 2.1 has no instanced drawing"},
        {"sampler", "\"pong\": OpenGL 2.1 has no framebuffer objects"},
        {"drawInto", "\"drawn\": OpenGL 2.1 has no framebuffer objects"},
        {"blit", "\"drawn\": OpenGL 2.1 has no framebuffer objects"}};

    static QString refusal(const Graph& graph)
    {
        Assets assets;
        return errorOf([&] { (void)exportProject(graph, assets, "legacy"); });
    }

private slots:
    void effectsDrawThePreview()
    {
        for (const QString name : {"floor-reflection", "facing-mirrors", "shadow-z-fail", "outline",
                                   "portal", "dissolve"})
            VERIFY_NO_FAULT(m_bench.mismatch(loadGraph(effectPath(name)), "legacy", {}));
    }

    void everyNodeThatItTakesDrawsThePreview()
    {
        VERIFY_NO_FAULT(
            m_bench.mismatch(everyNodeBut(m_bench.path(), m_lacked.keys()), "legacy", {0, 1.3}));
    }

    void aModelKeepsItsWrapModesAndCutOut()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(cutOutGraph(m_bench.path()), "legacy"));
    }

    void aViewThatChangesLateLeavesLightsAndPlanesInTheWorld()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(
            Sketch()
                .node("ball", "mesh shape=sphere size=[4,4,4]")
                .clear()
                .pass("a", "ball",
                      "rotate angle=70; placeLights; translate offset=[1,0,0]; clipPlane "
                      "equation=[1,1,0,0.5]; "
                      "view eye=[-3,2,8]; light position=[0,4,4,1]; moveView offset=[1,0,0]")
                .pass("flat", "ball", "translate offset=[0,-2,0]; scale factor=[1,0,1]; cull")
                .graph(),
            "legacy"));
    }

    void theAlphaTestComparesBytesOnADriverThatComparesFloats()
    {
        Sketch sketch;
        sketch.node("all", "screenQuad").clear();
        int strip = 0;
        for (const QString func : {"LESS", "LEQUAL", "GREATER", "GEQUAL"}) {
            for (const double alpha : {99.3, 99.7, 100.3, 100.7}) {
                sketch.pass(
                    QString("strip%1").arg(strip), "all",
                    QString(
                        "scissor unit=pixel box=[%1,0,20,300]; color color=[1,1,1,%2]; alphaTest "
                        "func=%3 ref=%4;")
                            .arg(20 * strip)
                            .arg(alpha / 255)
                            .arg(func)
                            .arg(100.1 / 255) +
                        mark(1));
                ++strip;
            }
        }
        const auto restore = qScopeGuard(
            [driver = qgetenv("GALLIUM_DRIVER")] { qputenv("GALLIUM_DRIVER", driver); });
        qputenv("GALLIUM_DRIVER", "softpipe");
        VERIFY_NO_FAULT(m_bench.mismatch(sketch.graph(), "legacy"));
    }

    void usersTextStaysText()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(hostileGraph(m_bench.path()), "legacy"));
    }

    void anEmptyGraphBuilds()
    {
        VERIFY_NO_FAULT(m_bench.mismatch(
            Sketch().set("lights", "[]").set("stencilBits", "0").graph(), "legacy"));
    }

    void theReflectionIsWrittenAsCoursesTeachIt()
    {
        QStringList lines;
        for (const ListingLine& line : legacyListing(CompiledGraph(plainReflection()))) {
            if (line.step == "reflection")
                lines << line.text.trimmed();
        }
        VERIFY_CONTAINS(lines.join(' '),
                        "glEnable(GL_CLIP_PLANE0); glPushAttrib(GL_LIGHTING_BIT); glPushMatrix(); "
                        "const GLdouble belowFloorPlane[] = {0, -1, 0, 0}; "
                        "glClipPlane(GL_CLIP_PLANE0, belowFloorPlane); "
                        "glScalef(1, -1, 1); scene.placeLights(); scene.drawObjects(); "
                        "glPopMatrix(); glPopAttrib();");
    }

    void whatFixedFunctionLacksIsRefusedByNode()
    {
        for (const QString& type : m_lacked.keys()) {
            QStringList others = m_lacked.keys();
            others.removeOne(type);
            QCOMPARE(refusal(everyNodeBut(m_bench.path(), others)), "node " + m_lacked[type]);
        }
        QCOMPARE(refusal(Sketch()
                             .node("m", "mesh")
                             .node("grain", "image file=noise")
                             .pass("a", "m", "sampler texture<grain")
                             .graph()),
                 "node \"a_0\": fixed-function GL has no samplers");
        VERIFY_CONTAINS(
            refusal(
                Sketch().node("m", "mesh").pass("a", "m", "blend dst=SRC_ALPHA_SATURATE").graph()),
            "node \"a_0\": OpenGL 2.1 takes SRC_ALPHA_SATURATE only");
    }
};

DRAWING_TEST_MAIN(ExportLegacyTest)
#include "export_legacy_test.moc"
