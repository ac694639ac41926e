#include "base/files.h"
#include "diagnostics/diagnose.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"
#include "teaching/tutor.h"

#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class CourseTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    Tutor m_tutor;

    QStringList warnings(const Graph& graph)
    {
        const CompiledGraph compiled(graph);
        Preview preview;
        QStringList codes;
        for (const Diagnostic& finding :
             diagnose(graph, {compiled, m_studio.assets, {graph.scene}}, preview)) {
            if (finding.severity != Severity::Note)
                codes << finding.code;
        }
        return codes;
    }

private slots:
    void eachLessonPlaysToItsEnd_data()
    {
        // The answers to its predictions, worked out from its scene.
        QTest::addColumn<QStringList>("answers");
        const QString failed = "failed stencil";
        const QString hidden = "failed depth";
        const std::vector<QStringList> answers{
            {failed}, {"passed"}, {"2"}, {"clipped"},   {"2", "ALWAYS"}, {failed},
            {"1"},    {"0"},      {},    {"discarded"}, {hidden},        {hidden}};
        const QStringList paths = builtInLessons();
        QCOMPARE(paths.size(), 25);
        for (std::size_t i = 0; i < 25; ++i)
            QTest::newRow(qPrintable(paths[i]))
                << (i < answers.size() ? answers[i] : QStringList());
    }

    void eachLessonPlaysToItsEnd()
    {
        QFETCH(QStringList, answers);
        const Lesson lesson = loadLesson(QTest::currentDataTag());
        QStringList given;
        for (const LessonStep& step : lesson.steps) {
            QVERIFY(step.hints.size() >= 2 || step.isReading);
            if (step.isReading || step.choice)
                continue;
            if (step.prediction) {
                const Question question = m_tutor.question(step);
                given << question.choices.at(question.answer).toLower().replace("always", "ALWAYS");
                continue;
            }
            QVERIFY2(m_tutor.check(step, step.solution).passed, qPrintable(step.text));
            for (const Graph& wrong : {step.start, step.typicalMistake.value()}) {
                const Judgement judgement = m_tutor.check(step, wrong);
                qInfo("%s", qPrintable(judgement.message));
                QVERIFY2(!judgement.passed && !judgement.message.contains("differs from the goal"),
                         qPrintable(step.text));
            }
        }
        QCOMPARE(given, answers);
        QCOMPARE(warnings(lesson.steps.back().solution), QStringList());
        if (!lesson.isPuzzle)
            return;
        const QString code =
            QFileInfo(lesson.path).baseName().mid(3).replace("read-backwards", "never-passes");
        VERIFY_CONTAINS(warnings(lesson.steps.front().start).join(' '), code);
    }

    void anotherWayToTheGoalPasses()
    {
        const LessonStep step = loadLesson(builtInLessons()[1]).steps[1];
        Graph attempt = step.start;
        attempt.nodes.at("test").params = {{"func", QString("EQUAL")}, {"ref", 2.0}, {"mask", 2.0}};
        attempt.scene.camera.eye = {9, 9, 9};
        QVERIFY(m_tutor.check(step, attempt).passed);
    }

    void aTeachersMistakeIsNamed()
    {
        const QTemporaryDir folder;
        const auto refusal = [&](const QByteArray& step) {
            writeFiles({{folder.filePath("own.lesson"),
                         "{\"lesson\": 1, \"title\": \"T\", \"graph\": \"outline\", \"steps\": [" +
                             step + "]}"}});
            return errorOf([&] { (void)loadLesson(folder.filePath("own.lesson")); });
        };
        QCOMPARE(
            refusal(
                R"({"text": "x", "solution": {"nodes": {"rimGrow": {"params": {"distance": 1}}}}})"),
            "no error");
        VERIFY_CONTAINS(
            refusal(R"({"text": "x", "solution": {"nodes": {"rimGrow": {"params": {"by": 1}}}}})"),
            "own.lesson: steps[0].solution: node \"rimGrow\": unknown parameter");
        VERIFY_CONTAINS(refusal(R"({"text": "x"})"), "either");
        VERIFY_CONTAINS(refusal(R"({"text": "x", "predict": {"ask": "fate", "pass": "none"}})"),
                        "the id of a pass");
    }
};

DRAWING_TEST_MAIN(CourseTest)
#include "course_test.moc"
