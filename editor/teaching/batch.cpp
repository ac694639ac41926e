#include "teaching/batch.h"

#include "base/files.h"
#include "base/tr.h"
#include "gl/context.h"
#include "gl/picture.h"
#include "graph/file.h"
#include "graph/paths.h"
#include "teaching/copies.h"
#include "teaching/feedback.h"
#include "teaching/gradebook.h"
#include "teaching/marker.h"
#include "teaching/mistakes.h"
#include "teaching/zips.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

#include <atomic>
#include <future>
#include <iostream>

namespace frisket {
namespace {

class Worker {
public:
    Worker(const Batch& batch, QString assignment, int seconds)
        : m_batch(batch), m_assignment(std::move(assignment)), m_seconds(seconds)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LP_NUM_THREADS", "0"); // There is a worker for each core.
        environment.insert("LANGUAGE", QLocale().name());
        m_process.setProcessEnvironment(environment);
        m_process.setStandardErrorFile(QProcess::nullDevice());
    }
    ~Worker() { end(); }

    Marks mark(const QByteArray& bytes)
    {
        if (m_process.state() == QProcess::NotRunning) {
            m_process.start(m_batch.program, {"grade-worker", m_assignment});
            if (!answer(30 * m_seconds))
                throw Error(Tr::tr("grading was stopped, or %1 didn't start").arg(m_batch.program));
        }
        m_process.write(bytes.toBase64() + '\n');
        if (const std::optional<QByteArray> line = answer(m_seconds))
            return Marks::fromJson(QJsonDocument::fromJson(*line).object());
        const bool hangs = m_process.state() != QProcess::NotRunning;
        end();
        return {.fault =
                    hangs
                        ? Tr::tr("it was still drawing after %1 seconds, as with an endless shader")
                              .arg(m_seconds)
                        : Tr::tr("the renderer crashed on it")};
    }

private:
    std::optional<QByteArray> answer(int seconds)
    {
        const QDeadlineTimer deadline{std::chrono::seconds(seconds)};
        while (!m_process.canReadLine()) {
            if (deadline.hasExpired() || m_batch.stop.isRequested() ||
                m_process.state() == QProcess::NotRunning)
                return std::nullopt;
            m_process.waitForReadyRead(100);
        }
        return m_process.readLine();
    }

    void end()
    {
        m_process.kill();
        m_process.waitForFinished();
        m_process.readAll();
    }

    const Batch& m_batch;
    QString m_assignment;
    int m_seconds;
    QProcess m_process;
};

/// The assignment, tried on itself.
struct Trial {
    Graph solution;
    Answers answers;
    int seconds = 0; ///< How long one graph may take.
};

Trial trialOf(const QString& assignment)
{
    Trial trial{loadWithAbsolutePaths(assignment), {}};
    Graph& solution = trial.solution;
    trial.answers.title = solution.scene.title;
    inOwnContext(
        [&] {
            try {
                if (!solution.scene.task)
                    solution.scene.task = withTellingViews(solution);
                Marker marker(solution);
                QElapsedTimer clock;
                clock.start();
                trial.answers.full = marker.markSolution();
                trial.seconds = std::max(6, static_cast<int>(20 * clock.elapsed() / 1000));
                for (const Goal& goal : marker.goals())
                    trial.answers.goals.push_back(encodeImage(goal.picture, ".png"));
            } catch (const Error& error) {
                throw Error(assignment + ": " + error.message());
            }
        },
        Gpu::Software);
    return trial;
}

std::vector<std::vector<Marks>> markAll(const Batch& batch, const Trial& trial,
                                        const std::vector<Submission>& submissions)
{
    const QTemporaryDir scratch;
    const QString assignment = scratch.filePath("assignment.frisket");
    saveGraph(trial.solution, assignment);
    std::vector<std::vector<Marks>> all(submissions.size());
    std::vector<std::pair<const HandedFile*, Marks*>> jobs;
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i].resize(submissions[i].files.size());
        for (std::size_t file = 0; file < all[i].size(); ++file)
            jobs.emplace_back(&submissions[i].files[file], &all[i][file]);
    }
    const int count = static_cast<int>(jobs.size());
    std::atomic<int> next = 0;
    std::mutex telling;
    int done = 0;
    const auto work = [&] {
        Worker worker(batch, assignment, trial.seconds);
        for (int i = next++; i < count && !batch.stop.isRequested(); i = next++) {
            const auto [file, marks] = jobs[i];
            *marks = file->fault.isEmpty() ? worker.mark(file->bytes) : Marks{.fault = file->fault};
            const std::lock_guard lock(telling);
            batch.progress(file->name, *marks, ++done, count);
        }
    };
    constexpr int mostWorkers = 8;
    std::vector<std::future<void>> workers;
    for (int i = 0; i < std::min({QThread::idealThreadCount(), mostWorkers, count}); ++i)
        workers.push_back(std::async(std::launch::async, work));
    for (std::future<void>& worker : workers)
        worker.get();
    if (batch.stop.isRequested())
        throw Error(Tr::tr("grading was stopped"));
    return all;
}

/// Pages of an earlier run would go to students who are no longer in it.
void removeOtherPages(const QDir& folder, const Files& pages)
{
    for (const QString& name : folder.entryList({"*feedback*.html"}, QDir::Files)) {
        if (!pages.contains(name))
            QFile::remove(folder.filePath(name));
    }
}

} // namespace

Graded grade(const Batch& batch)
{
    std::optional<Gradebook> gradebook;
    if (!batch.gradebook.isEmpty())
        gradebook.emplace(batch.gradebook, batch.column);
    const QDir output(batch.output);
    QStringList ignored{batch.assignment, batch.output, batch.gradebook};
    for (const char* name :
         {"marks.csv", "report.html", "feedback", "feedback.zip", "gradebook.csv", "results.json"})
        ignored << output.filePath(name);
    const std::vector<Submission> submissions =
        batch.gradescopePoints ? std::vector{oneSubmissionIn(batch.input, ignored)}
                               : submissionsIn(batch.input, ignored);
    const Trial trial = trialOf(batch.assignment);
    Graded graded{rowsOf(submissions, markAll(batch, trial, submissions))};

    const std::vector<Row>& rows = graded.rows;
    Files files{{output.filePath("marks.csv"), marksCsv(trial.answers, rows)},
                {output.filePath("report.html"), marksHtml(trial.answers, rows)}};
    const Files pages = feedbackPages(trial.answers, rows);
    Files forMoodle;
    for (const auto& [name, page] : pages) {
        files[output.filePath("feedback/" + name)] = page;
        if (name.contains("_assignsubmission_file_"))
            forMoodle[name] = page;
    }
    if (!forMoodle.empty())
        files[output.filePath("feedback.zip")] = zipOf(forMoodle);
    if (gradebook)
        files[output.filePath("gradebook.csv")] = gradebook->filled(rows, graded.warnings);
    if (batch.gradescopePoints)
        files[output.filePath("results.json")] =
            gradescopeResults(*std::ranges::find_if(rows, &Row::counts), *batch.gradescopePoints);
    writeFilesAndFolders(files);
    removeOtherPages(output.filePath("feedback"), pages);
    return graded;
}

void serveGrading(const QString& assignment)
{
    const HeadlessContext context(Gpu::Software);
    Marker marker(loadWithAbsolutePaths(assignment));
    std::ios::sync_with_stdio(false);
    std::cout << "ready\n" << std::flush;
    for (std::string line; std::getline(std::cin, line);) {
        Marks marks;
        try {
            // An editor may have saved it in UTF-16, or its labels in a code page.
            const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(line));
            const Graph graph = parseGraph(QTextStream(bytes).readAll().toUtf8());
            marks = marker.mark(graph);
            marks.fingerprint = fingerprintOf(graph);
            marks.copiedEffect = copiedEffect(graph, marker.task().given);
        } catch (const Error& error) {
            marks.fault = error.message();
        }
        std::cout << QJsonDocument(marks.toJson()).toJson(QJsonDocument::Compact).constData()
                  << '\n'
                  << std::flush;
    }
}

} // namespace frisket
