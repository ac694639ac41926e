// The oracle is apitrace's own replay, which these tests run for themselves.
#include "base/files.h"
#include "base/system.h"
#include "graph/file.h"
#include "graph/paths.h"
#include "graph/rewiring.h"
#include "graph/steps.h"
#include "import/changes.h"
#include "import/import_trace.h"
#include "import/trace/pickle.h"
#include "support/core/process.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

using namespace frisket;
using namespace frisket::test;

class CaptureTest : public QObject {
    Q_OBJECT

    static constexpr QSize window{320, 240};

    Studio m_studio;
    QTemporaryDir m_folder;
    QString m_graph = m_folder.filePath("кадр 1.frisket");
    QString m_trace = m_folder.filePath("след 1.trace");

    static QString traced() { return BINARY_DIR "/tests/traced"; }

    [[nodiscard]] Run capture(const QStringList& words,
                              const QStringList& options = {"--frame", "1"}) const
    {
        return run(programPath(),
                   QStringList{"capture", "-o", m_graph, "--trace", m_trace, "--json"} + options +
                       QStringList{"--", traced()} + words);
    }

    static QJsonObject jsonOf(const Run& ended)
    {
        if (ended.status != 0)
            throw std::runtime_error(ended.err.toStdString());
        return QJsonDocument::fromJson(ended.out.toUtf8()).object();
    }

    /// Each as "severity code".
    static QStringList findingsOf(const QJsonObject& json)
    {
        QStringList found;
        for (const auto& each : json["findings"].toArray())
            found << each.toObject()["severity"].toString() + ' ' +
                         each.toObject()["code"].toString();
        return found;
    }

    [[nodiscard]] Graph captured() const { return loadWithAbsolutePaths(m_graph); }

    [[nodiscard]] QImage replayed(int frame) const
    {
        const QTemporaryDir pictures;
        run("apitrace",
            {"replay", "--headless", "--benchmark", "-s", pictures.filePath("at"), m_trace});
        return QImage(pictures.filePath(QDir(pictures.path()).entryList(QDir::Files).value(frame)));
    }

    /// The frame of the counting scene that the graph shows. GLFW swaps once before its first.
    [[nodiscard]] int countShown()
    {
        return m_studio.draw(captured(), window).colorAt({5, 5})[0] / 10;
    }

    static QStringList idsOf(const Graph& graph, const QString& type)
    {
        QStringList ids;
        for (const auto& [id, node] : graph.nodes) {
            if (node.type == type)
                ids << id;
        }
        return ids;
    }

    static Node& inChain(Graph& graph, const QString& pass, const QString& type)
    {
        const Node* node = graph.find(pass);
        while (node->type != type)
            node = graph.upstream(*node, ports::state);
        return graph.nodes.at(node->id);
    }

    static QString lineOfCall(const Graph& graph, int call)
    {
        return graph.scene.listing.split('\n')
            .filter(QRegularExpression(QString("^%1 ").arg(call)))
            .value(0);
    }

private slots:
    void theGraphDrawsWhatTheReplayDraws_data()
    {
        QTest::addColumn<QString>("scene");
        for (const char* scene : {"primitives", "arrays", "lighting", "texturing", "pixels",
                                  "old-shaders", "core", "framebuffers", "es", "sharing", "mirror"})
            QTest::newRow(scene) << scene;
    }

    void theGraphDrawsWhatTheReplayDraws()
    {
        QFETCH(QString, scene);
        const QJsonObject json = jsonOf(capture({scene, "3"}, {"--frame", "3"}));
        const QImage expected = replayed(3);
        const QImage drawn = m_studio.draw(captured(), window).colorImage();
        const double share = agreement(drawn, expected, 8);
        if (share < 0.997) {
            expected.save(buildPath(scene + "-replayed.png"));
            drawn.save(buildPath(scene + "-captured.png"));
        }
        QVERIFY2(share >= 0.997, qPrintable(QString::number(share)));
        QImage blank(window, QImage::Format_RGB32);
        blank.fill(expected.pixel(319, 0));
        QVERIFY(agreement(blank, expected, 8) < 0.95);
        QVERIFY(qAbs(json["agreement"].toDouble() - share) < 1e-4);
        QVERIFY(json["stencilAgreement"].toDouble() >= 0.999);
        QCOMPARE(
            findingsOf(json).filter(QRegularExpression("^(warning|error)|not-understood|differs")),
            QStringList());
    }

    void theFirstFrameAgreesWithItsReplay()
    {
        QCOMPARE(jsonOf(capture({"single-far", "2"}, {"--frame", "0"}))["agreement"].toDouble(),
                 1.0);
    }

    void aCallThatGlRefusesDoesNothingAndIsNamed()
    {
        for (const auto& [scene, refused] :
             {std::pair<QString, QStringList>("slips", {"glTranslatef"}),
              {"core-slips", {"glDrawArrays", "glUniform4f"}}}) {
            const QJsonObject json = jsonOf(capture({scene, "3"}, {"--frame", "2"}));
            QVERIFY(json["agreement"].toDouble() > 0.999 &&
                    json["stencilAgreement"].toDouble() > 0.999);
            QCOMPARE(captured().scene.capture->size, window);
            QStringList named;
            for (const auto& each : json["findings"].toArray()) {
                if (each.toObject()["code"] == "gl-error")
                    named << lineOfCall(captured(), each.toObject()["call"].toInt())
                                 .section(QRegularExpression("[ (]"), 1, 1);
            }
            named.sort();
            QCOMPARE(named, refused);
        }
    }

    void theCameraIsTheMatrixThatWasPushedFirstEvenWithNoFarPlane()
    {
        QVERIFY(jsonOf(capture({"far", "2"}))["agreement"].toDouble() > 0.999);
        QCOMPARE(captured().scene.camera.eye, glm::dvec3(1, 2, 6));
        QCOMPARE(captured().scene.camera.fov, 50.0);
    }

    void aCameraOnTheProjectionsStackIsFoundToo()
    {
        QVERIFY(jsonOf(capture({"in-projection", "2"}))["agreement"].toDouble() > 0.999);
        Graph graph = captured();
        QCOMPARE(graph.scene.camera, (Camera{{1, 2, 3}, {0, 0, 0}, 50, 0.5, 20}));
        const QImage before = m_studio.draw(graph, window).colorImage();
        graph.scene.camera.eye = {-1, 0, 2};
        QVERIFY(agreement(before, m_studio.draw(graph, window).colorImage(), 8) < 0.9);
    }

    void anEditedShaderAndAnOlderTraceAreKept()
    {
        jsonOf(capture({"core", "2"}));
        const Graph graph = captured();
        const QString shader =
            std::get<QString>(graph.nodes.at("program").params.at("fragmentFile"));
        const QByteArray edited = readFile(shader, 1) + "// edited\n";
        writeFiles({{shader, edited}});
        jsonOf(capture({"core", "2"}));
        QCOMPARE(readFile(shader, 1), edited);
        QCOMPARE(changesIn(captured(), {}).size(), 0);

        const std::vector<Change> changes = changesIn(graph, {});
        QCOMPARE(changes.size(), 1);
        QVERIFY2(changes[0].was.startsWith("glShaderSource") && changes[0].was.contains("out vec4"),
                 qPrintable(changes[0].was));

        const QByteArray trace = readFile(m_trace, 10);
        QCOMPARE(capture({"silent"}).status, 2);
        QVERIFY(test::frisket({"capture", "-o", m_trace, "--trace", m_trace, "--", traced()})
                    .err.contains("the same file"));
        QCOMPARE(readFile(m_trace, 10), trace);
    }

    void aMirrorBecomesAGraphThatReadsAsOne()
    {
        jsonOf(capture({"mirror", "2"}));
        const Graph graph = captured();
        QStringList names;
        for (const Node* step : stepsOf(graph))
            names << step->name();
        QCOMPARE(names,
                 QStringList({"clear", "Mark stencil", "Draw through stencil", "Blend", "Draw"}));
        QCOMPARE(graph.scene.camera, (Camera{{4, 5, 10}, {0, 0, 0}, 40, 1, 50}));
        // The reflection shares the blocks, and only the lit passes need a program.
        QCOMPARE(graph.nodes.at("draw").inputs.at("geometry"),
                 graph.nodes.at("drawThroughStencil").inputs.at("geometry"));
        QCOMPARE(idsOf(graph, "reflect").size(), 1);
        QCOMPARE(idsOf(graph, "program").size(), 1);
        std::set<Value> meshes;
        for (const QString& id : idsOf(graph, "arrays"))
            meshes.insert(graph.nodes.at(id).params.at("file"));
        QCOMPARE(meshes.size(), 2);
        const int line = graph.nodes.at(idsOf(graph, "blend").at(0)).lines.back();
        QVERIFY(graph.scene.listing.split('\n').at(line - 1).endsWith(
            " glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)"));
        QVERIFY(run("apitrace",
                    {"dump", "--calls=" + QString::number(callOnLine(graph.scene, line)), m_trace})
                    .out.contains("glBlendFunc"));
        QCOMPARE(parseGraph(serialize(graph)), graph);
    }

    void theCameraMovesAProgramsOwnMatrices()
    {
        jsonOf(capture({"core", "2"}));
        Graph graph = captured();
        QVERIFY(glm::distance(graph.scene.camera.eye, glm::dvec3(1, 2, 3)) < 1e-4);
        const QImage before = m_studio.draw(graph, window).colorImage();
        graph.scene.camera.eye = {-3, 0, 1};
        const QImage after = m_studio.draw(graph, window).colorImage();
        const QRect lastTile(240, 80, 80, 80);
        QVERIFY(agreement(before.copy(lastTile), after.copy(lastTile), 8) < 0.8);
        QCOMPARE(before.copy(0, 0, 240, 240), after.copy(0, 0, 240, 240));
    }

    void aProgramsMistakeIsAWarningAtItsCall()
    {
        const QJsonObject json = jsonOf(capture({"masked-clear", "2"}));
        QCOMPARE(findingsOf(json).value(0), "warning masked-clear");
        QVERIFY(lineOfCall(captured(), json["findings"][0]["call"].toInt())
                    .contains(QRegularExpression("gl(Clear|StencilMask)")));
    }

    void whatIsLeftOutIsNamedAndLowersTheFindings()
    {
        const QJsonObject json = jsonOf(capture({"assembly", "2"}));
        QVERIFY(json["agreement"].toDouble() < 0.98);
        const QStringList findings = findingsOf(json);
        QVERIFY(findings.contains("note masked-clear") &&
                findings.contains("note capture-differs"));
        const int call = json["findings"][findings.indexOf("note not-understood")]["call"].toInt();
        QVERIFY(lineOfCall(captured(), call).endsWith("glEnable(GL_FRAGMENT_PROGRAM_ARB)"));
        QCOMPARE(test::frisket({"check", m_graph}).status, 0);
    }

    void anEditGivesTheCallsToChange()
    {
        jsonOf(capture({"mirror", "2"}));
        const Graph graph = captured();
        QCOMPARE(changesIn(graph, {}).size(), 0);
        const auto changesAfter = [&](const std::function<void(Graph&)>& edit) {
            Graph edited = graph;
            edit(edited);
            QStringList texts;
            for (const Change& change : changesIn(edited, {})) {
                const bool isNumbered =
                    change.call == 0 || lineOfCall(graph, change.call).endsWith(' ' + change.was);
                texts << (isNumbered ? change.was : "?") + " > " + change.now;
            }
            return texts;
        };
        QCOMPARE(changesAfter([](Graph& g) {
                     inChain(g, "drawThroughStencil", "stencilFunc").params["func"] =
                         QString("LESS");
                 }),
                 QStringList{"glStencilFunc(GL_EQUAL, 1, 255) > glStencilFunc(GL_LESS, 1, 0xFF)"});
        QCOMPARE(changesAfter([](Graph& g) { inChain(g, "blend2", "blend").muted = true; }),
                 QStringList{"glEnable(GL_BLEND) > glDisable(GL_BLEND)"});
        QCOMPARE(changesAfter([](Graph& g) { g.nodes.at("clear").params["stencil"] = 3.0; }),
                 QStringList{" > glClearStencil(3)"});
        QCOMPARE(changesAfter([](Graph& g) {
                     g.nodes.at("markStencil").muted = true;
                 }).filter("glBegin"),
                 QStringList{"glBegin(GL_QUADS) > "});
        QCOMPARE(changesAfter([](Graph& g) {
                     inChain(g, "drawThroughStencil", "reflect").params["plane"] =
                         Components{0, 1, 0, 1};
                 })
                     .value(0)
                     .section(" > ", 1),
                 "glMultMatrixf(plane: 0, 1, 0, 1)");
        QCOMPARE(
            changesAfter([](Graph& g) {
                std::get<NamedNumbers>(
                    inChain(g, "draw", "uniforms").params["values"])["ff_FrontMaterial_diffuse"] = {
                    1, 0, 0, 1};
            }),
            QStringList{" > glMaterialfv(GL_FRONT, GL_DIFFUSE, {1, 0, 0, 1})"});

        QCOMPARE(changesAfter([](Graph& g) {
                     g.nodes.at("clear").params["buffers"] = QStringList{"COLOR", "DEPTH"};
                 })
                     .filter("glClear(")
                     .value(0)
                     .left(11),
                 "glClear(GL_");
        QCOMPARE(changesAfter([](Graph& g) {
                     g.nodes.at(g.nodes.at("blend2").input(ports::geometry)->node).params["color"] =
                         Components{1, 0, 0, 1};
                     g.scene.camera.zFar = 20;
                 }),
                 (QStringList{" > glColor4f(1, 0, 0, 1)", " > gluPerspective(40, aspect, 1, 20)"}));

        const QString shader = std::get<QString>(
            graph.nodes.at(idsOf(graph, "program").at(0)).params.at("fragmentFile"));
        writeFiles({{shader, readFile(shader, 1) + "// edited\n"}});
        QVERIFY(test::frisket({"changes", m_graph}).out.contains("+ glShaderSource(fragment"));
        QVERIFY(test::frisket({"changes", "outline"}).err.contains("not captured"));
    }

    void framesAreCountedInSwapsFromZero()
    {
        // This one never ends by itself.
        QCOMPARE(jsonOf(capture({"count"}, {"--frame", "7", "--patience", "5"}))["frame"].toInt(),
                 7);
        QCOMPARE(countShown(), 6);
        jsonOf(test::frisket(
            {"import", m_trace, "--frame", "2", "-o", m_graph, "--json"})); // With no display.
        QCOMPARE(countShown(), 1);
        QCOMPARE(captured().scene.capture->color, 1.0);
        jsonOf(capture({"idle"}, {"--frame", "1", "--patience", "5"}));
        jsonOf(capture({"single", "4"}, {"--frame", "2"}));
        QCOMPARE(countShown(), 2);
        QCOMPARE(captured().scene.capture->color, 1.0);
    }

    void aProgramThatOutlivesItsStarterIsWaitedFor()
    {
        QProcess starter;
        starter.start(
            "sh", {"-c", R"(sh -c "$0" "$1" & wait)",
                   R"(trap 'sleep 0.2; echo whole >"$0"; exit' TERM; echo; while :; do :; done)",
                   m_trace + ".late"});
        QVERIFY(starter.waitForReadyRead());
        endProcesses(starter);
        QCOMPARE(readFile(m_trace + ".late", 1), "whole\n");
    }

    void aCutOffTraceGivesItsWholeFrames()
    {
        jsonOf(capture({"crash", "4"}, {}));
        QCOMPARE(countShown(), 3);
        jsonOf(capture({"streaming", "60"}, {}));
        QVERIFY(QFile::resize(m_trace, QFileInfo(m_trace).size() * 2 / 3));
        const QJsonObject json =
            jsonOf(run(programPath(), {"import", m_trace, "-o", m_graph, "--json"}));
        QVERIFY(json["frame"].toInt() > 10 && json["frame"].toInt() < 59);
        QVERIFY(json["agreement"].toDouble() > 0.99);
    }

    void argumentsReachTheProgramAsTheyAre()
    {
        const QString words = "$HOME; `id` \"*\" --json";
        jsonOf(capture({"mirror", "2", words}));
        QCOMPARE(stepsOf(captured()).at(1)->label, words);
    }

    void whatCannotBeCapturedGetsAMessageAndWritesNothing()
    {
        QFile::remove(m_graph);
        const auto says = [&](const Run& ended, const char* words) {
            if (ended.status != 2 || !ended.err.contains(words) || QFile::exists(m_graph))
                QFAIL(qPrintable(ended.err + " lacks " + words));
        };
        says(capture({"silent"}), "never drew: it made no OpenGL context current. no window today");
        says(capture({"single", "0"}), "no whole frame");
        says(capture({"count", "1"}, {"--frame", "2"}), "no frame 2: its whole frames are 0 to 1");
        says(test::frisket({"import", m_trace, "--frame", "-1", "-o", m_graph}),
             "--frame: expected");
        says(test::frisket({"capture", "-o", m_graph, "--", "no such program"}),
             "there is no such program");
        says(run(programPath(), {"import", m_trace, "-o", m_graph}, {"FRISKET_APITRACE=missing"}),
             "https://apitrace.github.io/");
        writeFiles({{m_trace, "not a trace"}});
        says(test::frisket({"import", m_trace, "-o", m_graph}), "apitrace can't read it");

        // One call, of a Direct3D swap chain, in one block of Snappy that is all literal.
        const QByteArray name = "IDirect3DDevice9::Present";
        const QByteArray calls =
            QByteArray("\5\0\0\0", 4) + char(name.size()) + name + QByteArray("\0\0\1\0\0", 5);
        const QByteArray block = char(calls.size()) + (char((calls.size() - 1) << 2) + calls);
        writeFiles({{m_trace, "at" + (char(block.size()) + QByteArray(3, '\0')) + block}});
        says(test::frisket({"import", m_trace, "-o", m_graph}), "another API than OpenGL");
    }

    void picklesOfLaterApitracesGiveTheirThread()
    {
        // Python's own pickle.loads gives (7, 2, 'glF', [('a', [-5, 2**40]), ('b', b'xy')], 0.5,
        // 0).
        const QByteArray bytes =
            QByteArray::fromHex("8003284b074b025503676c465d2855016"
                                "15d284afbffffff8a06000000000001658655016243027879866547"
                                "3fe00000000000004b00742e");
        qsizetype given = 0;
        importer::PickleReader reader([&] { return bytes.mid(given++, 1); });
        importer::TracedCall call;
        QVERIFY(reader.next(call));
        QCOMPARE(call.thread, 2);
        QCOMPARE(call.call.origin.first, 7);
        QCOMPARE(call.call.arguments, (Components{-5, std::pow(2, 40), 0, 0.5}));
        QCOMPARE(call.call.data, QList<QByteArray>{"xy"});
        QVERIFY(!reader.next(call));
    }

    void aCubeMapTakesSixSquaresFromTheBottomUp()
    {
        const Picture picture = m_studio.draw(capturesNeeds(m_folder.path(), true), {100, 100});
        const auto decoded = [](int value) {
            return qRound(255 * std::pow((value / 255.0 + 0.055) / 1.055, 2.4));
        };
        // Down at the base is -Y, the fourth; then +X, the first; then +Y.
        for (const auto& [y, red] : {std::pair(95, decoded(120)), {50, 0}, {20, decoded(80)}}) {
            QVERIFY(qAbs(picture.colorAt({50, y})[0] - red) <= 1);
            QVERIFY(qAbs(picture.colorAt({50, y})[1] - decoded(128)) <= 1);
            QVERIFY(qAbs(picture.colorAt({50, y})[2] - 2.55 * (99.5 - y)) <= 1);
        }
    }
};

DRAWING_TEST_MAIN(CaptureTest)
#include "capture_test.moc"
