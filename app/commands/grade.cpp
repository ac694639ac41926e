#include "base/error.h"
#include "base/tr.h"
#include "commands/command.h"
#include "teaching/assignment.h"
#include "teaching/batch.h"

#include <cstdio>

namespace frisket::cli {
namespace {

Exit runGrade(const QString& file, const QCommandLineParser& options)
{
    Batch batch{fileOrAssignment(file),     options.positionalArguments().back(),
                required(options, "o"),     QCoreApplication::applicationFilePath(),
                options.value("gradebook"), options.value("column")};
    if (options.isSet("column") && !options.isSet("gradebook"))
        throw Error(Tr::tr("--column needs --gradebook"));
    if (options.isSet("gradescope"))
        batch.gradescopePoints = pointsOf(options);
    batch.progress = [](const QString& name, const Marks& marks, int done, int total) {
        std::fprintf(stderr, "[%d/%d] %5s  %s\n", done, total,
                     qUtf8Printable(QString::number(marks.score())),
                     qUtf8Printable(
                         (marks.fault.isEmpty() ? name : name + ": " + marks.fault).simplified()));
    };
    const Graded graded = grade(batch);
    for (const QString& warning : graded.warnings)
        complain(warning.simplified());
    print(Tr::tr("Submissions marked: %1. See marks.csv and report.html in %2.")
              .arg(QString::number(graded.rows.size()), batch.output));
    return Fine;
}

} // namespace

QCommandLineOption pointsOption()
{
    return {"points", Tr::tr("What a score on Gradescope is out of."), "N", "100"};
}

double pointsOf(const QCommandLineParser& options)
{
    const double points = options.value("points").toDouble();
    if (const bool inRange = points > 0 && points <= 1e6; !inRange)
        throw Error(Tr::tr("--points: expected a number above 0, found \"%1\"")
                        .arg(options.value("points")));
    return points;
}

Subcommand gradeCommand()
{
    return {
        "grade",
        Tr::tr("Marks a folder, a zip or one file of submissions by what they draw."),
        {{{"o", "output"}, Tr::tr("The folder for the marks, the report and the feedback."), "DIR"},
         {"gradebook", Tr::tr("Moodle's grading worksheet or Canvas's gradebook, to fill in."),
          "CSV"},
         {"column", Tr::tr("The gradebook's column, if it has several assignments."), "NAME"},
         {"gradescope", Tr::tr("Mark one student's files, and write results.json.")},
         pointsOption()},
        runGrade,
        {"ASSIGNMENT", "INPUT"}};
}

Subcommand gradeWorkerCommand()
{
    return {"grade-worker", {}, {}, [](const QString& file, const QCommandLineParser&) {
                serveGrading(file);
                return Fine;
            }};
}

} // namespace frisket::cli
