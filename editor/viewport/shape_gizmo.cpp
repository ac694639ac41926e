#include "viewport/shape_gizmo.h"

#include "nodes/catalogue.h"

#include <runtime/matrices.h>

#include <QPainter>

namespace frisket {

std::optional<ShapeGizmo> ShapeGizmo::of(const Debugger& debugger,
                                         const std::vector<FlatStep>& steps, const View& view,
                                         QSizeF size)
{
    const Node* node = debugger.document().activeNode();
    const Tool tool = debugger.display().tool;
    const QString name = tool == Tool::Rotate ? "rotation" : "size";
    if (tool == Tool::Move || !node || typeOf(*node).role != Role::Geometry ||
        !typeOf(*node).findParameter("rotation") || node->input(name))
        return std::nullopt;
    const auto space =
        viewOfNode(node->id, debugger.document().compiled()->frame, steps, view, size);
    if (!space)
        return std::nullopt;
    const auto vectorOf = [&](const QString& parameter) {
        const auto live = debugger.live().find(node->id);
        const Components numbers = live != debugger.live().end() && live->second.contains(parameter)
                                       ? live->second.at(parameter)
                                       : std::get<Components>(valueOf(*node, parameter));
        return glm::dvec3(numbers[0], numbers[1], numbers[2]);
    };
    ShapeGizmo gizmo;
    gizmo.m_id = node->id;
    gizmo.m_rotates = tool == Tool::Rotate;
    gizmo.m_view = *space;
    gizmo.m_anchor = vectorOf("position");
    gizmo.m_rotation = vectorOf("rotation");
    gizmo.m_value = std::get<Components>(valueOf(*node, name));
    gizmo.m_reach = glm::distance(gizmo.m_anchor, space->shifted(gizmo.m_anchor, {60, 0}));
    return space->project(gizmo.m_anchor) ? std::optional(gizmo) : std::nullopt;
}

glm::dmat3 ShapeGizmo::axesFor(int grip) const
{
    // An angle turns about its axis as the later angles leave that.
    glm::vec3 angles(m_rotation);
    for (int axis = 0; m_rotates && axis <= grip; ++axis)
        angles[axis] = 0;
    return glm::mat3(fx::place(glm::vec3(0), angles, glm::vec3(1)));
}

QPolygonF ShapeGizmo::outline(int grip) const
{
    QPolygonF points;
    const auto add = [&](const glm::dvec3& arm) {
        if (const std::optional<QPointF> point = m_view.project(m_anchor + m_reach * arm))
            points << *point;
    };
    if (!m_rotates)
        add(grip == centre ? glm::dvec3(0) : axesFor(grip)[grip]);
    if (!m_rotates || grip == centre)
        return points;
    const glm::dmat3 axes = axesFor(grip);
    for (int degrees = 0; degrees <= 360; degrees += 5) {
        const double angle = glm::radians(1.0 * degrees);
        add(axes[(grip + 1) % 3] * std::cos(angle) + axes[(grip + 2) % 3] * std::sin(angle));
    }
    return points;
}

void ShapeGizmo::paint(QPainter& painter) const
{
    const QPointF middle = m_view.project(m_anchor).value_or(QPointF());
    for (int grip = 0; grip <= centre; ++grip) {
        const QPolygonF points = outline(grip);
        const QColor color = grip == centre ? QColor(Qt::white) : QColor(axisColors[grip]);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 4), QPen(color, 2.5)}) {
            painter.setPen(pen);
            painter.drawPolyline(m_rotates ? points : QPolygonF(QPolygonF{middle} << points));
        }
        painter.setPen(Qt::black);
        painter.setBrush(color);
        if (points.size() == 1)
            painter.drawRect(QRectF(points.front() - QPointF(5.5, 5.5), QSizeF(11, 11)));
    }
}

std::optional<int> ShapeGizmo::gripAt(QPointF point) const
{
    std::optional<int> nearest;
    double least = 9;
    for (int grip = 0; grip <= centre; ++grip) {
        for (const QPointF each : outline(grip)) {
            if (const double distance = QLineF(each, point).length(); distance <= least) {
                least = distance;
                nearest = grip;
            }
        }
    }
    return nearest;
}

void ShapeGizmo::drag(EditBuilder& edit, int grip, QPointF from, QPointF to) const
{
    if (!edit.graph().find(m_id))
        return;
    Components value = m_value;
    const QPointF middle = m_view.project(m_anchor).value_or(QPointF());
    if (m_rotates) {
        // The ring may be seen from either side.
        const QPolygonF ring = outline(grip);
        const bool runsLeft =
            ring.size() < 2 || QLineF(middle, ring[0]).angleTo({middle, ring[1]}) < 180;
        const double turn = QLineF(middle, from).angleTo({middle, to}) * (runsLeft ? 1 : -1);
        value[grip] = std::round(std::remainder(value[grip] + turn, 360)) + 0.0;
        edit.setParameter(m_id, "rotation", value);
        return;
    }
    const QPointF offset = to - from;
    const double factor =
        grip == centre
            ? std::exp2((offset.x() - offset.y()) / 100)
            : std::max(1 + m_view.along(m_anchor, m_reach * axesFor(grip)[grip], offset), 0.01);
    for (int axis = 0; axis < 3; ++axis) {
        if (grip == centre || grip == axis)
            value[axis] = std::clamp(QString::number(value[axis] * factor, 'g', 3).toDouble(),
                                     -limits::magnitude, limits::magnitude);
    }
    edit.setParameter(m_id, "size", value);
}

} // namespace frisket
