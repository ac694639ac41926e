#include "document/add_files.h"

#include "base/tr.h"
#include "document/document.h"
#include "document/program_edits.h"
#include "graph/rewiring.h"
#include "graph/steps.h"
#include "nodes/catalogue.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <QImageReader>

namespace frisket {
namespace {

/// The selected group, or else the one that the most passes draw.
const Node* groupToJoin(const Document& document)
{
    if (const Node* active = document.activeNode(); active && active->type == types::group)
        return active;
    const Graph& graph = document.graph();
    std::map<const Node*, int> passes{{nullptr, 0}};
    const Node* best = nullptr;
    for (const Node* step : stepsOf(graph)) {
        const Node* geometry = graph.upstream(*step, ports::geometry);
        if (geometry && geometry->type == types::group &&
            (++passes[geometry] > passes[best] || geometry == best))
            best = geometry;
    }
    return best;
}

/// False if the node has no use for one.
bool giveImage(EditBuilder& edit, const Node& node, const QString& path)
{
    if (node.type == types::sampler)
        addImage(edit, node.id, path);
    else if (node.type == types::image)
        edit.setParameter(node.id, "file", path);
    else if (typeOf(node).findParameter("texture"))
        edit.setParameter(node.id, "texture", path);
    else
        return false;
    return true;
}

Node fittedNode(const QString& path, const Camera& camera)
{
    const auto tidy = [](double number) { return QString::number(number, 'g', 3).toDouble(); };
    const double side = tidy(0.7 * glm::distance(camera.eye, camera.target) *
                             std::tan(glm::radians(camera.fov) / 2));
    const double ground = std::abs(camera.target.y) < side ? 0 : tidy(camera.target.y - side / 2);
    Node node{.id = {}, .type = "model", .label = QFileInfo(path).completeBaseName()};
    if (isModelFile(path)) {
        node.params = {{"file", path},
                       {"fit", true},
                       {"size", Components{side, side, side}},
                       {"position", Components{camera.target.x, ground, camera.target.z}}};
        return node;
    }
    const QSizeF size = QSizeF(QImageReader(path).size().expandedTo({1, 1}))
                            .scaled(side, side, Qt::KeepAspectRatio);
    node.type = "mesh";
    node.params = {{"shape", QString("plane")},
                   {"texture", path},
                   {"rotation", Components{90, 0, 0}},
                   {"size", Components{tidy(size.width()), 1, tidy(size.height())}},
                   {"position", Components{camera.target.x, tidy(ground + size.height() / 2),
                                           camera.target.z}}};
    return node;
}

} // namespace

bool isAssetFile(const QString& path)
{
    return isModelFile(path) ||
           QStringList{"png", "jpg", "jpeg"}.contains(QFileInfo(path).suffix().toLower());
}

void addFile(Document& document, const QString& path)
{
    const Graph& graph = document.graph();
    const QString title = Tr::tr("Add %1").arg(QFileInfo(path).fileName());
    EditBuilder edit(graph);
    if (const Node* active = document.activeNode();
        active && !isModelFile(path) && giveImage(edit, *active, path)) {
        document.apply(title, edit.finish());
        return;
    }

    Node& node = edit.add(fittedNode(path, graph.scene.camera));
    const Node* output = outputOf(graph);
    if (const Node* group = groupToJoin(document))
        edit.connect({node.id}, group->id, ports::items);
    else if (output)
        insertStepBefore(
            edit, output->id,
            {.id = {}, .type = types::pass, .inputs = {{ports::geometry, {{node.id}}}}});
    document.apply(title, edit.finish());
    document.select({node.id});
}

} // namespace frisket
