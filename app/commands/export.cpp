#include "base/error.h"
#include "base/tr.h"
#include "commands/command.h"
#include "export/folder.h"
#include "export/targets.h"
#include "gl/context.h"

namespace frisket::cli {
namespace {

Exit run(const QString& file, const QCommandLineParser& options)
{
    const QString folder = required(options, "o");
    Input input(file);
    warnIfUnfinished(file, input.graph);
    if (std::ranges::any_of(input.program->frame.operations,
                            [](const Operation& each) { return each.shader != nullptr; })) {
        const HeadlessContext context;
        Executor executor;
        input.requireShaders(executor);
    }
    const Files project = exportProject(input.graph, input.assets, options.value("target"));
    if (const QStringList edited = editedFiles(project, folder);
        !edited.empty() && !options.isSet("force"))
        throw Error(Tr::tr("%1: these files hold other work: %2. Add --force to replace them")
                        .arg(folder, edited.join(", ")));
    writeProject(project, folder);
    return Fine;
}

} // namespace

Subcommand exportCommand()
{
    QStringList targets;
    for (const ExportTarget& target : exportTargets())
        targets << target.name;
    return {"export",
            Tr::tr("Writes the graph as a project of its own."),
            {{{"o", "output"}, Tr::tr("The project's folder."), "DIR"},
             {"target", Tr::tr("One of: %1.").arg(targets.join(", ")), "TARGET", "glfw"},
             {"force", Tr::tr("Replace files that were edited since the last export.")}},
            run};
}

} // namespace frisket::cli
