#include "graph/task_file.h"

#include "base/tr.h"
#include "graph/json.h"
#include "graph/read_value.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

QStringList texts(const QJsonObject& object, const QString& key)
{
    QStringList list;
    for (const auto& item : json::optionalArray(object[key], "task." + key))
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

QByteArray bytesOf(const QJsonObject& object, const QString& key, const QString& place)
{
    return QByteArray::fromBase64(json::optionalString(object[key], place + '.' + key).toLatin1());
}

QJsonArray toJson(const glm::dvec3& v)
{
    return {v.x, v.y, v.z};
}

Viewpoint readViewpoint(const QJsonValue& value)
{
    const QString place = "task.views";
    const QJsonObject object = json::object(
        value, place, {"name", "weight", "camera", "time", "moves", "hidden", "goal", "layers"});
    Viewpoint view{json::string(object["name"], place + ".name"), weightOf(object, place),
                   readCamera(object["camera"])};
    json::read(object, "time", place, view.time);
    view.hidden = json::optionalBoolean(object["hidden"], place + ".hidden");
    view.goal = bytesOf(object, "goal", place);
    view.layers = bytesOf(object, "layers", place);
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
    if (!view.layers.isEmpty())
        object["layers"] = QString::fromLatin1(view.layers.toBase64());
    return object;
}

} // namespace

Task readTask(const QJsonValue& value)
{
    const QJsonObject object = json::object(value, "task",
                                            {"solution", "brief", "hints", "locked", "allowed",
                                             "fixes", "views", "parts", "exact", "given", "scene"});
    Task task{.hints = texts(object, "hints"),
              .locked = texts(object, "locked"),
              .allowed = texts(object, "allowed"),
              .exact = texts(object, "exact"),
              .given = texts(object, "given"),
              .scene = bytesOf(object, "scene", "task")};
    task.isSolution = json::optionalBoolean(object["solution"], "task.solution");
    task.brief = json::optionalString(object["brief"], "task.brief");
    task.offersFixes = !object.contains("fixes") || json::boolean(object["fixes"], "task.fixes");
    for (const QString& type : task.allowed) {
        if (!findType(type))
            json::expected("task.allowed", Tr::tr("a node type"), type);
    }
    for (const auto& item : json::optionalArray(object["views"], "task.views"))
        task.views.push_back(readViewpoint(item));
    for (const auto& item : json::optionalArray(object["parts"], "task.parts")) {
        const QJsonObject part = json::object(item, "task.parts", {"pass", "weight"});
        task.parts.push_back(
            {json::string(part["pass"], "task.parts.pass"), weightOf(part, "task.parts")});
    }
    return task;
}

QString taskText(const Task& task)
{
    QStringList views;
    for (const Viewpoint& view : task.views)
        views << "\n      " + json::toText(toJson(view));
    QJsonArray parts;
    for (const TaskPart& part : task.parts)
        parts << QJsonObject{{"pass", part.pass}, {"weight", part.weight}};
    QStringList members{"{\n    \"solution\": " + json::toText(task.isSolution),
                        "\"brief\": " + json::toText(task.brief),
                        "\"hints\": " + json::toText(QJsonArray::fromStringList(task.hints)),
                        "\"locked\": " + json::toText(QJsonArray::fromStringList(task.locked)),
                        "\"allowed\": " + json::toText(QJsonArray::fromStringList(task.allowed)),
                        "\"fixes\": " + json::toText(task.offersFixes),
                        "\"parts\": " + json::toText(parts)};
    for (const auto& [key, ids] : {std::pair("exact", task.exact), {"given", task.given}}) {
        if (!ids.empty())
            members << json::quoted(key) + ": " + json::toText(QJsonArray::fromStringList(ids));
    }
    if (!task.scene.isEmpty())
        members << "\"scene\": " + json::quoted(task.scene.toBase64());
    members << "\"views\": [" + views.join(',') + "\n    ]\n  }";
    return members.join(",\n    ");
}

} // namespace frisket
