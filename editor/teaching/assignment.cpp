#include "teaching/assignment.h"

#include "assets/model_process.h"
#include "base/glsl.h"
#include "base/tr.h"
#include "gl/context.h"
#include "gl/picture.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "graph/paths.h"
#include "graph/rewiring.h"
#include "graph/steps.h"
#include "graph/subgraphs.h"
#include "nodes/catalogue.h"
#include "teaching/copies.h"
#include "teaching/criteria.h"
#include "teaching/marker.h"
#include "teaching/mistakes.h"
#include "teaching/teachers_scene.h"
#include "teaching/zips.h"

#include <span>

namespace frisket {
namespace {

constexpr const char* teachersName = "assignment.frisket";
constexpr const char* autograderName = "autograder.zip";
constexpr const char* studentsName = "students/starter.frisket";

/// A hand-in is one file, so an assignment's GLSL stands in its nodes.
void pasteLinkedStages(Graph& graph)
{
    for (auto& [id, node] : graph.nodes) {
        for (const QString stage : {"vertex", "geometry", "fragment"}) {
            const auto link = node.params.find(stage + "File");
            if (link == node.params.end() || std::get<QString>(link->second).isEmpty())
                continue;
            node.params[stage] = readShader(std::get<QString>(link->second));
            node.params.erase(link);
        }
    }
}

/// Puts the starter's models and images beside it, each in a folder of its own with the files
/// that it refers to.
void bringAssets(Graph& starter, const QDir& folder, Files& files)
{
    std::map<QString, QString> copies;
    for (auto& [id, node] : starter.nodes) {
        for (auto& [name, value] : node.params) {
            if (typeOf(node).parameter(name).kind != Parameter::Kind::Path)
                continue;
            auto& path = std::get<QString>(value);
            if (path.isEmpty() || typeOf(node).parameter(name).choices.contains(path))
                continue;
            const QFileInfo original(path);
            const QString place = QString("assets/%1/").arg(copies.size() + 1);
            if (const auto [entry, isNew] = copies.emplace(path, place + original.fileName());
                isNew) {
                for (const QString& part : node.type == u"model" && name == u"file"
                                               ? readModel(path, false).files
                                               : QStringList{path}) {
                    const QString copy =
                        QDir::cleanPath(place + original.dir().relativeFilePath(part));
                    if (QFileInfo(part).isFile() && !copy.startsWith(".."))
                        files[folder.filePath(copy)] = readFile(part, limits::modelMebibytes);
                }
            }
            path = copies.at(path);
        }
    }
}

/// Gradescope wants its two scripts at the top.
QByteArray autograderFor(Graph solution, const AssignOptions& options)
{
    Files placed;
    bringAssets(solution, QDir("/"), placed);
    Files files{{teachersName, serialize(solution)},
                {"setup.sh", resource("templates/gradescope/setup.sh")},
                {"run_autograder", resource("templates/gradescope/run_autograder")
                                       .replace("@POINTS@", QByteArray::number(options.points))}};
    for (const auto& [path, bytes] : placed)
        files[path.mid(1)] = bytes;
    if (!options.package.isEmpty())
        files["frisket.deb"] = readFile(options.package, limits::modelMebibytes);
    return zipOf(files);
}

/// Marks the solution, the starter and the mistakes, and gives the views that students get.
std::vector<Viewpoint> tryOut(const Graph& solution, const Graph& starter, Assigned& assigned)
{
    Marker marker(solution);
    (void)marker.markSolution();
    if (marker.mark(starter, Marker::Feedback::None).score() == 100)
        throw Error(
            Tr::tr("the starter already gets full marks, so it would give the solution away"));
    for (const auto& [name, graph] : typicalMistakes(solution)) {
        const Marks marks = marker.mark(graph, Marker::Feedback::None);
        const std::size_t views = std::min(marker.goals().size(), marks.criteria.size());
        assigned.mistakes.push_back(
            {name, marks.score(),
             marks.fault.isEmpty() &&
                 std::ranges::all_of(std::span(marks.criteria).first(views), [](const auto& each) {
                     return each.isHidden || each.earned == 1;
                 })});
    }
    std::ranges::stable_sort(assigned.mistakes, {}, &MistakeScore::score);
    std::vector<Viewpoint> given;
    for (const Goal& goal : marker.goals()) {
        if (!goal.view.hidden)
            given.push_back(packed(marker.easel(), goal));
    }
    return given;
}

} // namespace

QString Assigned::table() const
{
    QStringList lines{Tr::tr("What each typical mistake would score:")};
    for (const auto& [name, score, showsOnlyHidden] : mistakes) {
        const QString note = score == 100 ? Tr::tr("no view shows it, or it is a free constant")
                             : showsOnlyHidden ? Tr::tr("only a hidden view shows it")
                                               : QString();
        lines << QString("%1  %2%3")
                     .arg(QString::number(score).rightJustified(6), name.simplified(),
                          note.isEmpty() ? note : " (" + note + ')');
    }
    if (!addedViews.empty())
        lines << Tr::tr("Hidden views that were added: %1.").arg(addedViews.join(", "));
    return lines.join('\n');
}

QString Assigned::warning() const
{
    return copiedEffect.isEmpty()
               ? QString()
               : Tr::tr("warning: the solution is the built-in effect %1, which every student can "
                        "open. These assignments are not in the gallery: %2")
                     .arg(copiedEffect, builtInAssignments().join(", "));
}

QStringList builtInAssignments()
{
    return QDir(":/assignments")
        .entryList(QDir::Files, QDir::Name)
        .replaceInStrings(".frisket", "");
}

QString fileOrAssignment(const QString& argument)
{
    return !QFileInfo(argument).isFile() && builtInAssignments().contains(argument)
               ? ":/assignments/" + argument + ".frisket"
               : fileOrEffect(argument);
}

QStringList sceneryOf(const Graph& solution)
{
    QStringList ids;
    for (const auto& [id, node] : solution.nodes) {
        if (!isScenery(&node))
            continue;
        for (const Node* each :
             standsAlone(solution, node) ? upstreamOf(solution, node) : std::vector{&node})
            ids << each->id;
    }
    if (const std::vector<const Node*> steps = stepsOf(solution);
        !steps.empty() && steps.front()->type == types::clear)
        ids << steps.front()->id;
    if (const Node* output = outputOf(solution))
        ids << output->id;
    ids.removeDuplicates();
    return ids;
}

QStringList keptOf(const Graph& solution)
{
    return sceneryOf(solution) + solution.scene.task.value_or(Task()).given;
}

Graph starterFrom(const Graph& solution, const QStringList& kept)
{
    QStringList gone;
    for (const auto& [id, node] : solution.nodes) {
        if (!kept.contains(id))
            gone << id;
    }
    EditBuilder builder(solution);
    dissolve(builder, gone);
    Edit edit = builder.finish();
    Graph starter = solution;
    (void)dropUnfitWires(starter, edit);
    exchange(starter, edit);
    for (auto& [id, node] : starter.nodes)
        node.at.reset();
    return starter;
}

Assigned writeAssignment(Graph solution, Graph starter, Task task, const AssignOptions& options)
{
    for (const QString& id : task.exact) {
        if (id != allNodes && !solution.find(id))
            throw Error(Tr::tr("\"%1\" is to be exact, but the solution has no such node").arg(id));
    }
    task.given.clear();
    for (const QString& id : task.locked) {
        if (!starter.find(id))
            throw Error(Tr::tr("\"%1\" is to be locked, but the starter has no such node").arg(id));
    }
    for (const auto& [id, node] : starter.nodes) {
        task.given << id;
        if (!task.allowed.empty() && !task.allowed.contains(node.type))
            task.allowed << node.type;
    }
    pasteLinkedStages(solution);
    pasteLinkedStages(starter);
    task.isSolution = true;
    solution.scene.task = task;
    Assigned assigned{.copiedEffect = copiedEffect(solution)};
    inOwnContext(
        [&] {
            solution.scene.task = withTellingViews(solution);
            const std::vector<Viewpoint>& views = solution.scene.task->views;
            for (std::size_t i = task.views.size(); i < views.size(); ++i)
                assigned.addedViews << shownName(views[i]);
            task.views = tryOut(solution, starter, assigned);
        },
        Gpu::Software);
    task.parts.clear();
    task.exact.clear();
    task.given.clear();
    task.isSolution = false;
    // An effect's description, or a listing, tells how it is done.
    starter.scene = {solution.scene.title,
                     {},
                     solution.scene.camera,
                     solution.scene.lights,
                     starter.scene.stencilBits,
                     {},
                     {}};
    for (auto& [id, node] : starter.nodes)
        node.lines.clear();
    placeMissing(starter);

    const QDir root(QDir(options.folder).absolutePath());
    Files files;
    bringAssets(starter, root.filePath("students"), files);
    task.scene = serialize(starter);
    starter.scene.task = task;
    files[root.filePath(studentsName)] = serialize(starter);
    files[root.filePath(autograderName)] = autograderFor(solution, options);
    files[root.filePath(teachersName)] = serialize(withRelativePaths(solution, root));
    (void)parseGraph(files.at(root.filePath(studentsName)));
    writeFilesAndFolders(files);
    return assigned;
}

QStringList existingAssignment(const QString& folder)
{
    QStringList names{teachersName, studentsName, autograderName};
    names.removeIf([&](const QString& name) { return !QDir(folder).exists(name); });
    return names;
}

} // namespace frisket
