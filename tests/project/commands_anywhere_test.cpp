// The commands by each way of getting a context, under names that are not ASCII. It needs no tool
// but Frisket, so that it runs on Windows and macOS too.
#include "base/files.h"
#include "base/system.h"
#include "graph/file.h"
#include "support/core/gltf_square.h"
#include "support/core/process.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class CommandsAnywhereTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_root;

    [[nodiscard]] QString path(const QString& name) const
    {
        QFETCH_GLOBAL(QString, gpu);
        return m_root.filePath(QString("año Ж 図 %1/%2").arg(gpu, name));
    }

    /// Its output, or its complaint if it is to fail. With another status, that and an encoded
    /// complaint.
    static QString command(const QStringList& arguments, int status = 0)
    {
        QFETCH_GLOBAL(QString, gpu);
        const Run result = run(programPath(), arguments, {"FRISKET_GPU=" + gpu});
        return result.status == status ? (status == 0 ? result.out : result.err)
                                       : QString("exit %1: %2")
                                             .arg(result.status)
                                             .arg(result.err.toUtf8().toPercentEncoding(" /:"));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("gpu");
        QTest::newRow("window") << "window";
        if (thisSystem == System::Linux)
            QTest::newRow("software") << "software";
    }

    void init()
    {
        writeFilesAndFolders(
            {{path("пол.frisket"), readFile(sourcePath("tests/data/reflection.frisket"), 1)}});
    }

    void aRendererIsNamedAndCanBeChosen()
    {
        const QString name = command({"gpu"}).trimmed();
        VERIFY_CONTAINS(name, ", OpenGL ");
        VERIFY_CONTAINS(command({"gpu", "--gpu", name.left(5).toUpper()}), name.left(5));
        VERIFY_CONTAINS(
            command({"render", path("пол.frisket"), "-o", path("a.png"), "--gpu", "Voodoo"}, 2),
            "This machine has: ");
    }

    void renderStateExplainAndCheckDraw()
    {
        QCOMPARE(command({"render", path("пол.frisket"), "-o", path("вид.png"), "--stencil",
                          path("трафарет.png"), "--size", "640x480"}),
                 "");
        QVERIFY(agreement(QImage(path("вид.png")), QImage(sourcePath("tests/data/reflection.png")),
                          3) >= 0.998);
        QVERIFY(agreement(QImage(path("трафарет.png")),
                          QImage(sourcePath("tests/data/reflection-stencil.png")), 0) >= 0.998);
        VERIFY_CONTAINS(command({"state", path("пол.frisket")}), "REPLACE");
        VERIFY_CONTAINS(command({"explain", path("пол.frisket"), "--pixel", "600,480"}), "EQUAL");
        QCOMPARE(command({"check", path("пол.frisket"), "--json"}).simplified(), "[ ]");
    }

    void namesArePrintedInUtf8()
    {
        VERIFY_CONTAINS(command({"check", path("нет.frisket")}, 2), path("нет.frisket"));
    }

    void aModelIsReadByAWorkerAndExported()
    {
        writeFiles({{path("лист.frisket"), serialize(cutOutGraph(path({})))}});
        QCOMPARE(
            command({"render", path("лист.frisket"), "-o", path("лист.png"), "--size", "160x120"}),
            "");
        QVERIFY(!QImage(path("лист.png")).allGray());
        for (const QString target : {"glfw", "webgl"}) {
            QVERIFY(
                !command({"export", path("лист.frisket"), "--target", target, "-o", path(target)})
                     .startsWith("exit"));
            QVERIFY(QFile::exists(
                path(target + (target == "glfw" ? "/assets/image2.png" : "/index.html"))));
        }
    }

    void importTriesShadersOnAnotherThread()
    {
        writeFiles({{path("код.cc"), readFile(sourcePath("tests/data/listings/blur.cc"), 1)}});
        VERIFY_CONTAINS(command({"import", path("код.cc"), "-o", path("код.frisket")}),
                        "Lines imported");
        VERIFY_CONTAINS(readFile(path("код.frisket"), 1), R"("program")");
    }

    void aFolderIsGraded()
    {
        QVERIFY(
            !command({"assign", path("пол.frisket"), "-o", path("задание")}).startsWith("exit"));
        writeFilesAndFolders({{path("работы/Núñez.frisket"), readFile(path("пол.frisket"), 1)},
                              {path("работы/Иванов.frisket"), "not a graph"}});
        VERIFY_CONTAINS(command({"grade", path("задание/assignment.frisket"), path("работы"), "-o",
                                 path("оценки")}),
                        "оценки");
        const QString marks = readFile(path("оценки/marks.csv"), 1);
        VERIFY_CONTAINS(marks, "Núñez.frisket,100");
        VERIFY_CONTAINS(marks, "Иванов.frisket,0");
    }
};

QTEST_GUILESS_MAIN(CommandsAnywhereTest)
#include "commands_anywhere_test.moc"
