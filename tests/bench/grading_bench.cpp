#include "base/files.h"
#include "bench/bench.h"
#include "graph/file.h"
#include "support/core/classroom.h"
#include "support/core/process.h"
#include "support/core/sketch.h"

#include <QTemporaryDir>

namespace frisket::bench {

void grading()
{
    // No two are alike. One hangs, and two are cut short.
    const QTemporaryDir folder;
    const std::map<QString, Graph> answers = test::reflectionAnswers();
    Files files;
    for (int i = 0; i < 300; ++i) {
        Graph graph = i == 60 ? test::endlessGraph()
                              : std::next(answers.begin(), i % std::ssize(answers))->second;
        graph.nodes.at("always").params["ref"] = 1.0 + 2 * (i % 127);
        graph.nodes.at("glassy").params["color"] = Components{0.1, 0.1, i / 600.0, 0.7};
        files[folder.filePath(QString("class/student %1/lab.frisket").arg(i))] =
            serialize(graph).left(i % 150 == 1 ? 500 : 1 << 20);
    }
    writeFilesAndFolders(files);
    const auto timeOf = [](const QStringList& arguments) {
        return millisecondsOf([&] {
            if (const test::Run run = test::frisket(arguments); run.status != 0)
                qFatal("%s", qPrintable(run.err));
        });
    };
    const QString solution = folder.filePath("solution.frisket");
    saveGraph(test::plainReflection(), solution);
    timeOf({"assign", solution, "-o", folder.filePath("lab")});
    const auto renders = [&] {
        constexpr int count = 15;
        double sum = 0;
        for (int i = 0; i < count; ++i)
            sum += timeOf({"render", solution, "-o", folder.filePath("a.png")});
        return sum / count;
    };
    const double before = renders();
    const double all = timeOf({"grade", folder.filePath("lab/assignment.frisket"),
                               folder.filePath("class"), "-o", folder.filePath("marks")});
    report("Grading 300 submissions, with feedback", "300 times `frisket render`",
           {all, 150 * (before + renders())});
}

} // namespace frisket::bench
