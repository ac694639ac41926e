#include "teaching/lesson.h"

#include "base/error.h"
#include "base/files.h"
#include "base/language.h"
#include "base/limits.h"
#include "base/tr.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/folds.h"
#include "graph/json.h"
#include "graph/layout.h"
#include "graph/paths.h"

#include <QDir>
#include <QJsonDocument>

namespace frisket {
namespace {

/// As a JSON merge patch: null removes, and objects merge.
QJsonObject patched(QJsonObject object, const QJsonObject& patch)
{
    for (auto entry = patch.begin(); entry != patch.end(); ++entry) {
        if (entry->isNull())
            object.remove(entry.key());
        else
            object[entry.key()] = entry->isObject()
                                      ? patched(object[entry.key()].toObject(), entry->toObject())
                                      : QJsonValue(*entry);
    }
    return object;
}

/// Patches take the nodes by their ids.
QJsonObject byId(const Graph& graph)
{
    QJsonObject root = json::parse(serialize(graph));
    QJsonObject nodes;
    for (const QJsonValue node : root["nodes"].toArray())
        nodes[node["id"].toString()] = node;
    root["nodes"] = nodes;
    return root;
}

Graph graphOf(QJsonObject root, const QDir& folder, const QString& place)
{
    const QJsonObject nodes = root["nodes"].toObject();
    QJsonArray list;
    for (const QString& id : nodes.keys())
        list << patched(nodes[id].toObject(), {{"id", id}});
    root["nodes"] = list;
    try {
        Graph graph = withAbsolutePaths(parseGraph(QJsonDocument(root).toJson()), folder);
        graph.scene.task = Task{.offersFixes = false};
        return graph;
    } catch (const Error& error) {
        json::fail(place, error.message());
    }
}

/// A graph that has no places gets its chains folded, but for where the step's answer rewires them.
/// In a puzzle that would give the fault away.
void layOut(LessonStep& step, bool isPuzzle)
{
    std::set<QString> open;
    for (const auto& [id, node] : step.solution.nodes) {
        const Node* before = step.start.find(id);
        if (!isPuzzle && (!before || before->inputs != node.inputs))
            open.insert(id);
    }
    for (Graph* graph : {&step.start, &step.solution}) {
        if (std::ranges::none_of(graph->nodes,
                                 [](const auto& each) { return each.second.at.has_value(); }))
            foldChains(*graph, 3, open);
        placeMissing(*graph);
    }
    if (step.typicalMistake)
        placeMissing(*step.typicalMistake);
}

QStringList texts(const QJsonObject& object, const QString& key, const QString& place)
{
    QStringList list;
    for (const auto& item :
         object.contains(key) ? json::array(object[key], place + '.' + key) : QJsonArray())
        list << translatedData(json::string(item, place + '.' + key));
    return list;
}

LessonStep::Prediction readPrediction(const QJsonValue& value, const Graph& graph,
                                      const QString& place)
{
    const QJsonObject object = json::object(value, place, {"ask", "pass", "at"});
    const QStringList questions{"fate", "stencil", "STENCIL_FUNC", "STENCIL_BACK_FUNC"};
    if (!questions.contains(object["ask"].toString()))
        json::expected(place + ".ask", Tr::tr("one of %1").arg(questions.join(", ")),
                       object["ask"]);
    if (const Node* pass = graph.find(object["pass"].toString());
        !pass || pass->type != types::pass)
        json::expected(place + ".pass", Tr::tr("the id of a pass"), object["pass"]);
    const Components at =
        object.contains("at") ? json::numbers(object["at"], place + ".at", 3) : Components(3);
    return {object["ask"].toString(), object["pass"].toString(), {at[0], at[1], at[2]}};
}

Lesson readLesson(const QString& path, const QByteArray& bytes)
{
    const QJsonObject root = json::object(json::parse(bytes), Tr::tr("top level"),
                                          {"lesson", "title", "puzzle", "graph", "steps"});
    if (json::integer(root["lesson"], "lesson") != 1)
        json::expected("lesson", "1", root["lesson"]);
    Lesson lesson{path, translatedData(json::string(root["title"], "title")),
                  root.contains("puzzle") && json::boolean(root["puzzle"], "puzzle")};
    const QString name = json::string(root["graph"], "graph");
    const QFileInfo base(effectNames().contains(name) ? effectPath(name)
                                                      : QFileInfo(path).dir().filePath(name));
    QJsonObject graph = byId(loadGraph(base.filePath()));
    graph["title"] = root["title"];
    graph.remove("description");

    for (const auto& item : json::array(root["steps"], "steps")) {
        const QString place = QString("steps[%1]").arg(lesson.steps.size());
        const QJsonObject object = json::object(item, place,
                                                {"text", "hints", "start", "solution", "wrong",
                                                 "predict", "stencil", "forbid", "table"});
        const auto changed = [&](const QString& key) {
            return object.contains(key)
                       ? patched(graph, json::object(object[key], place + '.' + key))
                       : graph;
        };
        if (object.contains("solution") == object.contains("predict"))
            json::fail(place, Tr::tr("a step needs either \"solution\" or \"predict\""));
        LessonStep step{translatedData(json::string(object["text"], place + ".text")),
                        texts(object, "hints", place)};
        graph = changed("start");
        step.start = graphOf(graph, base.absoluteDir(), place + ".start");
        if (object.contains("wrong"))
            step.typicalMistake = graphOf(changed("wrong"), base.absoluteDir(), place + ".wrong");
        graph = changed("solution");
        step.solution = graphOf(graph, base.absoluteDir(), place + ".solution");
        if (object.contains("predict"))
            step.prediction = readPrediction(object["predict"], step.start, place + ".predict");
        step.checksStencil =
            object.contains("stencil") && json::boolean(object["stencil"], place + ".stencil");
        step.forbidden = texts(object, "forbid", place);
        step.table =
            object.contains("table") ? json::string(object["table"], place + ".table") : QString();
        layOut(step, lesson.isPuzzle);
        lesson.steps.push_back(std::move(step));
    }
    if (lesson.steps.empty())
        json::expected("steps", Tr::tr("at least one step"), root["steps"]);
    return lesson;
}

} // namespace

Lesson loadLesson(const QString& path)
{
    const QByteArray bytes = readFile(path, limits::fileMebibytes);
    try {
        return readLesson(path, bytes);
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

QStringList builtInLessons()
{
    QStringList paths;
    for (const QString& name : QDir(":/lessons").entryList({"*.lesson"}, QDir::Files, QDir::Name))
        paths << ":/lessons/" + name;
    return paths;
}

} // namespace frisket
