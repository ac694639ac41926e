#include "graph/effects.h"

#include "base/files.h"
#include "base/language.h"
#include "graph/json.h"

#include <QFileInfo>

namespace frisket {

const std::vector<Effect>& effects()
{
    static const std::vector<Effect> all = [] {
        std::vector<Effect> rows;
        const QJsonObject root = json::parse(resource("effects/catalogue.json"));
        for (const QJsonValue group : root["groups"].toArray()) {
            for (const QJsonValue each : group["effects"].toArray())
                rows.push_back({each["name"].toString(), group["title"].toString(),
                                each["subject"].toString(), each["addsFrom"].toString()});
        }
        return rows;
    }();
    return all;
}

QStringList effectNames()
{
    QStringList names;
    for (const Effect& effect : effects())
        names << effect.name;
    return names;
}

Graph translated(Graph graph)
{
    graph.scene.title = translatedData(graph.scene.title);
    graph.scene.description = translatedData(graph.scene.description);
    for (auto& [id, node] : graph.nodes) {
        node.label = translatedData(node.label);
        if (node.type == types::note && node.params.contains("text"))
            node.params["text"] = translatedData(std::get<QString>(node.params["text"]));
    }
    return graph;
}

QString effectPath(const QString& name)
{
    return ":/effects/" + name + ".frisket";
}

QString fileOrEffect(const QString& argument)
{
    const QString name = argument.toLower().replace(' ', '-');
    return !QFileInfo(argument).isFile() && effectNames().contains(name) ? effectPath(name)
                                                                         : argument;
}

} // namespace frisket
