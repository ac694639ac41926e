#pragma once

#include "debug/debugger.h"
#include "viewport/gizmo_view.h"

#include <QPolygonF>

class QPainter;

namespace frisket {

/// Three rings that each change one angle of an object's rotation. Or three arms that stretch it
/// along its own axes, and a centre that scales it evenly.
class ShapeGizmo {
public:
    /// A grip is an axis, from 0 to 2, or this.
    static constexpr int centre = 3;

    /// For the active node, if it has what the tool changes and no wire drives that.
    [[nodiscard]] static std::optional<ShapeGizmo>
    of(const Debugger& debugger, const std::vector<FlatStep>& steps, const View& view, QSizeF size);

    void paint(QPainter& painter) const;
    /// A ring's points, or the one point of any other grip.
    [[nodiscard]] QPolygonF outline(int grip) const;
    [[nodiscard]] std::optional<int> gripAt(QPointF point) const;
    /// Makes the edit for a grip that has been dragged from one point to another.
    void drag(EditBuilder& edit, int grip, QPointF from, QPointF to) const;

private:
    ShapeGizmo() = default;

    /// What a ring turns with, or an arm's direction, in its columns.
    [[nodiscard]] glm::dmat3 axesFor(int grip) const;

    QString m_id;
    bool m_rotates = false;
    GizmoView m_view{};
    glm::dvec3 m_anchor{};
    glm::dvec3 m_rotation{};
    Components m_value;
    double m_reach = 0;
};

} // namespace frisket
