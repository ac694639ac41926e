#include "teaching/graph_patches.h"

#include "graph/file.h"
#include "graph/json.h"

#include <QJsonDocument>

namespace frisket {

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

QJsonObject byId(const Graph& graph)
{
    QJsonObject root = json::parse(serialize(graph));
    QJsonObject nodes;
    for (const QJsonValue node : root["nodes"].toArray())
        nodes[node["id"].toString()] = node;
    root["nodes"] = nodes;
    return root;
}

Graph graphById(QJsonObject root)
{
    const QJsonObject nodes = root["nodes"].toObject();
    QJsonArray list;
    for (const QString& id : nodes.keys())
        list << patched(nodes[id].toObject(), {{"id", id}});
    root["nodes"] = list;
    return parseGraph(QJsonDocument(root).toJson());
}

QJsonObject patchBetween(const QJsonObject& from, const QJsonObject& to)
{
    QJsonObject patch;
    for (const QString& key : from.keys() + to.keys()) {
        if (from[key] == to[key])
            continue;
        patch[key] = !to.contains(key) ? QJsonValue()
                     : from[key].isObject() && to[key].isObject()
                         ? patchBetween(from[key].toObject(), to[key].toObject())
                         : to[key];
    }
    return patch;
}

} // namespace frisket
