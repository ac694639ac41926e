// Whole listings, in the styles that people paste.
#include "export/folder.h"
#include "export/targets.h"
#include "gl/preview.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/process.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"
#include "support/import/listings.h"

#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class ImportTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    Preview m_preview;

    QStringList problems(const Import& import) { return problemsOf(import, m_preview); }

private slots:
    void eachStyleGivesItsStatePerPass_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::addColumn<QStringList>("mistakes");
        const auto row = [](const char* file, const QStringList& steps,
                            const QStringList& mistakes = {}) {
            QTest::newRow(file) << steps << mistakes;
        };
        row("reflection.c",
            {"clear", "Floor: C- Z- ALWAYS 1 KEEP/KEEP/REPLACE",
             "Pyramid: LEQUAL 1 KEEP/KEEP/INCR clip mirrored lights", "Floor: blend", "Pyramid:"});
        row("shadow.c",
            {"clear", "vertices: ALWAYS 3 KEEP/KEEP/REPLACE",
             "Tower: Z- EQUAL 3 KEEP/KEEP/DECR flat", "Tower: ALWAYS 9 KEEP/KEEP/REPLACE"});
        row("star.c", {"clear w7F", "Star: Z- NEVER 0 &0 INVERT/KEEP/KEEP w1",
                       "vertices2: Z- EQUAL 129 &1 KEEP/KEEP/REPLACE w80"});
        row("outline.cc", {"clear", "Crate: ALWAYS 1 KEEP/KEEP/REPLACE",
                           "Crate: Z- NOTEQUAL 3 &1 KEEP/KEEP/REPLACE"});
        row("Volumes.java",
            {"clear",
             "Room:", "Volume: C- zw- ALWAYS 0 KEEP/DECR_WRAP/KEEP | ALWAYS 0 KEEP/INCR_WRAP/KEEP",
             "Room: LEQUAL EQUAL 0"});
        row("mask.html",
            {"clear", "mesh: Z- EQUAL 0 KEEP/KEEP/INCR", "mesh: Z- EQUAL 1 KEEP/KEEP/INCR"});
        row("portal.py", {"clear", "Opening: zw- ALWAYS 4 KEEP/KEEP/REPLACE", "Crate: EQUAL 4 &4"});
        row("widget.cc",
            {"clear w0", "Ball: Z- ALWAYS 1 KEEP/KEEP/REPLACE",
             "Ball: Z- NOTEQUAL 1 KEEP/KEEP/REPLACE w0"},
            {"masked-clear 11"});
        row("engine.c", {"clear", "Edges: C- zw- ALWAYS 1 KEEP/KEEP/INCR cull FRONT",
                         "Edges: C- zw- ALWAYS 1 KEEP/KEEP/DECR cull FRONT"});
        row("page.txt", {"clear", "Floor: C- zw- ALWAYS 1 &1 KEEP/KEEP/REPLACE",
                         "Teapot: EQUAL 1 &1 mirrored lights", "Teapot:"});
    }

    void eachStyleGivesItsStatePerPass()
    {
        QFETCH(QStringList, steps);
        QFETCH(QStringList, mistakes);
        const QString text = listing(QTest::currentDataTag());
        const Import import = importListing(text);
        QCOMPARE(stepsInShort(import.graph), steps);
        QCOMPARE(problems(import), mistakes);
        QVERIFY(parseGraph(serialize(import.graph)) == import.graph);

        const Import fromWeb = importListing(
            QChar(0xFEFF) + QString(text).replace(' ', QChar(0xA0)).replace("\n", "\r\n"));
        QVERIFY(fromWeb.graph == import.graph);
        QVERIFY(fromWeb.report.lines() == import.report.lines());
    }

    void theGraphLeavesTheStencilThatTheProgramDoes_data()
    {
        QTest::addColumn<bool>("comparesColor");
        QTest::newRow("reflection.c") << false;
        QTest::newRow("shadow.c") << true;
        QTest::newRow("star.c") << true;
        QTest::newRow("outline.cc") << true;
        QTest::newRow("texture.c") << true;
        QTest::newRow("blur.cc") << true;
    }

    void theGraphLeavesTheStencilThatTheProgramDoes()
    {
        QFETCH(bool, comparesColor);
        const QString name = QTest::currentDataTag();
        const bool isC = name.endsWith(".c");
        const QTemporaryDir folder;
        const Run build = run(isC ? "gcc" : "g++",
                              QStringList{"-include", sourcePath("tests/data/listings/harness.inc"),
                                          sourcePath("tests/data/listings/" + name), "-o",
                                          folder.filePath("program")} +
                                  (isC ? QStringList{"-lglut", "-lGLU", "-lGL", "-lm"}
                                       : QStringList{"-lglfw", "-lepoxy"}));
        QVERIFY2(build.status == 0, qPrintable(build.err));
        const Run result = run(folder.filePath("program"), {},
                               {"PIXELS=" + folder.filePath("pixels"), "MESA_GL_VERSION_OVERRIDE"});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        const QByteArray pixels = readFile(folder.filePath("pixels"), 1);
        const auto image = [&](int offset, QImage::Format format) {
            return QImage(reinterpret_cast<const uchar*>(pixels.constData()) + offset, 320, 240,
                          format)
                .transformed(QTransform::fromScale(1, -1));
        };
        const Picture picture = m_studio.draw(importListing(listing(name)).graph, {320, 240});
        const double stencil =
            agreement(image(0, QImage::Format_Grayscale8), picture.stencilImage(), 0);
        qInfo("stencil %.5f", stencil);
        QVERIFY(stencil >= 0.998);
        QVERIFY(std::ranges::count(picture.stencil, picture.stencil.front()) < 0.97 * 320 * 240);
        QVERIFY(!comparesColor || agreement(image(320 * 240, QImage::Format_RGB888),
                                            picture.colorImage(), 3) >= 0.998);
    }

    void theLegacyExportReadsBack()
    {
        for (const QString name : {"floor-reflection", "outline", "planar-shadow"}) {
            // A listing has no model's file.
            Graph graph = loadGraph(effectPath(name));
            for (auto& [id, node] : graph.nodes) {
                if (node.type != u"model")
                    continue;
                node.type = "mesh";
                std::erase_if(node.params, [](const auto& each) {
                    return each.first != u"position" && each.first != u"color";
                });
            }
            const QTemporaryDir folder;
            const Files project = exportProject(graph, m_studio.assets, "legacy");
            writeProject(project, folder.path());
            const Picture wanted = m_studio.draw(graph, {320, 240});
            for (const QString& text :
                 {readListing(folder.filePath("effect.cpp")), readListing(folder.path()),
                  QString(project.at("window.h") + project.at("demo.cpp") +
                          project.at("effect.cpp") + project.at("main.cpp") +
                          project.at("scene.cpp"))}) {
                const Import import = importListing(text);
                const Picture found = m_studio.draw(import.graph, {320, 240});
                QVERIFY2(agreement(found.colorImage(), wanted.colorImage(), 1) >= 0.9995,
                         qPrintable(name));
                QVERIFY2(agreement(found.stencilImage(), wanted.stencilImage(), 0) >= 0.9995,
                         qPrintable(name));
                QCOMPARE(problems(import), QStringList());
                QVERIFY(import.graph.nodes.size() <= graph.nodes.size());
            }
        }
    }

    void anExportedAlphaTestReadsBack()
    {
        const Graph graph =
            Sketch().node("m", "mesh").pass("a", "m", "alphaTest func=LESS ref=0.25").graph();
        const Files project = exportProject(graph, m_studio.assets, "legacy");
        const Graph read = importListing(project.at("effect.cpp") + project.at("scene.cpp")).graph;
        const auto found = std::ranges::find(read.nodes, QString("alphaTest"),
                                             [](const auto& each) { return each.second.type; });
        QVERIFY(found != read.nodes.end());
        QVERIFY(found->second.params == graph.nodes.at("a_0").params);
    }

    void theMissingFloorIsReproducedAndMendedFixByFix()
    {
        QString text = listing("missing-floor.c");
        Import import = importListing(text);
        QCOMPARE(problems(import),
                 QStringList({"color-overridden 33", "not-a-call 34", "blend-no-effect 34"}));
        const QPoint floor = project(import.graph.scene, {160, 120}, {-3, 0, 3});
        QCOMPARE(m_studio.draw(import.graph).colorImage().pixel(floor), qRgb(0, 0, 0));

        for (const char* code : {"not-a-call", "color-overridden", "blend-no-effect"}) {
            const std::vector<Diagnostic> findings = allFindings(import, m_preview);
            EditBuilder builder(import.graph);
            std::ranges::find(findings, code, &Diagnostic::code)->fix->make(builder);
            Edit edit = builder.finish();
            exchange(import.graph, edit);
        }
        const QImage mended = m_studio.draw(import.graph).colorImage();
        QCOMPARE(mended.pixel(floor), qRgb(82, 82, 102)); // 0.8 of the floor's colour, over black.

        const Import right = importListing(
            text.replace("DrawFloor;",
                         "glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA); DrawFloor();")
                .remove("glColor4f(0.4, 0.4, 0.5, 1.0);"));
        QCOMPARE(problems(right), QStringList());
        QCOMPARE(m_studio.draw(right.graph).colorImage(), mended);
    }

    void separateFacesAreKeptAndQueriesAnswered()
    {
        const Import import = importListing(listing("separate.txt"));
        QCOMPARE(stepsInShort(import.graph),
                 QStringList({"clear", "Sample objects: LESS 0 &FB | ALWAYS 0"}));
        QCOMPARE(import.graph.nodes.at("stencilFunc").params.at("mask"), Value(1110011.0));
        QCOMPARE(problems(import), QStringList({"ref-not-integer 12", "mask-high-bits 12"}));
        QString report;
        for (const Diagnostic& finding : allFindings(import, m_preview))
            report += QString("%1: %2\n").arg(finding.line).arg(finding.message());
        for (const char* words :
             {"16: STENCIL_FUNC is LESS", "17: STENCIL_VALUE_MASK is 1110011",
              "18: STENCIL_REF is 0", "19: STENCIL_BACK_FUNC is ALWAYS",
              "20: STENCIL_BACK_VALUE_MASK is 4294967295", "22: STENCIL_BITS is 8",
              "WebGL, given a stencil buffer, would refuse the draw"})
            VERIFY_CONTAINS(report, words);
        QCOMPARE(std::ranges::count(import.report.lines(), importer::LineStatus::Imported), 9);
        QCOMPARE(std::ranges::count(import.report.lines(), importer::LineStatus::NotUnderstood), 0);
    }

    void aMaskFromTheSetUpComesBeforeTheFrame()
    {
        const Import import = importListing(R"(
            void resize() {
                glEnable(GL_STENCIL_TEST); glClear(GL_STENCIL_BUFFER_BIT);
                glStencilFunc(GL_ALWAYS, 1, 255); glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE); drawBox();
            }
            void show() {
                glClear(GL_COLOR_BUFFER_BIT);
                glStencilFunc(GL_EQUAL, 1, 255); glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP); drawBall();
            }
            int main() { glutReshapeFunc(resize); glutDisplayFunc(show); })");
        QCOMPARE(stepsInShort(import.graph),
                 QStringList(
                     {"clear", "Box: Z- ALWAYS 1 KEEP/KEEP/REPLACE", "clear", "Ball: Z- EQUAL 1"}));
        QCOMPARE(problems(import), QStringList());
    }

    void whatIsOnlyAssumedGetsNoWarning_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("alpha") << "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, "
                                  "GL_ONE_MINUS_SRC_ALPHA); drawThings();";
        QTest::newRow("marks")
            << "glEnable(GL_STENCIL_TEST); glStencilFunc(GL_EQUAL, 1, 255); drawBox();";
        QTest::newRow("lights, and the mirror's place") << R"(
            shader.setMat4("view", lookAt(vec3(3, 3, 2), vec3(0), vec3(0, 0, 1)));
            shader.setMat4("model", mat4(1));
            glDrawArrays(GL_TRIANGLES, 0, 36);
            glEnable(GL_STENCIL_TEST); glDepthMask(0);
            glStencilFunc(GL_ALWAYS, 1, 255); glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
            glDrawArrays(GL_TRIANGLES, 36, 6);
            glStencilFunc(GL_EQUAL, 1, 255); glDepthMask(1);
            shader.setMat4("model", scale(translate(mat4(1), vec3(0, 0, -1)), vec3(1, 1, -1)));
            glDrawArrays(GL_TRIANGLES, 0, 36);
            glDisable(GL_STENCIL_TEST);)";
    }

    void whatIsOnlyAssumedGetsNoWarning()
    {
        QFETCH(QString, text);
        QCOMPARE(problems(importListing(text)), QStringList());
    }

    void whatIsNeverSetIsToldFromWhatIsNotInThePaste()
    {
        const QString frame =
            "glClear(GL_COLOR_BUFFER_BIT); glStencilOp(GL_KEEP, GL_KEEP, GL_INCR); drawBox();";
        VERIFY_CONTAINS(allFindings(importListing(frame), m_preview).front().what,
                        "glEnable(GL_STENCIL_TEST) is not in this paste");
        const QString program = "void show() { " + frame +
                                " }\nint main() {\nglutInitDisplayMode(GLUT_RGB); "
                                "glutCreateWindow(\"\");\n%1 glutDisplayFunc(show); }";
        const Import whole = importListing(program.arg(""));
        VERIFY_CONTAINS(allFindings(whole, m_preview).front().what,
                        "glEnable(GL_STENCIL_TEST) is never called");
        QCOMPARE(stepsInShort(whole.graph).back(), "Box: Z-");
        QCOMPARE(problems(importListing(program.arg("glEnable(GL_STENCIL_TEST);"))),
                 QStringList{"no-stencil-buffer 3"});
    }
};

DRAWING_TEST_MAIN(ImportTest)
#include "import_test.moc"
