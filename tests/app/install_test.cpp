#include "base/files.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/process.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"

#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_prefix;

    int validate(const QStringList& files)
    {
        QStringList arguments{"-m", "jsonschema",
                              m_prefix.filePath("share/frisket/frisket.schema.json")};
        for (const QString& file : files)
            arguments << "-i" << file;
        return run("/usr/bin/python3", arguments).status;
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(run("cmake", {"--install", buildPath("."), "--prefix", m_prefix.path()}).status,
                 0);
    }

    void theInstalledProgramNeedsNoOtherFile()
    {
        const Run result = run(
            m_prefix.filePath("bin/frisket"),
            {"render", "portal", "--size", "8x8", "-o", m_prefix.filePath("a.png")}, {"DISPLAY"});
        QCOMPARE(result.status, 0);
        for (const char* file : {"applications/frisket.desktop", "mime/packages/frisket.xml",
                                 "icons/hicolor/scalable/apps/frisket.svg"})
            QVERIFY2(QFile::exists(m_prefix.filePath("share/") + file), file);
        VERIFY_CONTAINS(readFile(m_prefix.filePath("share/man/man1/frisket.1"), 1),
                        "frisket grade ASSIGNMENT INPUT");
    }

    void theShellCompletesCommandsOptionsAndTargets()
    {
        const auto complete = [&](const QStringList& words) {
            const QString script =
                "source \"$0\"; COMP_WORDS=(frisket \"$@\"); COMP_CWORD=$#; _frisket frisket "
                "\"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo \"${COMPREPLY[@]}\"";
            return run("bash",
                       QStringList{"-c", script,
                                   m_prefix.filePath("share/bash-completion/completions/frisket")} +
                           words)
                .out.trimmed();
        };
        QCOMPARE(complete({"ver"}), "verify");
        QCOMPARE(complete({"render", "--sten"}), "--stencil");
        QCOMPARE(complete({"export", "x", "--target", "le"}), "legacy");
    }

    void theSchemaTakesWhatIsSavedAndRefusesMistakes()
    {
        QStringList files{m_prefix.filePath("every.frisket"),
                          sourcePath("tests/data/format-1.frisket")};
        saveGraph(everyNode(m_prefix.path()), files.front());
        for (const QString& name : effectNames())
            files << sourcePath("resources/effects/" + name + ".frisket");
        QCOMPARE(validate(files), 0);
        for (const QString node :
             {"mesh colour=[1,1,1]", "stencilFunc func=SAME", "scale factor=[1,1]"}) {
            writeFiles({{files.front(), Sketch().node("a", node).json()}});
            QCOMPARE(validate({files.front()}), 1);
        }
    }

    /// The file is never changed. A later format adds one of its own.
    void aFileOfFormatOneOpensWhole()
    {
        const QString path = sourcePath("tests/data/format-1.frisket");
        QCOMPARE(serialize(loadGraph(path)), readFile(path, 1));
        QCOMPARE(test::frisket({"check", path}).status, 0);
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
