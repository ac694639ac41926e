#include "graph/task.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "graph/json.h"

#include <QJsonDocument>

namespace frisket {
namespace {

QStringList texts(const QJsonObject& object, const QString& key)
{
    QStringList list;
    for (const auto& item :
         object.contains(key) ? json::array(object[key], "task." + key) : QJsonArray())
        list << json::string(item, "task." + key);
    return list;
}

double weightOf(const QJsonObject& object, const QString& place)
{
    const double weight =
        object.contains("weight") ? json::number(object["weight"], place + ".weight") : 1;
    if (weight < 0)
        json::expected(place + ".weight", Tr::tr("a number from 0"), object["weight"]);
    return weight;
}

QJsonArray toJson(const glm::dvec3& v)
{
    return {v.x, v.y, v.z};
}

Viewpoint readViewpoint(const QJsonValue& value)
{
    const QString place = "task.views";
    const QJsonObject object =
        json::object(value, place, {"name", "weight", "camera", "time", "moves", "hidden", "goal"});
    Viewpoint view{json::string(object["name"], place + ".name"), weightOf(object, place),
                   readCamera(object["camera"])};
    view.time = object.contains("time") ? json::number(object["time"], place + ".time") : 0;
    view.hidden = object.contains("hidden") && json::boolean(object["hidden"], place + ".hidden");
    view.goal =
        object.contains("goal")
            ? QByteArray::fromBase64(json::string(object["goal"], place + ".goal").toLatin1())
            : QByteArray();
    const QJsonObject moves =
        object.contains("moves") ? json::object(object["moves"], place + ".moves") : QJsonObject();
    for (const QString& id : moves.keys()) {
        const Components by = json::numbers(moves[id], place + ".moves", 3);
        view.moves[id] = {by[0], by[1], by[2]};
    }
    return view;
}

QJsonObject toJson(const Viewpoint& view)
{
    const Camera& camera = view.camera;
    QJsonObject moves;
    for (const auto& [id, by] : view.moves)
        moves[id] = toJson(by);
    QJsonObject object{{"name", view.name},
                       {"weight", view.weight},
                       {"time", view.time},
                       {"hidden", view.hidden},
                       {"moves", moves},
                       {"camera", QJsonObject{{"eye", toJson(camera.eye)},
                                              {"target", toJson(camera.target)},
                                              {"fov", camera.fov},
                                              {"near", camera.zNear},
                                              {"far", camera.zFar}}}};
    if (!view.goal.isEmpty())
        object["goal"] = QString::fromLatin1(view.goal.toBase64());
    return object;
}

} // namespace

Task readTask(const QJsonValue& value)
{
    const QJsonObject object = json::object(
        value, "task",
        {"solution", "brief", "hints", "locked", "allowed", "fixes", "views", "parts"});
    Task task{.hints = texts(object, "hints"),
              .locked = texts(object, "locked"),
              .allowed = texts(object, "allowed")};
    task.isSolution =
        object.contains("solution") && json::boolean(object["solution"], "task.solution");
    task.brief = object.contains("brief") ? json::string(object["brief"], "task.brief") : QString();
    task.offersFixes = !object.contains("fixes") || json::boolean(object["fixes"], "task.fixes");
    for (const QString& type : task.allowed) {
        if (!findType(type))
            json::expected("task.allowed", Tr::tr("a node type"), type);
    }
    for (const auto& item :
         object.contains("views") ? json::array(object["views"], "task.views") : QJsonArray())
        task.views.push_back(readViewpoint(item));
    for (const auto& item :
         object.contains("parts") ? json::array(object["parts"], "task.parts") : QJsonArray()) {
        const QJsonObject part = json::object(item, "task.parts", {"pass", "weight"});
        task.parts.push_back(
            {json::string(part["pass"], "task.parts.pass"), weightOf(part, "task.parts")});
    }
    return task;
}

QString taskText(const Task& task)
{
    const auto line = [](const QJsonValue& value) {
        return QString(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
            .mid(1)
            .chopped(1);
    };
    QStringList views;
    for (const Viewpoint& view : task.views)
        views << "\n      " + line(toJson(view));
    QJsonArray parts;
    for (const TaskPart& part : task.parts)
        parts << QJsonObject{{"pass", part.pass}, {"weight", part.weight}};
    return QStringList{"{\n    \"solution\": " + line(task.isSolution),
                       "\"brief\": " + line(task.brief),
                       "\"hints\": " + line(QJsonArray::fromStringList(task.hints)),
                       "\"locked\": " + line(QJsonArray::fromStringList(task.locked)),
                       "\"allowed\": " + line(QJsonArray::fromStringList(task.allowed)),
                       "\"fixes\": " + line(task.offersFixes),
                       "\"parts\": " + line(parts),
                       "\"views\": [" + views.join(',') + "\n    ]\n  }"}
        .join(",\n    ");
}

bool isLocked(const Graph& graph, const QString& id)
{
    return graph.scene.task && !graph.scene.task->isSolution &&
           graph.scene.task->locked.contains(id);
}

bool permits(const Task& task, const QString& type)
{
    return task.allowed.empty() || task.allowed.contains(type) || type == u"reroute" ||
           findType(type)->role == Role::Annotation;
}

bool mayAdd(const Graph& graph, const QString& type)
{
    return !graph.scene.task || graph.scene.task->isSolution || permits(*graph.scene.task, type);
}

bool offersFixes(const Graph& graph)
{
    return !graph.scene.task || graph.scene.task->isSolution || graph.scene.task->offersFixes;
}

std::optional<QString> breach(const Graph& graph, const Edit& edit)
{
    if (edit.scene && edit.scene->task != graph.scene.task)
        return std::nullopt;
    for (const auto& [id, after] : edit.nodes) {
        const Node* before = graph.find(id);
        if (before && isLocked(graph, id) &&
            (!after || after->params != before->params || after->muted != before->muted))
            return Tr::tr("\"%1\" is locked in this assignment.").arg(before->name());
        if (!before && after && !mayAdd(graph, after->type))
            return Tr::tr("This assignment doesn't permit %1 nodes.").arg(typeOf(*after).title);
    }
    return std::nullopt;
}

} // namespace frisket
