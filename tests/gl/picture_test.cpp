// Transforms, clipping, lighting and shapes, against geometry and the reference pictures.
#include "graph/file.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

#include <glm/geometric.hpp>

#include <QTemporaryDir>
#include <QTest>

#include <numbers>

using namespace frisket;
using namespace frisket::test;

class PictureTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    static constexpr QSize size{200, 200};

    /// Looks down -Z, with a white light behind the camera.
    static Sketch stage()
    {
        Sketch sketch;
        sketch.set("camera", R"({"eye": [0,0,10], "target": [0,0,0]})");
        sketch.set("lights", R"([{"position": [0,0,1,0], "color": [0.5,0.5,0.5]}])");
        return sketch.node("wall", "mesh shape=plane size=[4,1,4] rotation=[90,0,0]").clear();
    }

    int redAt(const Sketch& sketch, const glm::dvec3& point)
    {
        const Graph graph = sketch.graph();
        return m_studio.draw(graph, size).colorAt(project(graph.scene, size, point))[0];
    }

private slots:
    void theReferenceGraphMatchesFixedFunctionGl()
    {
        const Picture picture =
            m_studio.draw(loadGraph(sourcePath("tests/data/reflection.frisket")), {640, 480});
        const double color =
            agreement(picture.colorImage(), QImage(sourcePath("tests/data/reflection.png")), 3);
        const double stencil = agreement(
            picture.stencilImage(), QImage(sourcePath("tests/data/reflection-stencil.png")), 0);
        qInfo("colour %.5f, stencil %.5f", color, stencil);
        QVERIFY(color >= 0.998);
        QVERIFY(stencil >= 0.998);
    }

    void mutingBreaksTheDefaultGraphVisibly_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"belowFloor", "onFloor", "flipLights"})
            QTest::newRow(id) << id;
    }

    void mutingBreaksTheDefaultGraphVisibly()
    {
        QFETCH(QString, id);
        Graph graph = plainReflection();
        const QImage whole = m_studio.draw(graph, {480, 360}).colorImage();
        graph.nodes.at(id).muted = true;
        QVERIFY(agreement(whole, m_studio.draw(graph, {480, 360}).colorImage(), 12) < 0.997);
    }

    void anAbandonedExecutorDrawsNoGeometry()
    {
        const Sketch sketch = stage().pass("draw", "wall");
        Stop source;
        m_studio.executor.abandonOn(source);
        const int wall = redAt(sketch, {0, 0, 0});
        source.request();
        const int abandoned = redAt(sketch, {0, 0, 0});
        m_studio.executor.abandonOn({});
        QCOMPARE(abandoned, redAt(stage(), {0, 0, 0}));
        QVERIFY(wall != abandoned);
        QCOMPARE(redAt(sketch, {0, 0, 0}), wall);
    }

    void transformsMultiplyAsGlDoes()
    {
        const Sketch sketch = stage()
                                  .node("dot", "mesh size=[0.3,0.3,0.3] position=[1,0,0]")
                                  .pass("p", "dot",
                                        "translate offset=[-1,0,0]; rotate angle=90 axis=[0,0,2]; "
                                        "scale factor=[2,1,1]");
        QVERIFY(redAt(sketch, {-1, 2, 0}) > 0);
        QCOMPARE(redAt(sketch, {0, 0, 0}), 0);
    }

    void aClipPlaneIsFixedByTheTransformsUpstream()
    {
        const QString clip = "clipPlane equation=[1,0,0,0];";
        const QString move = "translate offset=[1,0,0];";
        QVERIFY(redAt(stage().pass("p", "wall", clip + move), {0.5, 0, 0}) > 0);
        QCOMPARE(redAt(stage().pass("p", "wall", clip + move), {-0.5, 0, 0}), 0);
        QCOMPARE(redAt(stage().pass("p", "wall", move + clip), {0.5, 0, 0}), 0);
    }

    void clipPlanesAddUpUnlessReplaced()
    {
        const QString right = "clipPlane equation=[1,0,0,0];";
        QCOMPARE(redAt(stage().pass("p", "wall", right + "clipPlane"), {-1, -1, 0}), 0);
        QCOMPARE(redAt(stage().pass("p", "wall", right + "clipPlane"), {1, 1, 0}), 0);
        QVERIFY(redAt(stage().pass("p", "wall", right + "clipPlane replace=true"), {-1, -1, 0}) >
                0);
        QVERIFY(redAt(stage().pass("p", "wall", right.repeated(6)), {1, 1, 0}) > 0);
        VERIFY_CONTAINS(errorOf([&] { redAt(stage().pass("p", "wall", right.repeated(7)), {}); }),
                        "p_6");
    }

    void aMirrorSwapsTheFaces()
    {
        QCOMPARE(redAt(stage().pass("p", "wall", "scale factor=[-1,1,1]; cull"), {0, 0, 0}), 0);
        QVERIFY(redAt(stage().pass("p", "wall", "scale factor=[-1,1,1]; cull frontFace=CW"),
                      {0, 0, 0}) > 0);
    }

    void lightingFollowsItsFormula_data()
    {
        QTest::addColumn<QString>("light");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<double>("expected");
        const QString turn = "rotate angle=180;";
        QTest::newRow("head on") << "[0,0,7,0]"
                                 << "" << 0.7;
        QTest::newRow("slanting") << "[0,3,4,0]"
                                  << "" << 0.2 + 0.5 * 0.8;
        QTest::newRow("point") << "[4,0,4,1]"
                               << "" << 0.2 + 0.5 * 0.8;
        QTest::newRow("from behind") << "[0,0,-1,0]"
                                     << "" << 0.2;
        QTest::newRow("back face") << "[0,0,1,0]" << turn << 0.2;
        QTest::newRow("two-sided") << "[0,0,1,0]" << turn + "shading twoSided=true" << 0.7;
        QTest::newRow("placed") << "[0,0,1,0]" << turn + "placeLights" << 0.7;
        QTest::newRow("unlit") << "[0,0,1,0]"
                               << "shading lighting=false; color color=[0.4,0,0,1]" << 0.4;
        QTest::newRow("inverse transpose")
            << "[0,0,1,0]"
            << "scale factor=[1,1,2]; rotate angle=45 axis=[1,0,0]" << 0.2 + 0.5 / std::sqrt(5);
    }

    void lightingFollowsItsFormula()
    {
        QFETCH(QString, light);
        QFETCH(QString, chain);
        QFETCH(double, expected);
        const Sketch sketch =
            stage()
                .set("lights", R"([{"color": [0.5,0.5,0.5], "position": )" + light + "}]")
                .pass("p", "wall", chain);
        QVERIFY(std::abs(redAt(sketch, {1, 0, 0}) - expected * 255) <= 1.5);
    }

    void aHighlightAddsTheLightsColour()
    {
        const Sketch sketch = stage().node("m", "mesh color=[0,0,0,1] specular=0.8").pass("p", "m");
        QVERIFY(std::abs(redAt(sketch, {0, 0, 0.5}) - 0.4 * 255) <= 1.5);
    }

    void aTextureFileIsUprightAndCanBeSwitchedOff()
    {
        const QTemporaryDir folder;
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::black);
        for (int i = 0; i < 16; ++i)
            image.setPixel(i % 4, i / 4, qRgb(255, 0, 0));
        QVERIFY(image.save(folder.filePath("é.png")));
        const Sketch sketch =
            stage().node("m", "mesh size=[4,4,0.1] texture=" + folder.filePath("é.png"));
        const QString unlit = "shading lighting=false";
        QCOMPARE(redAt(Sketch(sketch).pass("p", "m", unlit), {-1, 1, 0}), 255);
        QCOMPARE(redAt(Sketch(sketch).pass("p", "m", unlit), {-1, -1, 0}), 0);
        QCOMPARE(redAt(Sketch(sketch).pass("p", "m", unlit + " texture=false"), {-1, -1, 0}), 255);
    }

    void withNoStencilBitsEveryTestPasses()
    {
        Sketch sketch = stage().pass("p", "wall", "stencilFunc func=NEVER");
        QCOMPARE(redAt(sketch, {0, 0, 0}), 0);
        QVERIFY(redAt(sketch.set("stencilBits", "0"), {0, 0, 0}) > 0);
    }

    void anUnfinishedGraphDrawsWhatItCan()
    {
        Graph graph = stage().step("empty", "pass").pass("p", "wall").graph();
        graph.nodes.erase("output");
        QVERIFY(m_studio.draw(graph, size).colorAt({100, 100})[0] > 0);
    }

    void mutedGeometryAndStepsDrawNothing()
    {
        QCOMPARE(redAt(stage().node("g", "group muted items<wall").pass("p", "g"), {0, 0, 0}), 0);
        QVERIFY(redAt(stage().pass("p", "wall").clear("muted"), {0, 0, 0}) > 0);
    }

    void solidsAreWoundOutwardsAndHaveTheirVolume_data()
    {
        using std::numbers::pi;
        QTest::addColumn<QString>("shape");
        QTest::addColumn<double>("volume");
        QTest::newRow("cube") << "cube" << 1.0;
        QTest::newRow("sphere") << "sphere" << pi / 6;
        QTest::newRow("cylinder") << "cylinder" << pi / 4;
        QTest::newRow("cone") << "cone" << pi / 12;
        QTest::newRow("torus") << "torus" << 2 * pi * pi * 0.35 * 0.15 * 0.15;
    }

    void solidsAreWoundOutwardsAndHaveTheirVolume()
    {
        QFETCH(QString, shape);
        QFETCH(double, volume);
        const fx::MeshData& mesh = *m_studio.assets.model({.name = shape}).pieces.front().mesh;
        double sum = 0;
        for (int t = 0; t < mesh.triangleCount(); ++t) {
            const auto corner = [&](int i) { return mesh.vertices[mesh.indices[3 * t + i]]; };
            const glm::vec3 a = corner(0).position;
            const glm::vec3 normal = glm::cross(corner(1).position - a, corner(2).position - a);
            QVERIFY(glm::dot(glm::normalize(normal), corner(0).normal) > 0.95);
            sum += glm::dot(a, normal) / 6;
        }
        QVERIFY(std::abs(sum / volume - 1) < 0.02);
    }
};

DRAWING_TEST_MAIN(PictureTest)
#include "picture_test.moc"
