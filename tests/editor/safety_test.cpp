#include "base/files.h"
#include "canvas/node_commands.h"
#include "canvas/placement.h"
#include "document/recovery.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/steps.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"

#include <QApplication>
#include <QMessageBox>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>
#include <random>
#include <sys/resource.h>

using namespace frisket;
using namespace frisket::test;

class SafetyTest : public QObject {
    Q_OBJECT

    static void rearrangeAtRandom(Document& document, std::mt19937& dice, const Node& node)
    {
        const std::vector<const Node*> steps = stepsOf(document.graph());
        const auto choice = dice() % 8;
        if (choice == 0) {
            insertReadyPass(document, static_cast<ReadyPass>(dice() % 4));
        } else if (choice < 4 && !node.inputs.empty()) {
            const auto& [port, sources] = *node.inputs.begin();
            addReroutes(document, {{{sources.front(), node.id, port}, {}}});
        } else if (choice < 7 && !steps.empty()) {
            const Node& moved = *steps[dice() % steps.size()];
            const Node& next = *steps[dice() % steps.size()];
            reorderStep(document, moved.id, next.id);
        } else {
            alignSelection(document, Qt::TopEdge);
        }
    }

    static void editAtRandom(Document& document, std::mt19937& dice)
    {
        const Graph& graph = document.graph();
        const auto any = [&]() -> const Node& {
            return std::next(graph.nodes.begin(), dice() % graph.nodes.size())->second;
        };
        const NodeType& type = catalogue()[dice() % catalogue().size()];
        if (graph.nodes.size() < 8 || dice() % 8 == 0) {
            if (type.role != Role::Output)
                document.edit({}, [&](EditBuilder& edit) {
                    edit.add({.id = {}, .type = type.name, .at = QPointF()});
                });
            return;
        }
        const Node& node = any();
        const Source source{any().id};
        document.select({source.node, node.id});
        const std::array commands{toggleMute,     deleteSelection,    dissolveSelection,
                                  groupSelection, duplicateSelection, arrangeAll,
                                  toggleCollapse, frameSelection};
        if (dice() % 5 == 0) {
            rearrangeAtRandom(document, dice, node);
            return;
        }
        if (const auto choice = dice() % 20; choice < commands.size()) {
            commands[choice](document);
            return;
        }
        document.edit({}, [&](EditBuilder& edit) {
            for (const Port& port : inputPorts(graph, node)) {
                if (dice() % 2 == 0 && !wireRefusal(graph, source, node, port.name))
                    edit.connect(source, node.id, port.name);
            }
            for (const Parameter& parameter : typeOf(node).parameters) {
                if (parameter.kind == Parameter::Kind::Choice && dice() % 2 == 0)
                    edit.setParameter(node.id, parameter.name,
                                      parameter.choices[dice() % parameter.choices.size()]);
            }
        });
    }

public:
    static void initMain() { EditorDriver::prepare(); }

    /// The process that aKilledEditorsWorkIsOffered() kills.
    static int editUntilKilled()
    {
        EditorDriver editor;
        editor.click(editor.header("flip"));
        editor.press("M");
        QTest::mousePress(editor.canvas.viewport(), Qt::LeftButton, {}, editor.header("keep"));
        QTest::mouseMove(editor.canvas.viewport(), editor.header("keep") + QPoint(20, 20));
        QObject::connect(editor.window.findChild<Recovery*>(), &Recovery::saved,
                         [] { qWarning("copied"); });
        return QApplication::exec();
    }

private slots:
    void aKilledEditorsWorkIsOffered()
    {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(),
                     {"victim", qEnvironmentVariable("XDG_DATA_HOME")});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(victim.readAllStandardError()).contains("copied"),
                                 30'000);
        QCOMPARE(Recovery::orphans(), QStringList());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        {
            EditorDriver editor;
            editor.answerMessage(QMessageBox::Yes);
            editor.window.offerRecovery();
            QVERIFY(editor.node("flip").muted);
            QVERIFY(editor.node("keep").at != plainReflection().nodes.at("keep").at);
            QVERIFY(editor.window.isWindowModified());
        }
        QCOMPARE(Recovery::orphans(), QStringList());
    }

    void recoveredWorkReplacesNoFileThatHasChanged()
    {
        for (const bool changed : {false, true}) {
            EditorDriver editor;
            const QString path = editor.folder.filePath("a.frisket");
            const QString copy = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                                 "/recovery/left.frisket";
            saveGraph(plainReflection(), path);
            QTest::qWait(30);
            writeFilesAndFolders(
                {{copy, serialize(plainReflection())}, {copy + ".origin", path.toUtf8()}});
            QTest::qWait(30);
            if (changed)
                saveGraph(Graph(), path);
            QString message;
            editor.answerMessage(QMessageBox::Yes, &message);
            editor.window.offerRecovery();
            QCOMPARE(message.contains("has changed"), changed);
            QCOMPARE(editor.document.path(), changed ? QString() : path);
        }
    }

    void aFailedSaveSaysWhyAndKeepsTheWork()
    {
        EditorDriver editor;
        editor.document.reset(plainReflection(), editor.folder.filePath("gone/a.frisket"));
        editor.click(editor.header("flip"));
        editor.press("M");
        QString message;
        editor.answerMessage(QMessageBox::Ok, &message);
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(message, "gone/a.frisket: can't write it");
        QVERIFY(editor.document.isModified());
    }

    void aFullDiskKeepsTheOldFile()
    {
        EditorDriver editor;
        const QString path = editor.folder.filePath("a.frisket");
        editor.document.save(path);
        const QByteArray old = readFile(path, 1);
        editor.click(editor.header("flip"));
        editor.press("M");

        // A limit on the size of files fails a write as a full disk does.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{1000, limit.rlim_max};
        (void)std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString error = errorOf([&] { editor.document.save(path); });
        setrlimit(RLIMIT_FSIZE, &limit);
        VERIFY_CONTAINS(error, "a.frisket: can't write it: " + qt_error_string(EFBIG));
        QCOMPARE(readFile(path, 1), old);
        QVERIFY(editor.document.isModified());
    }

    void aChangedFileReloadsOrAsks()
    {
        EditorDriver editor;
        const QString path = editor.folder.filePath("a.frisket");
        editor.document.save(path);
        const auto retitle = [&](const QString& title) {
            Graph graph = plainReflection();
            graph.scene.title = title;
            saveGraph(graph, path);
        };
        const QString& title = editor.document.graph().scene.title;
        retitle("One");
        QTRY_COMPARE(title, "One");
        QVERIFY(!editor.document.isModified());

        editor.click(editor.header("flip"));
        editor.press("M");
        QString question;
        editor.answerMessage(QMessageBox::No, &question);
        retitle("Two");
        QTRY_VERIFY(question.contains("a.frisket"));
        QCOMPARE(title, "One");
        editor.answerMessage(QMessageBox::Yes);
        retitle("Three");
        QTRY_COMPARE(title, "Three");
        QVERIFY(!editor.node("flip").muted);
        editor.press("Ctrl+Z");
        QVERIFY(editor.node("flip").muted);

        editor.press("Ctrl+S");
        writeFiles({{path, "<<<<<<< HEAD"}});
        QTRY_VERIFY(editor.document.isModified());
        QVERIFY(editor.node("flip").muted);
    }

    void recentFilesOpenInALaterWindow()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("R&D lesson.frisket");
        EditorDriver().document.save(path);
        EditorDriver editor;
        editor.command("R&D lesson");
        QCOMPARE(editor.document.path(), path);
    }

    void randomEditsUndoAndRedoToTheSameBytes_data()
    {
        QTest::addColumn<QString>("effect");
        for (const char* name : {"floor-reflection", "csg", "facing-mirrors"})
            QTest::newRow(name) << name;
    }

    void randomEditsUndoAndRedoToTheSameBytes()
    {
        QFETCH(QString, effect);
        Document document;
        const Canvas canvas(document);
        document.open(effectPath(effect));
        QUndoStack& stack = document.undoStack();
        std::mt19937 dice(effect.size());
        std::vector<QByteArray> states{serialize(document.graph())};
        while (stack.count() < 1000) {
            editAtRandom(document, dice);
            if (stack.count() < std::ssize(states))
                continue;
            states.push_back(serialize(document.graph()));
            if (stack.count() % 5 == 0)
                QCOMPARE(errorOf([&] { (void)parseGraph(states.back()); }), "no error");
        }
        for (const int direction : {-1, 1}) {
            for (int i = 0; i < 100; ++i) {
                stack.setIndex(stack.index() + 10 * direction);
                QCOMPARE(serialize(document.graph()), states[stack.index()]);
            }
        }
    }
};

int main(int argc, char** argv)
{
    SafetyTest::initMain();
    const bool isVictim = argc == 3 && qstrcmp(argv[1], "victim") == 0;
    if (isVictim)
        qputenv("XDG_DATA_HOME", argv[2]);
    const QApplication application(argc, argv);
    SafetyTest test;
    return isVictim ? SafetyTest::editUntilKilled() : QTest::qExec(&test, argc, argv);
}
#include "safety_test.moc"
