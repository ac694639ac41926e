#pragma once

#include <QPointF>
#include <QSizeF>

#include <glm/glm.hpp>
#include <optional>

namespace frisket {

/// How the space of a gizmo falls on the picture.
struct GizmoView {
    glm::dmat4 toClip;
    QSizeF size;

    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<QPointF> project(const glm::dvec3& point) const;
    /// The point, equally deep, that shows `offset` away from this one.
    [[nodiscard]] glm::dvec3 shifted(const glm::dvec3& point, QPointF offset) const;
    /// How many times `arm` a drag goes along it.
    [[nodiscard]] double along(const glm::dvec3& point, const glm::dvec3& arm,
                               QPointF offset) const;
};

} // namespace frisket
