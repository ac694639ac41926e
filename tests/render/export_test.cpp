#include "export/folder.h"
#include "export/listing.h"
#include "export/targets.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/gl_model.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/studio.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class ExportTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    QTemporaryDir m_folder; ///< One for all, so that only the generated files compile again.

    static QStringList calls(const Graph& graph, const QString& step)
    {
        QStringList lines;
        for (const ListingLine& line : effectListing(Program(graph))) {
            if (line.step == step && line.text.trimmed().startsWith("gl"))
                lines << line.text.trimmed();
        }
        return lines;
    }

    void buildAndCompare(const Graph& graph, const std::vector<double>& times = {0})
    {
        const QString root = m_folder.filePath("a project");
        writeProject(exportProject(graph, m_studio.assets, "glfw"), root);
        Run result = run("cmake", {"-S", root, "-B", root + "/build", "-G", "Ninja",
                                   "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror"});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        result = run("cmake", {"--build", root + "/build"});
        QVERIFY2(result.status == 0, qPrintable(result.out));
        for (const double time : times) {
            result = run(root + "/build/effect",
                         {"--screenshot", root + "/c.ppm", "--stencil", root + "/s.pgm", "--size",
                          "333x250", "--time", QString::number(time)});
            QVERIFY2(result.status == 0, qPrintable(result.err));
            QCOMPARE(result.err.contains("no stencil buffer"), graph.scene.stencilBits == 0);
            const Picture preview = m_studio.draw(graph, {333, 250}, time);
            const double color = agreement(QImage(root + "/c.ppm"), preview.colorImage(), 3);
            const double stencil = agreement(QImage(root + "/s.pgm"), preview.stencilImage(), 0);
            qInfo("colour %.5f, stencil %.5f", color, stencil);
            QVERIFY(color >= 0.998);
            QVERIFY(stencil >= 0.998);
        }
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
        buildAndCompare(loadGraph(effectPath(name)), {0, 0.7});
    }

    void everyNodeDrawsThePreviewAndStaysLive()
    {
        const Graph graph = everyNode(m_folder.path());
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
            buildAndCompare(GlModel::random(seed, 8, true).sketch().graph());
    }

    void anEmptyGraphBuilds() { buildAndCompare(Sketch().set("lights", "[]").graph()); }

    void usersTextStaysText()
    {
        Graph graph = defaultGraph();
        graph.scene.title = "\"); */ @FUNCTION@ %1 ${x} ?\?/ Отражение\n#error title\\";
        graph.scene.stencilBits = 0;
        const QStringList labels{"ends in \\", "\r#error label", "?\?/",
                                 "*/ int",     "class",          QString(QChar(0x202E)) + "x",
                                 "Пол",        "Effect",         "%2 )glsl\""};
        int next = 0;
        for (auto& [id, node] : graph.nodes)
            node.label = labels[next++ % labels.size()];
        QImage image(3, 5, QImage::Format_RGB32);
        image.fill(Qt::cyan);
        QVERIFY(image.save(m_folder.filePath("a \"b\".png")));
        graph.nodes.at("ball").params["texture"] = m_folder.filePath("a \"b\".png");
        buildAndCompare(graph);
    }

    void aPassHasOnlyTheCallsItNeeds()
    {
        QCOMPARE(calls(defaultGraph(), "reflection"),
                 QStringList({"glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);",
                              "glStencilFunc(GL_EQUAL, 1, 0x01);",
                              "glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);", "glEnable(GL_DEPTH_TEST);",
                              "glDisable(GL_CULL_FACE);", "glEnable(GL_CLIP_DISTANCE0);"}));
        QCOMPARE(calls(defaultGraph(), "realObjects"), QStringList{"glDisable(GL_BLEND);"});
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
        for (const auto& [name, bytes] : exportProject(defaultGraph(), m_studio.assets, "glfw"))
            QVERIFY2(!mention.match(bytes).hasMatch(), qPrintable(name));
    }

    void onlyFilesThatTheUserEditedCountAsEdited()
    {
        const QTemporaryDir folder;
        writeProject({{"a", "1"}, {"sub/b", "1"}}, folder.path());
        writeFiles({{folder.filePath("sub/b"), "mine"}, {folder.filePath("c"), "mine"}});
        QCOMPARE(editedFiles({{"a", "2"}, {"sub/b", "2"}, {"c", "2"}}, folder.path()),
                 QStringList({"c", "sub/b"}));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
