#include "viewport/gizmo_view.h"

namespace frisket {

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
