#pragma once

#include "frame/flatten.h"

#include <QPointF>
#include <QRgb>
#include <QSizeF>

#include <glm/glm.hpp>
#include <optional>

namespace frisket {

inline constexpr std::array<QRgb, 3> axisColors{0xff5a5a, 0x7ddc4f, 0x5aa2ff};

/// How the space of a gizmo falls on the picture.
struct GizmoView {
    glm::dmat4 toClip;
    QSizeF size;

    [[nodiscard]] static GizmoView ofWorld(const View& view, QSizeF size);

    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<QPointF> project(const glm::dvec3& point) const;
    /// The point, equally deep, that shows `offset` away from this one.
    [[nodiscard]] glm::dvec3 shifted(const glm::dvec3& point, QPointF offset) const;
    /// How many times `arm` a drag goes along it.
    [[nodiscard]] double along(const glm::dvec3& point, const glm::dvec3& arm,
                               QPointF offset) const;
};

/// Of the space that a geometry node's position is in, if some step draws it.
[[nodiscard]] std::optional<GizmoView> viewOfNode(const QString& id, const Frame& frame,
                                                  const std::vector<FlatStep>& steps,
                                                  const View& view, QSizeF size);

} // namespace frisket
