#include "base/files.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/paths.h"
#include "graph/task.h"
#include "support/core/classroom.h"
#include "support/core/process.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"
#include "teaching/assignment.h"
#include "teaching/criteria.h"
#include "teaching/marker.h"
#include "teaching/tutor.h"

#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class GradingTest : public QObject {
    Q_OBJECT

    Studio m_studio;

private slots:
    void behaviourIsJudgedAndNotShape()
    {
        Marker marker(plainReflection());
        std::map<QString, double> score;
        for (const auto& [name, graph] : reflectionAnswers())
            qInfo("%5.1f %s", score[name] = marker.mark(graph).score(), qPrintable(name));
        for (const char* name : {"right", "other ops", "right, scene edited"})
            QCOMPARE(score.at(name), 100);
        for (const char* name :
             {"no clip", "no stencil", "no lights", "no stencil clear", "seen from below"})
            QVERIFY2(score.at(name) < 90 && score.at(name) > score.at("objects only"), name);
        QCOMPARE(score.at("no clip, ring lifted"), score.at("no clip"));
        QVERIFY(score.at("no clip") > score.at("no reflection") &&
                score.at("no reflection") > score.at("objects only"));
        QVERIFY(score.at("objects only") > 5 && score.at("nothing") < 2);
    }

    void everyEffectServesAsAnAssignment()
    {
        for (const QString& name : effectNames()) {
            const Graph solution = loadGraph(effectPath(name));
            Marker marker(solution);
            QCOMPARE(marker.mark(solution).score(), 100);
            const Marks untouched = marker.mark(starterFrom(solution, sceneryOf(solution)));
            QVERIFY2(untouched.fault.isEmpty() && untouched.score() < 15,
                     qPrintable(name + untouched.fault + QString::number(untouched.score())));
        }
    }

    void aHiddenViewCatchesWhatTheCameraMisses()
    {
        Graph solution = plainReflection();
        solution.nodes.at("ring").params["position"] = Components{2, 2, 0};
        Graph unclipped = solution;
        unclipped.nodes.at("belowFloor").muted = true;
        QStringList missed;
        for (const Marks::Criterion& criterion : Marker(solution).mark(unclipped).criteria)
            missed << (criterion.picture.isEmpty() ? QStringList() : QStringList{criterion.name});
        QCOMPARE(missed, QStringList{"An object crossing the mirror"});
    }

    void anEdgeOnePixelAsideIsNoFault()
    {
        const QImage goal =
            m_studio.draw(Sketch().node("m", "screenDisc").clear().pass("a", "m").graph())
                .colorImage();
        QVERIFY(Mismatch(goal, goal.copy(1, 0, 160, 120)).isSlight());
        QVERIFY(!Mismatch(goal, goal.copy(3, 0, 160, 120)).isSlight());
    }

    void aSubmissionReadsNoFileAndAddsNoObject()
    {
        const QTemporaryDir folder;
        Graph graph = plainReflection();
        const QString secret = writeSquareObj(folder.filePath("secret.obj"));
        graph.nodes.at("ball").params["texture"] = secret;
        graph.nodes["own"] = {.id = "own",
                              .type = "model",
                              .params = {{"file", secret}, {"size", Components{9, 9, 9}}}};
        graph.nodes["quad"] = {.id = "quad",
                               .type = "screenQuad",
                               .params = {{"texture", secret}, {"size", Components{0, 0}}}};
        graph.nodes["more"] = {
            .id = "more", .type = "group", .inputs = {{"items", {{"objects"}, {"own"}, {"quad"}}}}};
        graph.nodes.at("realObjects").inputs["geometry"] = {{"more"}};
        const Marks marks = Marker(plainReflection()).mark(graph);
        QCOMPARE(marks.score(), 100); // As an image, that file would be an error.
        VERIFY_CONTAINS(marks.remarks.join(' '), "\"own\" is not in the assignment's scene");
    }

    void linkedShadersArePastedIntoAnAssignmentAndNeverReadFromAHandIn()
    {
        const QTemporaryDir folder;
        const QString glsl = "#version 330 core\nuniform sampler2D t; in vec2 vUv; out vec4 c; "
                             "void main() { c = texture(t, vUv).bgra; }";
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        writeFiles({{folder.filePath("a.frag"), glsl.toUtf8()},
                    {folder.filePath("a.png"), encodeImage(image, ".png")}});
        const Graph linked = Sketch()
                                 .node("m", "mesh size=[4,4,4]")
                                 .node("i", "image")
                                 .text("i", "file", folder.filePath("a.png"))
                                 .clear()
                                 .pass("p", "m", "program; sampler name=t texture<i")
                                 .text("p_0", "fragmentFile", folder.filePath("a.frag"))
                                 .graph();
        Graph starter = linked;
        starter.nodes.at("p").muted = true;
        writeAssignment(linked, starter, defaultTask(linked), {folder.filePath("lab")});

        m_studio.context.makeCurrent();
        Marker marker(loadWithAbsolutePaths(folder.filePath("lab/assignment.frisket")));
        Graph handIn = loadGraph(folder.filePath("lab/students/starter.frisket"));
        handIn.nodes.at("p").muted = false;
        QCOMPARE(marker.mark(handIn).score(), 100);
        const Marks marks = marker.mark(linked);
        QVERIFY(marks.score() < 50);
        VERIFY_CONTAINS(marks.remarks.join(' '), "Paste its text");
    }

    void theStudentsCopyHasGoalsAndNoSolution()
    {
        const QTemporaryDir folder;
        Graph solution = plainReflection();
        solution.nodes["ball"] = {.id = "ball",
                                  .type = "model",
                                  .params = {{"file", writeSquareObj(folder.filePath("a b.obj"))},
                                             {"position", Components{0, 1, 0}}}};
        saveGraph(solution, folder.filePath("solution.frisket"));
        const QStringList command{
            "assign",
            folder.filePath("solution.frisket"),
            "-o",
            folder.filePath("lab"),
            "--keep",
            "realObjects,flip",
            "--lock",
            "flip",
            "--hint",
            "One, two",
            "--no-fixes",
            "--weight",
            "From below=0",
            "--allow",
            "stencilFunc,stencilOp,colorMask,depth,cull,clipPlane,placeLights,blend,color"};
        const Run made = test::frisket(command);
        QVERIFY2(made.status == 0, qPrintable(made.err));
        VERIFY_CONTAINS(test::frisket(command).err, "--force");

        const QString text = readFile(folder.filePath("lab/students/starter.frisket"), 8);
        const Task task = *parseGraph(text.toUtf8()).scene.task;
        const QString inner = task.scene + qUncompress(task.views.front().layers);
        for (const char* secret :
             {"REPLACE", "From below", "crossing", "upside down", "Mark the floor", "markFloor"})
            QVERIFY2(!text.contains(secret) && !inner.contains(secret), secret);
        QVERIFY(QFile::exists(folder.filePath("lab/students/assets/1/a b.obj")));
        QVERIFY(task.locked.contains("flip") && task.locked.contains("floor") && !task.offersFixes);
        QCOMPARE(task.hints, QStringList{"One, two"});

        Tutor tutor;
        Graph answer = solution;
        answer.scene.task = task;
        QVERIFY(tutor.checkOwn(answer).passed);
        answer.nodes.at("belowFloor").muted = true;
        VERIFY_CONTAINS(tutor.checkOwn(answer).message, "passed; in the goal it was clipped");

        Graph assignment = loadGraph(folder.filePath("lab/assignment.frisket"));
        assignment.nodes.at("ball") = solution.nodes.at("ball");
        Marker marker(assignment);
        answer = solution;
        answer.nodes.at("flip").params.clear();
        QCOMPARE(marker.mark(answer).score(), 100);
        answer.nodes["flip"] = {
            .id = "flip", .type = "reflect", .inputs = {{"state", {{"belowFloor"}}}}};
        VERIFY_CONTAINS(marker.mark(answer).remarks.join(' '), "not permitted");
        QVERIFY(marker.mark(answer).score() < 70);
        VERIFY_CONTAINS(test::frisket({"grade", folder.filePath("lab/students/starter.frisket"),
                                       folder.path(), "-o", folder.filePath("no")})
                            .err,
                        "student's copy");
    }
};

DRAWING_TEST_MAIN(GradingTest)
#include "grading_test.moc"
