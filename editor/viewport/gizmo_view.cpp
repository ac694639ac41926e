#include "viewport/gizmo_view.h"

namespace frisket {

namespace {

/// The space that a node's position is in, if the step draws that node.
std::optional<glm::mat4> spaceIn(const FlatStep& step, const QString& id, const Frame& frame,
                                 const View& view)
{
    for (const FlatPart& flat : step.parts) {
        const auto own = std::ranges::find_if(flat.part->placements, [&](const Placement& each) {
            return frame.id(each.node) == id;
        });
        if (own == flat.part->placements.end())
            continue;
        Part outer = *flat.part;
        outer.placements.resize(own - flat.part->placements.begin());
        Evaluator evaluate = view.evaluator(frame);
        return step.shading.model * flatten(outer, evaluate).placement;
    }
    return std::nullopt;
}

} // namespace

std::optional<GizmoView> viewOfNode(const QString& id, const Frame& frame,
                                    const std::vector<FlatStep>& steps, const View& view,
                                    QSizeF size)
{
    // An object may be drawn many times. Its own place is better than a reflection's.
    std::optional<GizmoView> best;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const ShaderState& shading = step->shading;
        const bool unmoved =
            shading.model == glm::mat4(1) && shading.view == view.baseShading().view;
        const std::optional<glm::mat4> space =
            unmoved || !best ? spaceIn(*step, id, frame, view) : std::nullopt;
        if (!space || handedness(*space) == 0)
            continue;
        best = {glm::dmat4(shading.projection * shading.view) * glm::dmat4(*space), size};
        if (unmoved)
            break;
    }
    return best;
}

GizmoView GizmoView::ofWorld(const View& view, QSizeF size)
{
    const ShaderState shading = view.baseShading();
    return {glm::dmat4(shading.projection * shading.view), size};
}

std::optional<QPointF> GizmoView::project(const glm::dvec3& point) const
{
    const glm::dvec4 clip = toClip * glm::dvec4(point, 1);
    if (!(clip.w >= 1e-3))
        return std::nullopt;
    return QPointF((1 + clip.x / clip.w) * size.width() / 2,
                   (1 - clip.y / clip.w) * size.height() / 2);
}

glm::dvec3 GizmoView::shifted(const glm::dvec3& point, QPointF offset) const
{
    glm::dvec4 clip = toClip * glm::dvec4(point, 1);
    clip += 2 * clip.w * glm::dvec4(offset.x() / size.width(), -offset.y() / size.height(), 0, 0);
    const glm::dvec4 moved = glm::inverse(toClip) * clip;
    return glm::dvec3(moved) / moved.w;
}

double GizmoView::along(const glm::dvec3& point, const glm::dvec3& arm, QPointF offset) const
{
    // Seen end on, an arm has no direction, so up stands in for it.
    QPointF shown = project(point + arm).value_or(QPointF()) - project(point).value_or(QPointF());
    if (shown.manhattanLength() < 12)
        shown = {0, -60};
    return QPointF::dotProduct(offset, shown) / QPointF::dotProduct(shown, shown);
}

} // namespace frisket
