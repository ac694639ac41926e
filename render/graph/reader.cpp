#include "graph/file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/numbers.h"
#include "base/tr.h"
#include "graph/json.h"
#include "graph/read_value.h"
#include "graph/subgraphs.h"
#include "graph/task_file.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"

#include <runtime/pass.h>

namespace frisket {
namespace {

QString placeOf(const Node& node)
{
    return Tr::tr("node \"%1\"").arg(node.id);
}

void checkVersion(const QJsonObject& root)
{
    if (!root.contains("frisket"))
        throw Error(Tr::tr("not a Frisket graph: it lacks the format number, \"frisket\": 1"));
    const double version = json::integer(root["frisket"], "frisket");
    if (version > formatVersion)
        throw Error(Tr::tr("the file has format %1, which is newer than this Frisket's format %2")
                        .arg(exactText(version), exactText(formatVersion)));
    if (version < 1)
        json::expected("frisket", Tr::tr("a format number from 1"), root["frisket"]);
}

std::vector<Light> readLights(const QJsonValue& value)
{
    const QJsonArray list = json::array(value, "lights");
    if (list.size() > fx::maxLights)
        json::fail("lights", Tr::tr("more than the limit of %1 lights").arg(fx::maxLights));
    std::vector<Light> lights;
    for (const auto& item : list) {
        const QString place = QString("lights[%1]").arg(lights.size());
        const QJsonObject object = json::object(item, place, {"position", "color"});
        Light& light = lights.emplace_back();
        json::read(object, "position", place, light.position);
        json::read(object, "color", place, light.color);
    }
    return lights;
}

Capture readCapture(const QJsonValue& value)
{
    const QJsonObject object =
        json::object(value, "capture", {"frame", "size", "original", "color", "stencil", "notes"});
    const auto whole = [](double number, double least, double most, const char* place) {
        if (number < least || number > most || number != std::trunc(number))
            json::expected(place, QString("%1…%2").arg(exactText(least), exactText(most)), number);
        return static_cast<int>(number);
    };
    const auto count = [&](const QJsonValue& given, const char* place) {
        return whole(json::number(given, place), 0, INT_MAX, place);
    };
    const Components size = json::numbers(object["size"], "capture.size", 2);
    Capture capture{count(object["frame"], "capture.frame"),
                    {whole(size[0], 1, limits::pixelsASide, "capture.size"),
                     whole(size[1], 1, limits::pixelsASide, "capture.size")},
                    json::optionalString(object["original"], "capture.original")};
    if (object.contains("color"))
        capture.color = json::number(object["color"], "capture.color");
    if (object.contains("stencil"))
        capture.stencil = json::number(object["stencil"], "capture.stencil");
    for (const auto& item : json::optionalArray(object["notes"], "capture.notes")) {
        const QJsonObject note = json::object(item, "capture.notes", {"code", "line", "what"});
        capture.notes.push_back({json::string(note["code"], "capture.notes.code"),
                                 count(note["line"], "capture.notes.line"),
                                 json::string(note["what"], "capture.notes.what")});
    }
    return capture;
}

Scene readScene(const QJsonObject& root)
{
    Scene scene;
    scene.title = json::optionalString(root["title"], "title");
    scene.description = json::optionalString(root["description"], "description");
    QStringList listing;
    for (const auto& line : json::optionalArray(root["listing"], "listing"))
        listing << json::string(line, "listing");
    scene.listing = listing.join('\n');
    if (root.contains("camera"))
        scene.camera = readCamera(root["camera"]);
    if (root.contains("task"))
        scene.task = readTask(root["task"]);
    if (root.contains("capture"))
        scene.capture = readCapture(root["capture"]);
    if (root.contains("lights"))
        scene.lights = readLights(root["lights"]);
    if (root.contains("stencilBits")) {
        const double bits = json::integer(root["stencilBits"], "stencilBits");
        if (bits != 0 && bits != 8)
            json::expected("stencilBits", Tr::tr("8 or 0"), root["stencilBits"]);
        scene.stencilBits = static_cast<int>(bits);
    }
    return scene;
}

const NodeType& readType(const Node& node)
{
    if (const NodeType* type = findType(node.type))
        return *type;
    QStringList known;
    for (const NodeType& type : catalogue())
        known << type.name;
    json::fail(placeOf(node),
               Tr::tr("unknown type \"%1\"; known are %2").arg(node.type, known.join(", ")));
}

void readParameters(Node& node, const NodeType& type, const QJsonObject& object)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const Parameter* parameter = type.findParameter(entry.key());
        if (!parameter) {
            QStringList known;
            for (const Parameter& each : type.parameters)
                known << each.name;
            json::fail(placeOf(node), Tr::tr("unknown parameter \"%1\"; a %2 node has %3")
                                          .arg(entry.key(), type.name,
                                               known.empty() ? Tr::tr("none") : known.join(", ")));
        }
        node.params[entry.key()] =
            readValue(*parameter, entry.value(), placeOf(node) + ", " + entry.key());
    }
}

void readInputs(Node& node, const QJsonObject& object)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QJsonValue value = entry.value();
        for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value})
            node.inputs[entry.key()].push_back(
                {json::string(item, placeOf(node) + ", " + entry.key())});
    }
}

Node readNode(const QJsonValue& value, const QString& position)
{
    Node node;
    node.id = json::string(json::object(value, position).value("id"), position + ".id");
    if (node.id.isEmpty())
        json::fail(position, Tr::tr("the id is empty"));
    const QString place = placeOf(node);
    const QJsonObject object =
        json::object(value, place,
                     {"id", "type", "label", "muted", "collapsed", "folded", "switch", "at",
                      "lines", "params", "exposed", "inputs"});
    node.type = json::string(object["type"], place + ", type");
    const NodeType& type = readType(node);
    node.label = json::optionalString(object["label"], place + ", label");
    node.muted = json::optionalBoolean(object["muted"], place + ", muted");
    node.collapsed = json::optionalBoolean(object["collapsed"], place + ", collapsed");
    node.hasSwitch = json::optionalBoolean(object["switch"], place + ", switch");
    node.folded = json::optionalBoolean(object["folded"], place + ", folded");
    if (object.contains("at")) {
        const Components at = json::numbers(object["at"], place + ", at", 2);
        if (std::max(std::abs(at[0]), std::abs(at[1])) > limits::canvasExtent)
            json::expected(place + ", at", Tr::tr("numbers within ±%1").arg(limits::canvasExtent),
                           object["at"]);
        node.at = QPointF(at[0], at[1]);
    }
    for (const auto& item : json::optionalArray(object["lines"], place + ", lines")) {
        const double line = json::integer(item, place + ", lines");
        if (line < 1 || line > INT_MAX)
            json::expected(place + ", lines", Tr::tr("line numbers from 1"), item);
        node.lines.push_back(static_cast<int>(line));
    }
    if (object.contains("params"))
        readParameters(node, type, json::object(object["params"], place + ", params"));
    for (const auto& item : json::optionalArray(object["exposed"], place + ", exposed")) {
        node.exposed << json::string(item, place + ", exposed");
        if (const QStringList known = exposableValues(node); !known.contains(node.exposed.back()))
            json::fail(place, Tr::tr("\"%1\" can't be exposed; this node offers %2")
                                  .arg(node.exposed.back(),
                                       known.empty() ? Tr::tr("none") : known.join(", ")));
    }
    if (object.contains("inputs"))
        readInputs(node, json::object(object["inputs"], place + ", inputs"));
    return node;
}

void readNodes(Graph& graph, const QJsonArray& list)
{
    if (list.size() > limits::nodes)
        throw Error(Tr::tr("%1 nodes are more than the limit of 50,000 nodes").arg(list.size()));
    const Node* output = nullptr;
    for (const auto& item : list) {
        const Node node = readNode(item, QString("nodes[%1]").arg(graph.nodes.size()));
        const auto [entry, isNew] = graph.nodes.emplace(node.id, node);
        if (!isNew)
            json::fail(placeOf(node), Tr::tr("this id is repeated; each node needs its own"));
        if (typeOf(node).role != Role::Output)
            continue;
        if (output)
            json::fail(placeOf(node),
                       Tr::tr("a graph has one output, and \"%1\" is it").arg(output->id));
        output = &entry->second;
    }
}

/// Splits "id.port", unless that is itself some node's id.
void splitPort(const Graph& graph, Source& source)
{
    const qsizetype dot = source.node.lastIndexOf('.');
    if (dot < 0 || graph.find(source.node) || !graph.find(source.node.left(dot)))
        return;
    source = {source.node.left(dot), source.node.mid(dot + 1)};
    if (outputIndex(graph, source) == 0)
        source.port.clear();
}

void checkWires(Graph& graph)
{
    for (auto& [id, node] : graph.nodes) {
        if (node.type == types::use && valueOf(node, "subgraph") != Value(QString()) &&
            !definitionOf(graph, node))
            json::fail(placeOf(node), Tr::tr("no subgraph has the id \"%1\"")
                                          .arg(std::get<QString>(valueOf(node, "subgraph"))));
        for (auto& [port, sources] : node.inputs) {
            for (Source& source : sources)
                splitPort(graph, source);
        }
    }
    for (const auto& [id, node] : graph.nodes) {
        for (const auto& [port, sources] : node.inputs) {
            for (const Source& source : sources) {
                if (const auto mismatch = wireMismatch(graph, source, node, port))
                    json::fail(placeOf(node), *mismatch);
            }
            if (sources.size() > 1 && !findInput(graph, node, port)->takesList)
                json::fail(placeOf(node), Tr::tr("input \"%1\" takes one wire").arg(port));
        }
    }
    (void)sortedNodes(graph);
}

} // namespace

Graph parseGraph(const QByteArray& bytes)
{
    const QJsonObject root = json::parse(bytes);
    checkVersion(root);
    (void)json::object(root, Tr::tr("top level"),
                       {"frisket", "title", "description", "camera", "lights", "stencilBits",
                        "nodes", "listing", "task", "capture"});
    Graph graph{readScene(root), {}};
    readNodes(graph, json::array(root["nodes"], "nodes"));
    checkWires(graph);
    return graph;
}

Graph loadGraph(const QString& path)
{
    const QByteArray bytes = readFile(path, limits::fileMebibytes);
    try {
        return parseGraph(bytes);
    } catch (const Error& error) {
        throw Error(path + ": " + error.message(), error.node());
    }
}

} // namespace frisket
