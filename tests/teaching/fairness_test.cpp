#include "base/files.h"
#include "gl/picture.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/paths.h"
#include "nodes/catalogue.h"
#include "support/core/process.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"
#include "teaching/assignment.h"
#include "teaching/criteria.h"
#include "teaching/marker.h"
#include "teaching/mistakes.h"
#include "teaching/tutor.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <random>

using namespace frisket;
using namespace frisket::test;

class FairnessTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    QTemporaryDir m_folder;

    static double scoreOf(Marker& marker, const Graph& graph)
    {
        return marker.mark(graph, Marker::Feedback::None).score();
    }

    /// With other colours, alphas and widths, and other ids for its passes and their state.
    static Graph byAnotherHand(const Graph& solution, std::mt19937& dice)
    {
        const auto between = [&](double low, double high) {
            return low + (high - low) * static_cast<double>(dice() % 1000) / 1000;
        };
        const auto idOf = [&](const QString& id) {
            const Role role = typeOf(solution.nodes.at(id)).role;
            return role == Role::State || role == Role::Pass ? "my " + id : id;
        };
        Graph graph{solution.scene, {}};
        for (auto [id, node] : solution.nodes) {
            const bool clearsWindow = node.type == types::clear && !node.input(ports::state);
            if ((node.type == u"color" || clearsWindow) && !node.input("color")) {
                const double alpha = std::get<Components>(valueOf(node, "color"))[3];
                node.params["color"] = Components{between(0, 1), between(0, 1), between(0, 1),
                                                  alpha < 1 ? between(0.2, 0.9) : 1};
            }
            if (node.type == u"grow")
                node.params["distance"] =
                    std::get<double>(valueOf(node, "distance")) * between(0.5, 2);
            for (auto& [port, sources] : node.inputs) {
                for (Source& source : sources)
                    source.node = idOf(source.node);
            }
            node.id = idOf(id);
            graph.nodes[node.id] = node;
        }
        return graph;
    }

    static Graph muted(Graph graph, const QStringList& ids)
    {
        for (const QString& id : ids)
            graph.nodes.at(id).muted = true;
        return graph;
    }

    /// The teacher's file and the starter.
    std::pair<Graph, Graph> assigned(const Graph& solution, const Task& task)
    {
        writeAssignment(solution, starterFrom(solution, sceneryOf(solution)), task,
                        {m_folder.path()});
        m_studio.context.makeCurrent();
        return {loadWithAbsolutePaths(m_folder.filePath("assignment.frisket")),
                loadWithAbsolutePaths(m_folder.filePath("students/starter.frisket"))};
    }

private slots:
    void constantsAreFreeInEveryEffect()
    {
        std::mt19937 dice(22);
        for (const QString& name : effectNames()) {
            const Graph solution = loadGraph(effectPath(name));
            Marker marker(solution);
            const double score = scoreOf(marker, byAnotherHand(solution, dice));
            QVERIFY2(score == 100, qPrintable(name + ' ' + QString::number(score)));
        }
    }

    void aConstantCountsIfTheTeacherSaysSo()
    {
        Graph solution = loadGraph(effectPath("outline"));
        solution.scene.task = Task{.isSolution = true, .exact = {"rimGrow"}};
        Marker marker(solution);
        Graph answer = solution;
        answer.nodes.at("rimColor").params["color"] = Components{1, 0, 1, 1};
        QCOMPARE(scoreOf(marker, answer), 100);
        answer.nodes.at("rimGrow").params["distance"] = 0.25;
        QVERIFY(scoreOf(marker, answer) > 60 && scoreOf(marker, answer) < 90);
    }

    void rightBeatsFlawedAndFlawedBeatsMissing()
    {
        for (const auto& [name, pass] : {std::pair("floor-reflection", "reflection"),
                                         {"outline", "rim"},
                                         {"planar-shadow", "shadow"}}) {
            const Graph solution = loadGraph(effectPath(name));
            Marker marker(solution);
            const double missing = scoreOf(marker, muted(solution, {pass}));
            QVERIFY(missing < 30);
            int flaws = 0;
            for (const auto& [what, graph] : typicalMistakes(solution)) {
                if (!what.contains("func ="))
                    continue;
                ++flaws;
                const double flawed = scoreOf(marker, graph);
                QVERIFY2(flawed > missing && flawed < 70,
                         qPrintable(what + QString::number(flawed)));
            }
            QCOMPARE(flaws, 2);
        }
        Marker marker(plainReflection());
        QVERIFY(scoreOf(marker, muted(plainReflection(), {"onFloor"})) >
                scoreOf(marker, muted(plainReflection(), {"onFloor", "markFloor"})));
        QVERIFY(scoreOf(marker, muted(plainReflection(), {"over"})) <
                40); // It hides the reflection.
    }

    void checkAgreesWithTheGraderAndSaysWhy()
    {
        const Graph solution = plainReflection();
        const auto [teachers, starter] = assigned(solution, defaultTask(solution));
        Marker marker(teachers);
        Tutor tutor;
        std::mt19937 dice(1);
        Graph own = byAnotherHand(solution, dice);
        own.scene = starter.scene;
        own.nodes["mask"] = {
            .id = "mask",
            .type = "planeQuad",
            .params = {{"plane", Components{0, 1, 0, 0}}, {"size", Components{8, 8}}}};
        own.nodes.at("my markFloor").inputs["geometry"] = {{"mask"}};
        for (const QString id : {"ball", "ring", "cone", "floor", "objects"})
            (own.nodes[id + "2"] = own.nodes.at(id)).id = id + "2";
        own.nodes.at("objects2").inputs["items"] = {{"ball2"}, {"ring2"}, {"cone2"}};
        own.nodes.at("my reflection").inputs["geometry"] = {{"objects2"}};
        own.nodes.at("my glassFloor").inputs["geometry"] = {{"floor2"}};
        own.scene.lights.clear();
        QCOMPARE(scoreOf(marker, own), 100);
        QVERIFY2(tutor.checkOwn(own).passed, qPrintable(tutor.checkOwn(own).message));

        VERIFY_CONTAINS(
            tutor.checkOwn(muted(own, {"my onFloor"})).message,
            QRegularExpression(
                "your \"4. Draw reflection\".* passed; in the goal it failed the stencil test"));
        for (auto [what, graph] : typicalMistakes(solution)) {
            graph.scene = starter.scene;
            const Marks marks = marker.mark(graph);
            QVERIFY2(tutor.checkOwn(graph).passed ==
                         (marks.criteria[0].picture + marks.criteria[1].picture).isEmpty(),
                     qPrintable(what));
            QVERIFY2(marks.cause.isEmpty() == (marks.score() == 100), qPrintable(what));
        }
    }

    void aPaintedPictureEarnsNothing()
    {
        Marker marker(plainReflection());
        const QString path = m_folder.filePath("goal.png");
        writeFiles({{path, encodeImage(marker.goals().front().picture, path)}});
        const Graph pasted = Sketch()
                                 .node("q", "screenQuad")
                                 .text("q", "texture", path)
                                 .clear()
                                 .pass("a", "q")
                                 .graph();
        QCOMPARE(scoreOf(marker, pasted), 0);
    }

    void filesOfTheFirstReleaseStillGradeAndCheck()
    {
        Marker marker(loadGraph(sourcePath("tests/data/format-1-lab/assignment.frisket")));
        Graph answer = loadGraph(sourcePath("tests/data/format-1-lab/assignment.frisket"));
        answer.scene = loadGraph(sourcePath("tests/data/format-1-lab/starter.frisket")).scene;
        QCOMPARE(scoreOf(marker, answer), 100);
        QVERIFY(Tutor().checkOwn(answer).passed);
        QVERIFY(scoreOf(marker, muted(answer, {"rim"})) < 30);
        VERIFY_CONTAINS(Tutor().checkOwn(muted(answer, {"rim"})).message, "differs from the goal");
    }

    void assignFindsTheViewThatShowsZPass()
    {
        const Run made = test::frisket({"assign", "shadow-z-fail", "-o", m_folder.filePath("z")});
        VERIFY_CONTAINS(
            made.out,
            QRegularExpression(R"( [4-7]\d(\.\d)?  z-pass in place of z-fail \(only a hidden)"));
        VERIFY_CONTAINS(made.out, "From inside a shadow");
        VERIFY_CONTAINS(made.err, "the solution is the built-in effect shadow-z-fail");
        QVERIFY(!readFile(m_folder.filePath("z/students/starter.frisket"), 8)
                     .contains("inside a shadow"));
    }

    void theReadyAssignmentsAreNoBuiltInEffects()
    {
        QCOMPARE(builtInAssignments().size(), 3);
        for (const QString& name : builtInAssignments()) {
            const Run made = test::frisket({"assign", name, "-o", m_folder.filePath(name)});
            QCOMPARE(made.status, 0);
            QCOMPARE(made.err, "");
            QVERIFY(!made.out.contains(QRegularExpression("100 .* muted")));
            QVERIFY(!loadGraph(m_folder.filePath(name + "/students/starter.frisket"))
                         .scene.task->brief.isEmpty());
        }
    }
};

DRAWING_TEST_MAIN(FairnessTest)
#include "fairness_test.moc"
