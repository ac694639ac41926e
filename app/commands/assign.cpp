#include "base/error.h"
#include "base/tr.h"
#include "commands/command.h"
#include "graph/paths.h"
#include "nodes/catalogue.h"
#include "teaching/assignment.h"
#include "teaching/criteria.h"

namespace frisket::cli {
namespace {

QStringList listOf(const QCommandLineParser& options, const QString& name)
{
    QStringList items = options.values(name).join(',').split(',', Qt::SkipEmptyParts);
    for (QString& item : items)
        item = item.trimmed();
    return items;
}

Graph load(const QString& file)
{
    const Input input(fileOrAssignment(file));
    return withAbsolutePaths(input.graph, QFileInfo(input.path).absoluteDir());
}

void setWeight(Task& task, const QString& setting)
{
    std::map<QString, double*> weights;
    for (Viewpoint& view : task.views)
        weights[view.name] = &view.weight;
    for (TaskPart& part : task.parts)
        weights[part.pass] = &part.weight;
    bool isNumber = false;
    const double weight = setting.section('=', -1).toDouble(&isNumber);
    const auto found = weights.find(setting.section('=', 0, -2));
    QStringList names;
    for (const auto& [name, place] : weights)
        names << name;
    const bool inRange = weight >= 0 && weight < 1e6;
    if (!isNumber || !inRange || found == weights.end())
        throw Error(Tr::tr("--weight: expected NAME=NUMBER, found \"%1\"; the names are %2")
                        .arg(setting, names.join(", ")));
    *found->second = weight;
}

Task taskFor(const Graph& solution, const Graph& starter, const QCommandLineParser& options)
{
    Task task = taskOf(solution);
    task.locked.removeIf([&](const QString& id) { return !starter.find(id); });
    task.locked += listOf(options, "lock");
    task.exact += listOf(options, "exact");
    task.allowed += listOf(options, "allow");
    task.hints += options.values("hint");
    task.brief = options.isSet("brief") ? options.value("brief") : task.brief;
    task.offersFixes = task.offersFixes && !options.isSet("no-fixes");
    for (const QString& type : task.allowed) {
        if (!findType(type))
            throw Error(Tr::tr("--allow: \"%1\" is no type of node").arg(type));
    }
    for (const QString& setting : options.values("weight"))
        setWeight(task, setting);
    return task;
}

Exit runAssign(const QString& file, const QCommandLineParser& options)
{
    const QString folder = required(options, "o");
    const Graph solution = load(file);
    for (const QString& id : listOf(options, "keep")) {
        if (!solution.find(id))
            throw Error(Tr::tr("--keep: the solution has no node \"%1\"").arg(id));
    }
    const Graph starter = options.isSet("starter")
                              ? load(options.value("starter"))
                              : starterFrom(solution, keptOf(solution) + listOf(options, "keep"));
    const Task task = taskFor(solution, starter, options);
    refuseToReplace(folder, existingAssignment(folder), options);
    const Assigned assigned = writeAssignment(
        solution, starter, task, {folder, options.value("package"), pointsOf(options)});
    print(assigned.table());
    if (!assigned.warning().isEmpty())
        complain(assigned.warning());
    print(Tr::tr("Hand out %1/students. Keep assignment.frisket, which holds the solution.")
              .arg(folder));
    return Fine;
}

} // namespace

Subcommand assignCommand()
{
    return {"assign",
            Tr::tr("Makes an assignment and its starter from a solution."),
            {{{"o", "output"}, Tr::tr("The assignment's folder."), "DIR"},
             {"keep", Tr::tr("Nodes that the starter has beside the scene."), "IDS"},
             {"starter", Tr::tr("A graph to start from instead."), "FILE"},
             {"lock", Tr::tr("Nodes to lock beside the geometry."), "IDS"},
             {"allow", Tr::tr("The types of node that students may add (all)."), "TYPES"},
             {"brief", Tr::tr("What the students are to do."), "TEXT"},
             {"hint", Tr::tr("A hint. Give it again for more."), "TEXT"},
             {"weight", Tr::tr("A criterion's weight. Give it again for more."), "NAME=N"},
             {"exact", Tr::tr("Nodes whose colours and widths count, or all."), "IDS"},
             {"package", Tr::tr("Frisket's .deb, to go into the Gradescope autograder."), "DEB"},
             pointsOption(),
             {"no-fixes", Tr::tr("Switch automatic fixes off.")},
             {"force", Tr::tr("Replace an assignment that is there.")}},
            runAssign};
}

} // namespace frisket::cli
