#include "graph/file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/numbers.h"
#include "base/overloaded.h"
#include "base/tr.h"
#include "graph/json.h"
#include "graph/task_file.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

template <class Items, class Write>
QString list(const Items& items, Write write)
{
    QStringList texts;
    for (const auto& item : items)
        texts << write(item);
    return '[' + texts.join(", ") + ']';
}

template <int N>
QString vector(const glm::vec<N, double>& value)
{
    return list(Components(&value[0], &value[0] + N), exactText);
}

QString member(const QString& key, const QString& value)
{
    return json::quoted(key) + ": " + value;
}

QString object(const QStringList& members)
{
    return '{' + members.join(", ") + '}';
}

template <class Named, class Write>
QString named(const Named& items, Write write)
{
    QStringList members;
    for (const auto& [name, item] : items)
        members << member(name, write(item));
    return object(members);
}

QString valueText(const Parameter& parameter, const Value& value)
{
    return std::visit(Overloaded{[](bool on) { return QString(on ? "true" : "false"); },
                                 [&](double number) {
                                     if (parameter.kind != Parameter::Kind::Mask)
                                         return exactText(number);
                                     return "\"0x" + QString::number(qint64(number), 16).toUpper() +
                                            '"';
                                 },
                                 [](const Components& numbers) { return list(numbers, exactText); },
                                 [](const QString& text) { return json::quoted(text); },
                                 [](const QStringList& names) { return list(names, json::quoted); },
                                 [](const NamedWords& words) { return named(words, json::quoted); },
                                 [](const NamedNumbers& values) {
                                     return named(values, [](const Components& numbers) {
                                         return numbers.size() == 1 ? exactText(numbers.front())
                                                                    : list(numbers, exactText);
                                     });
                                 },
                                 [](const Rows& rows) {
                                     return list(rows, [](const Components& row) {
                                         return list(row, exactText);
                                     });
                                 }},
                      value);
}

QString sourceText(const Source& source)
{
    return json::quoted(source.port.isEmpty() ? source.node : source.node + '.' + source.port);
}

QString nodeText(const Graph& graph, const Node& node)
{
    QStringList members{member("id", json::quoted(node.id)),
                        member("type", json::quoted(node.type))};
    if (!node.label.isEmpty())
        members << member("label", json::quoted(node.label));
    if (node.muted)
        members << member("muted", "true");
    if (node.collapsed)
        members << member("collapsed", "true");
    if (node.hasSwitch)
        members << member("switch", "true");
    if (node.folded)
        members << member("folded", "true");
    if (node.at)
        members << member("at", list(Components{node.at->x(), node.at->y()}, exactText));

    if (!node.lines.empty())
        members << member("lines", list(node.lines, exactText));

    QStringList params;
    for (const Parameter& parameter : typeOf(node).parameters) {
        if (const auto found = node.params.find(parameter.name); found != node.params.end())
            params << member(parameter.name, valueText(parameter, found->second));
    }
    if (!params.empty())
        members << member("params", object(params));

    // A uniform may have gone since it was exposed.
    QStringList exposed = node.exposed;
    exposed.removeIf([&](const QString& name) { return !exposableValues(node).contains(name); });
    if (!exposed.empty())
        members << member("exposed", list(exposed, json::quoted));

    QStringList inputs;
    for (const auto& [port, sources] : node.inputs) {
        const bool asList = findInput(graph, node, port).value().takesList;
        inputs << member(port, asList ? list(sources, sourceText) : sourceText(sources.front()));
    }
    if (!inputs.empty())
        members << member("inputs", object(inputs));
    return object(members);
}

QStringList sceneMembers(const Scene& scene)
{
    QStringList members;
    if (!scene.title.isEmpty())
        members << member("title", json::quoted(scene.title));
    if (!scene.description.isEmpty())
        members << member("description", json::quoted(scene.description));
    const Camera& camera = scene.camera;
    members << member(
        "camera",
        object({member("eye", vector(camera.eye)), member("target", vector(camera.target)),
                member("fov", exactText(camera.fov)), member("near", exactText(camera.zNear)),
                member("far", exactText(camera.zFar))}));
    members << member("lights", list(scene.lights, [](const Light& light) {
                          return object({member("position", vector(light.position)),
                                         member("color", vector(light.color))});
                      }));
    if (scene.stencilBits != Scene{}.stencilBits)
        members << member("stencilBits", exactText(scene.stencilBits));
    return members;
}

QString captureText(const Capture& capture)
{
    QStringList members{
        member("frame", exactText(capture.frame)),
        member("size", vector(glm::dvec2(capture.size.width(), capture.size.height()))),
        member("original", json::quoted(capture.original))};
    if (capture.color)
        members << member("color", exactText(*capture.color));
    if (capture.stencil)
        members << member("stencil", exactText(*capture.stencil));
    members << member("notes", list(capture.notes, [](const Capture::Note& note) {
                          return object({member("code", json::quoted(note.code)),
                                         member("line", exactText(note.line)),
                                         member("what", json::quoted(note.what))});
                      }));
    return object(members);
}

} // namespace

QByteArray serialize(const Graph& graph)
{
    QStringList nodes;
    for (const auto& [id, node] : graph.nodes)
        nodes << "\n    " + nodeText(graph, node);
    QStringList members{member("frisket", exactText(formatVersion))};
    members << sceneMembers(graph.scene) << member("nodes", '[' + nodes.join(',') + "\n  ]");
    if (graph.scene.task)
        members << member("task", taskText(*graph.scene.task));
    if (graph.scene.capture)
        members << member("capture", captureText(*graph.scene.capture));
    QStringList listing;
    for (const QString& line : graph.scene.listing.split('\n'))
        listing << "\n    " + json::quoted(line);
    if (!graph.scene.listing.isEmpty())
        members << member("listing", '[' + listing.join(',') + "\n  ]");
    return QString("{\n  " + members.join(",\n  ") + "\n}\n").toUtf8();
}

void saveGraph(const Graph& graph, const QString& path)
{
    const QByteArray bytes = serialize(graph);
    if (bytes.size() > limits::fileMebibytes << 20)
        throw Error(Tr::tr("%1: the graph would be over the limit of %2 MiB, and not open again")
                        .arg(path, QString::number(limits::fileMebibytes)));
    writeFiles({{path, bytes}});
}

} // namespace frisket
