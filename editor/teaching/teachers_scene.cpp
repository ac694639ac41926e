#include "teaching/teachers_scene.h"

#include "base/tr.h"
#include "graph/file.h"
#include "graph/task.h"
#include "nodes/catalogue.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace frisket {
namespace {

/// Takes the place of the student's node. What feeds it comes along, under ids of its own where
/// the student may have changed it for another purpose.
void transplant(const Node& model, const Graph& teacher, const QString& prefix, Graph& graph)
{
    const auto idOf = [&](const Node& node) {
        return isScenery(&node) && isScenery(graph.find(node.id)) ? node.id : prefix + node.id;
    };
    const auto own = graph.nodes.at(model.id).inputs;
    for (const Node* source :
         standsAlone(teacher, model) ? upstreamOf(teacher, model) : std::vector{&model}) {
        Node node = *source;
        node.id = idOf(node);
        node.label = source->name();
        for (auto& [port, wires] : node.inputs) {
            for (Source& wire : wires)
                wire.node = idOf(*teacher.find(wire.node));
        }
        if (!standsAlone(teacher, model))
            node.inputs = graph.nodes.at(model.id).type == model.type ? own : decltype(own)();
        graph.nodes[node.id] = node;
    }
}

/// A hand-in may make the grader read no file but the teacher's own, which it finds by name.
void useTeachersFiles(Node& node, const Graph& teacher, QStringList& remarks)
{
    for (const Parameter& parameter : typeOf(node).parameters) {
        if (parameter.kind != Parameter::Kind::Path || !node.params.contains(parameter.name))
            continue;
        const auto path = std::get<QString>(node.params.at(parameter.name));
        if (path.isEmpty() || parameter.choices.contains(path))
            continue;
        node.params.erase(parameter.name);
        for (const auto& [id, model] : teacher.nodes) {
            if (node.type == model.type && node.type != types::program &&
                QFileInfo(std::get<QString>(valueOf(model, parameter.name))).fileName() ==
                    QFileInfo(path).fileName())
                node.params[parameter.name] = valueOf(model, parameter.name);
        }
        if (isScenery(&node) && parameter.name == u"file" && !node.params.contains("file") &&
            !std::exchange(node.muted, true))
            remarks << Tr::tr("\"%1\" is not in the assignment's scene, so it is left out.")
                           .arg(node.name());
        if (node.type == types::program)
            remarks
                << Tr::tr(
                       "\"%1\" links a file, which isn't handed in. Paste its text into the node.")
                       .arg(node.name());
    }
}

} // namespace

bool isScenery(const Node* node)
{
    return node && typeOf(*node).role == Role::Geometry && node->type != u"shadowVolume";
}

bool isTeachers(const Node& node, const Graph& teacher)
{
    static const QRegularExpression prefix("^scene:+");
    return isScenery(teacher.find(node.id)) ||
           isScenery(teacher.find(QString(node.id).remove(prefix)));
}

bool standsAlone(const Graph& graph, const Node& node)
{
    return std::ranges::all_of(upstreamOf(graph, node), [](const Node* each) {
        return typeOf(*each).role == Role::Geometry || typeOf(*each).role == Role::Value ||
               each->type == types::reroute;
    });
}

Graph onTeachersScene(const Graph& student, const Graph& teacher, QStringList& remarks)
{
    Graph graph{teacher.scene, student.nodes};
    graph.scene.task.reset();
    graph.scene.listing.clear();
    graph.scene.capture.reset();
    graph.scene.stencilBits = std::min(student.scene.stencilBits, teacher.scene.stencilBits);
    const Task task = teacher.scene.task.value_or(Task());
    QString prefix = "scene:";
    while (std::ranges::any_of(graph.nodes,
                               [&](const auto& each) { return each.first.startsWith(prefix); }))
        prefix += ':';

    for (const auto& [id, given] : student.nodes) {
        const Node* model = teacher.find(id);
        Node& node = graph.nodes.at(id);
        if (isScenery(&given) && isScenery(model)) {
            transplant(*model, teacher, prefix, graph);
            continue;
        }
        if (model && model->type == node.type && task.locked.contains(id))
            std::tie(node.params, node.muted) = std::tie(model->params, model->muted);
        useTeachersFiles(node, teacher, remarks);
        if (node.muted || permits(task, node.type))
            continue;
        node.muted = true;
        remarks << Tr::tr("\"%1\" is of a type that is not permitted, so it is left out.")
                       .arg(node.name());
    }
    return parseGraph(serialize(graph));
}

} // namespace frisket
