#include "assets/model_process.h"
#include "base/files.h"
#include "graph/file.h"
#include "support/core/process.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_reference = sourcePath("tests/data/reflection.frisket");

    QString write(const Sketch& sketch)
    {
        QString path = m_folder.filePath("sketch.frisket");
        writeFiles({{path, sketch.json()}});
        return path;
    }

private slots:
    void renderWritesEachFormatWithoutADisplay()
    {
        for (const auto& [color, stencil] : {std::pair{"c.png", "s.png"}, {"c.PPM", "s.pgm"}}) {
            const Run result =
                test::frisket({"render", m_reference, "-o", m_folder.filePath(color), "--stencil",
                               m_folder.filePath(stencil), "--size", "640x480"});
            QVERIFY2(result.status == 0, qPrintable(result.err));
            QVERIFY(agreement(QImage(m_folder.filePath(color)),
                              QImage(sourcePath("tests/data/reflection.png")), 3) >= 0.998);
            QVERIFY(agreement(QImage(m_folder.filePath(stencil)),
                              QImage(sourcePath("tests/data/reflection-stencil.png")), 0) >= 0.998);
        }
    }

    void antialiasingGivesAnEdgeItsCoverage()
    {
        // The quad's right edge is a quarter of the way across column 5.
        const QString out = m_folder.filePath("smooth.png");
        const QString stencil = m_folder.filePath("exact.png");
        const QString file = write(
            Sketch().node("q", "screenQuad center=[-0.95,0]").clear().pass("a", "q", mark(1)));
        QCOMPARE(test::frisket({"render", file, "-o", out, "--size", "10x4", "--antialias",
                                "--stencil", stencil})
                     .status,
                 0);
        const QImage smooth(out);
        QCOMPARE(
            (QList{qRed(smooth.pixel(4, 1)), qRed(smooth.pixel(5, 1)), qRed(smooth.pixel(6, 1))}),
            (QList{255, 64, 0}));
        QCOMPARE((QList{qRed(QImage(stencil).pixel(4, 1)), qRed(QImage(stencil).pixel(5, 1))}),
                 (QList{1, 0}));

        QCOMPARE(test::frisket({"render", file, "-o", out, "--size", "10x4", "--view", "stencil"})
                     .status,
                 0);
        QCOMPARE(QImage(out).pixel(0, 0), qRgb(0xE6, 0x9F, 0));
        QCOMPARE(
            test::frisket({"render", file, "-o", out, "--size", "10x4", "--view", "fates"}).status,
            0);
        QVERIFY(qGreen(QImage(out).pixel(0, 0)) > 2 * qRed(QImage(out).pixel(0, 0)));
        VERIFY_CONTAINS(test::frisket({"render", file, "-o", out, "--view", "x"}).err, "overlay");
    }

    void moviesHaveTheirFramesAndATurntableGoesRound()
    {
        const QString file = write(Sketch()
                                       .set("camera", R"({"eye": [0, 0, 9]})")
                                       .node("m", "mesh size=[2,2,2] position=[2,0,0]")
                                       .clear()
                                       .pass("a", "m", "shading lighting=false"));
        for (const QString name : {"-a b:ñ.gif", "turn.MP4"}) {
            const Run made = test::frisket({"render", file, "-o", m_folder.filePath(name), "--size",
                                            "81x61", "--turntable", "--frames", "4"});
            QVERIFY2(made.status == 0 && made.err.contains("4 of 4"), qPrintable(made.err));
            QCOMPARE(
                run("ffmpeg", {"-y", "-i", m_folder.filePath(name), m_folder.filePath("f%d.png")})
                    .status,
                0);
            QVERIFY(QFile::exists(m_folder.filePath("f4.png")) &&
                    !QFile::exists(m_folder.filePath("f5.png")));
            const QImage first(m_folder.filePath("f1.png"));
            const QImage behind(m_folder.filePath("f3.png"));
            QVERIFY(qRed(first.pixel(57, 30)) > 245 && qRed(first.pixel(23, 30)) < 10);
            QVERIFY(qRed(behind.pixel(57, 30)) < 10 && qRed(behind.pixel(23, 30)) > 245);
        }
        const Run without = run(programPath(), {"render", file, "-o", m_folder.filePath("b.gif")},
                                {"PATH=" + m_folder.path()});
        QCOMPARE(without.status, 2);
        VERIFY_CONTAINS(without.err, "needs ffmpeg");
    }

    void thePictureIsOpaqueAndStopsWhereAsked()
    {
        const QString out = m_folder.filePath("until.png");
        const QString file = write(Sketch().clear("color=[1,0,0,0]").clear("color=[0,0,1,0]"));
        QCOMPARE(test::frisket({"render", file, "-o", out, "--until", "clear"}).status, 0);
        QCOMPARE(QImage(out).size(), QSize(1280, 720));
        QCOMPARE(QImage(out).pixel(5, 5), qRgba(255, 0, 0, 255));
    }

    void stateGivesEachStepsWholeState()
    {
        const QString file =
            write(Sketch()
                      .node("m", "mesh")
                      .clear()
                      .pass("a", "m",
                            "stencilFunc face=BACK func=LESS ref=300 mask=1110011; stencilOp "
                            "face=FRONT depthFail=DECR_WRAP; colorMask green=false")
                      .pass("b", "m"));
        const QJsonDocument steps =
            QJsonDocument::fromJson(test::frisket({"state", file, "--json"}).out.toUtf8());
        QCOMPARE(steps.array().size(), 3);
        QCOMPARE(steps[1]["id"], "a");
        QCOMPARE(steps[1]["type"], "pass");
        const QJsonValue a = steps[1]["state"];
        QCOMPARE(a["STENCIL_TEST"], true);
        QCOMPARE(a["STENCIL_BITS"], 8);
        QCOMPARE(a["STENCIL_FUNC"], "ALWAYS");
        QCOMPARE(a["STENCIL_VALUE_MASK"].toInteger(), 0xFFFFFFFF);
        QCOMPARE(a["STENCIL_PASS_DEPTH_FAIL"], "DECR_WRAP");
        QCOMPARE(a["STENCIL_BACK_FUNC"], "LESS");
        QCOMPARE(a["STENCIL_BACK_REF"], 255);
        QCOMPARE(a["STENCIL_BACK_VALUE_MASK"], 1110011);
        QCOMPARE(a["COLOR_WRITEMASK"].toArray(), QJsonArray({true, false, true, true}));
        QCOMPARE(steps[2]["state"]["STENCIL_TEST"], false);
        QCOMPARE(steps[2]["state"]["STENCIL_BACK_FUNC"], "ALWAYS");
    }

    void explainListsEachEvent()
    {
        // On the red cube's reflection.
        const QStringList command{"explain", m_reference, "--pixel",
                                  "270,300", "--size",    "640x480"};
        const QJsonValue events = QJsonDocument::fromJson(
            test::frisket(command + QStringList{"--json"}).out.toUtf8())["events"];
        QCOMPARE(events.toArray().size(), 5);
        QCOMPARE(events[0]["outcome"], "cleared");
        QCOMPARE(events[1]["step"], "markFloor");
        QCOMPARE(events[1]["face"], "FRONT");
        QCOMPARE(events[1]["stencilBefore"], 0);
        QCOMPARE(events[1]["stencilAfter"], 1);
        const int red = qRed(QImage(sourcePath("tests/data/reflection.png")).pixel(270, 300));
        QVERIFY(std::abs(events[4]["colorAfter"][0].toInt() - red) <= 3);
        const QString reason = events[1]["reason"].toString();
        VERIFY_CONTAINS(reason, "REPLACE");
        VERIFY_CONTAINS(test::frisket(command).out, reason);
    }

    void checkFailsOnWarningsButNotOnNotes()
    {
        const Sketch sketch = Sketch().node("m", "mesh").node("spare", "mesh").clear();
        QCOMPARE(test::frisket({"check", write(Sketch(sketch).pass("p", "m"))}).status, 0);
        const Run result =
            test::frisket({"check", write(Sketch(sketch).pass("p", "m", only(2))), "--json"});
        QCOMPARE(result.status, 1);
        const QJsonValue first = QJsonDocument::fromJson(result.out.toUtf8())[0];
        QCOMPARE(first["code"], "never-passes");
        QCOMPARE(first["severity"], "warning");
        QCOMPARE(first["node"], "p");
    }

    void anEffectsNameStandsForAFileAndRendersASequence()
    {
        VERIFY_CONTAINS(test::frisket({"effects"}).out, "dissolve");
        const QStringList command{"render", "dissolve", "--size",
                                  "64x48",  "-o",       m_folder.filePath("d.png")};
        const Run result = test::frisket(command + QStringList{"--frames", "3", "--fps", "4"});
        VERIFY_CONTAINS(result.err, "3 of 3");
        QCOMPARE(test::frisket(command + QStringList{"--time", "0.5"}).status, 0);
        QCOMPARE(QImage(m_folder.filePath("d-0002.png")), QImage(m_folder.filePath("d.png")));
        QVERIFY(QImage(m_folder.filePath("d-0000.png")) != QImage(m_folder.filePath("d.png")));
    }

    void aBrokenShaderIsBadInput()
    {
        const QString file =
            write(Sketch().node("m", "mesh").pass("p", "m", "shader fragment=oops;"));
        for (const char* command : {"render", "export"}) {
            const Run result = test::frisket({command, file, "-o", m_folder.filePath("never.png")});
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, "node \"p_0\": fragment, line ");
        }
    }

    void exportKeepsEditsUnlessForced()
    {
        const QStringList command{"export", m_reference, "--target",
                                  "glfw",   "-o",        m_folder.filePath("out")};
        const QString effect = m_folder.filePath("out/effect.cpp");
        QCOMPARE(test::frisket(command).status, 0);
        writeFiles({{effect, "mine"}});
        VERIFY_CONTAINS(test::frisket(command).err, "effect.cpp");
        QCOMPARE(readFile(effect, 1), "mine");
        QCOMPARE(test::frisket(command + QStringList{"--force"}).status, 0);
        VERIFY_CONTAINS(readFile(effect, 1), "scene.drawFloor(");
    }

    void importWritesAGraphAndAccountsForEveryLine()
    {
        const QString graph = m_folder.filePath("imported.frisket");
        const Run result = test::frisket(
            {"import", sourcePath("tests/data/listings/missing-floor.c"), "-o", graph, "--json"});
        QCOMPARE(result.status, 0);
        const QJsonDocument report = QJsonDocument::fromJson(result.out.toUtf8());
        QCOMPARE(report["lines"].toArray().size(), 36);
        QCOMPARE(report["lines"][6], QJsonObject({{"line", 7}, {"status", "ignored"}}));
        QCOMPARE(report["lines"][7]["status"], "imported");
        QCOMPARE(report["findings"][1]["code"], "not-a-call");
        QCOMPARE(report["findings"][1]["line"], 34);
        QCOMPARE(test::frisket({"check", graph}).status, 0);

        const Run refusal = test::frisket(
            {"import", sourcePath("LICENSE"), "-o", m_folder.filePath("none.frisket")});
        QCOMPARE(refusal.status, 2);
        VERIFY_CONTAINS(refusal.err, "LICENSE: no OpenGL call");
        QVERIFY(!QFile::exists(m_folder.filePath("none.frisket")));
    }

    void aFramebufferCanStandInTheWindowsPlace()
    {
        const QString into = "drawInto framebuffer<a";
        const QString file =
            write(Sketch()
                      .node("a", "framebuffer unit=pixel size=[4,2]")
                      .node("all", "screenQuad")
                      .step("fill", "clear color=[0,1,0,1] depth=0.2 stencil=9", into)
                      .clear()
                      .pass("show", "all", "sampler texture<a"));
        const QString color = m_folder.filePath("a.png");
        const QString stencil = m_folder.filePath("a-stencil.png");
        QCOMPARE(
            test::frisket({"render", file, "--framebuffer", "a", "-o", color, "--stencil", stencil})
                .status,
            0);
        QCOMPARE(QImage(color).size(), QSize(4, 2));
        QCOMPARE(QImage(color).pixel(3, 1), qRgb(0, 255, 0));
        QCOMPARE(qGray(QImage(stencil).pixel(0, 0)), 9);
        QCOMPARE(test::frisket({"render", file, "--framebuffer", "a.depth", "-o", color}).status,
                 0);
        QCOMPARE(qGray(QImage(color).pixel(0, 0)), 51);

        const auto json = [&](const QStringList& arguments) {
            return QJsonDocument::fromJson(
                test::frisket(arguments + QStringList{file, "--json"}).out.toUtf8());
        };
        const QJsonValue read = json({"explain", "--pixel", "1000,10"})["events"][1]["reads"][0];
        QCOMPARE(read["framebuffer"], "a.color0");
        QCOMPARE(read["pixel"], QJsonArray({3, 0}));
        QCOMPARE(
            json({"explain", "--pixel", "3,0", "--framebuffer", "a.color0"})["events"][0]["step"],
            "fill");
        QCOMPARE(json({"state"})[0]["framebuffer"], "a");
        QCOMPARE(json({"state"})[0]["state"]["VIEWPORT"], QJsonArray({0, 0, 4, 2}));
        VERIFY_CONTAINS(
            test::frisket({"explain", file, "--pixel", "4,0", "--framebuffer", "a"}).err, "3,1");
        VERIFY_CONTAINS(
            test::frisket({"render", file, "-o", color, "--framebuffer", "a.color1"}).err,
            "a.color0, a.depth");
    }

    void explainFollowsMotion()
    {
        // The disc starts over the pixel, and has left it after a second.
        const QString file = write(Sketch()
                                       .node("t", "time")
                                       .node("disc", "screenDisc radius=0.2 center<t")
                                       .clear(R"(buffers=["DEPTH"])")
                                       .pass("p", "disc"));
        const auto explained = [&](const QString& frames) {
            return test::frisket({"explain", file, "--size", "40x40", "--pixel", "21,19",
                                  "--frames", frames, "--fps", "1"})
                .out;
        };
        VERIFY_CONTAINS(explained("1"), "p, disc: passed");
        QVERIFY(!explained("1").contains("last frame"));
        QVERIFY(!explained("2").contains("p, disc"));
        VERIFY_CONTAINS(explained("2"), "the last frame's shows");
    }

    void exportsAreTheSameEachTime()
    {
        for (const QString target : {"glfw", "qt", "legacy", "webgl"}) {
            for (const QString copy : {"/1", "/2"})
                QCOMPARE(test::frisket({"export", "facing-mirrors", "--target", target, "-o",
                                        m_folder.filePath(target) + copy})
                             .status,
                         0);
            // The record has a hash of every file.
            QCOMPARE(readFile(m_folder.filePath(target + "/1/.exported"), 1),
                     readFile(m_folder.filePath(target + "/2/.exported"), 1));
        }
    }

    void aRefusedExportWritesNothing()
    {
        const Run result = test::frisket(
            {"export", write(Sketch().node("m", "mesh").pass("a", "m", "polygonMode")), "--target",
             "webgl", "-o", m_folder.filePath("no")});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "sketch.frisket: node \"a_0\": WebGL has no");
        QVERIFY(!QFile::exists(m_folder.filePath("no")));
    }

    void verifyGetsItselfADisplayAndDrawsAMismatch()
    {
        const QString difference = m_folder.filePath("difference.png");
        const QStringList options{"--size", "320x240", "--difference", difference, "--target"};
        Run result =
            test::frisket(QStringList{"verify", m_reference} + options + QStringList{"legacy"});
        QVERIFY2(result.status == 0, qPrintable(result.out + result.err));
        QVERIFY(!QFile::exists(difference));

        Graph graph = Sketch()
                          .node("m", "screenQuad size=[1,2] center=[-0.5,0]")
                          .clear()
                          .pass("a", "m", "shader")
                          .graph();
        graph.nodes.at("a_0").params["fragment"] =
            QString("vec4 shade(vec4 c, vec3 p, vec3 n, vec2 uv) {\n#ifdef GL_ES\nc.r = "
                    "0.0;\n#endif\nreturn c; }");
        saveGraph(graph, m_folder.filePath("differs.frisket"));
        result = test::frisket(QStringList{"verify", m_folder.filePath("differs.frisket")} +
                               options + QStringList{"webgl"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.out, "colour within 3/255 on 50%");
        QCOMPARE(qRed(QImage(difference).pixel(10, 10)), 255);
        QCOMPARE(QImage(difference).pixel(300, 10), qRgb(0, 0, 0));
    }

    void verifyNamesAMissingTool()
    {
        for (const auto& [target, words] :
             {std::pair{"qt", "a C++ compiler"}, {"webgl", "Chromium"}}) {
            const Run result =
                run(buildPath("frisket"), {"verify", m_reference, "--target", target},
                    {"PATH=" + m_folder.path(), "CXX"});
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, words);
        }
    }

    void aModelReaderThatCrashesOrHangsLeavesAPlaceholder()
    {
        const auto restore = qScopeGuard([] { setModelProgram({}); });
        const auto readBy = [&](const QByteArray& script, const Stop& stop = {}) {
            writeFiles({{m_folder.filePath("reader"), "#!/bin/sh\n" + script}});
            QFile::setPermissions(m_folder.filePath("reader"),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            setModelProgram(m_folder.filePath("reader"));
            return readModel("a.obj", false, stop);
        };
        VERIFY_CONTAINS(readBy("kill -SEGV $$").fault,
                        "a.obj: can't read the model: the reader crashed");
        VERIFY_CONTAINS(readBy("printf half").fault, "crashed");
        VERIFY_CONTAINS(readBy("exit 124").fault, "120 seconds");
        Stop closing;
        closing.request();
        QCOMPARE(readBy("exec sleep 1000", closing).pieces.at(0).mesh->triangleCount(), 12);
    }

    void aBrowserThatWritesNothingIsBlamedAndNotTheExport()
    {
        const Run result = run(buildPath("frisket"), {"verify", m_reference, "--target", "webgl"},
                               {"FRISKET_BROWSER=true"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "true wrote no screenshot");
    }

    void anExportMayHaveMoreFilesThanCanBeOpenAtOnce()
    {
        Sketch sketch;
        QImage image(1, 1, QImage::Format_RGB32);
        for (int i = 0; i < 120; ++i) {
            const QString name = "t" + QString::number(i);
            image.fill(i);
            image.save(m_folder.filePath(name + ".png"));
            sketch.node(name, "mesh texture=" + name + ".png").pass(name + "pass", name);
        }
        const Run result =
            run("sh", {"-c", R"(ulimit -n 64; exec "$0" "$@")", buildPath("frisket"), "export",
                       write(sketch), "--target", "glfw", "-o", m_folder.filePath("many")});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        QCOMPARE(QDir(m_folder.filePath("many/assets")).entryList(QDir::Files).size(), 120);
    }

    void badUsageExitsWithTwoAndTouchesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        for (const auto& [line, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"render GOOD", "-o is needed"},
                 {"render -o OUT", "one file"},
                 {"render missing.frisket -o OUT", "missing.frisket"},
                 {"render BAD -o OUT", "sketch.frisket: node \"m\": "},
                 {"render GOOD -o OUT --size 9000x10", "8,192"},
                 {"render GOOD -o OUT --size 0x10", "--size"},
                 {"render GOOD -o OUT --time 1,5", "--time"},
                 {"render GOOD -o OUT --until nowhere", "markFloor"},
                 {"render GOOD -o OUT --stencil s.gif", ".pgm"},
                 {"render GOOD -o OUT --stencil /no/such/s.png", "/no/such"},
                 {"render GOOD -o OUT --shiny", "shiny"},
                 {"export GOOD -o OUT --target metal", "metal"},
                 {"explain GOOD --pixel 1280,0", "1279,719"},
                 {"paint GOOD", "not a command"},
                 {"GOOD", "display"}})
            QTest::newRow(line) << line << words;
    }

    void badUsageExitsWithTwoAndTouchesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, words);
        const QString out = m_folder.filePath("untouched.png");
        const QMap<QString, QString> paths{
            {"GOOD", m_reference},
            {"OUT", out},
            {"BAD", write(Sketch().node("m", "mesh texture=lost.png").pass("p", "m"))}};
        QStringList arguments;
        for (const QString& word : line.split(' '))
            arguments << paths.value(word, word);
        const Run result = test::frisket(arguments);
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, words);
        QVERIFY(!QFile::exists(out));
    }

    void outputThatCannotBeWrittenIsAnError()
    {
        for (const QString command : {"effects", "state outline --json"}) {
            const Run result =
                run("sh", {"-c", R"("$0" )" + command + " > /dev/full", buildPath("frisket")});
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, "standard output: No space");
        }
    }

    void helpAndVersionNeedNoDisplay()
    {
        VERIFY_CONTAINS(test::frisket({"--help"}).out, "export");
        VERIFY_CONTAINS(test::frisket({"render", "--help"}).out, "--stencil");
        VERIFY_CONTAINS(test::frisket({"--version"}).out, "frisket 0.");
    }

    void anOldOpenGlGivesAMessageAndNoCrash()
    {
        const QStringList oldGl{
            "MESA_GL_VERSION_OVERRIDE=2.1",
            "LIBGL_ALWAYS_SOFTWARE=1",
            "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json",
            "__GLX_VENDOR_LIBRARY_NAME=mesa",
            "XDG_CONFIG_HOME=" + m_folder.path(),
            "XDG_DATA_HOME=" + m_folder.path()};
        const Run command = run(buildPath("frisket"), {"state", m_reference}, oldGl);
        QCOMPARE(command.status, 2);
        VERIFY_CONTAINS(command.err, "OpenGL 3.3");

        constexpr int stillRunning = 124;
        const Run editor = run("timeout", {"3", buildPath("frisket")}, oldGl);
        QCOMPARE(editor.status, stillRunning);
        VERIFY_CONTAINS(editor.err, "OpenGL 3.3");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
