#include "viewport/ground_grid.h"

#include <QPainter>

namespace frisket {

void paintGroundGrid(QPainter& painter, const GizmoView& view, const Camera& camera)
{
    const auto line = [&](glm::dvec3 from, glm::dvec3 to) {
        // What is behind the camera is cut off.
        const auto depth = [&](const glm::dvec3& point) {
            return (view.toClip * glm::dvec4(point, 1)).w - camera.zNear;
        };
        if (depth(from) < depth(to))
            std::swap(from, to);
        if (depth(from) > 0 && depth(to) < 0)
            to = glm::mix(from, to, depth(from) / (depth(from) - depth(to)));
        if (const auto a = view.project(from), b = view.project(to); a && b)
            painter.drawLine(*a, *b);
    };
    constexpr int half = 10;
    const double side =
        std::pow(10.0, std::round(std::log10(glm::distance(camera.eye, camera.target) / 10)));
    const glm::dvec3 middle = glm::round(camera.target * glm::dvec3(1, 0, 1) / side) * side;
    for (int i = -half; i <= half; ++i) {
        painter.setPen(QPen(QColor(128, 132, 140, 150), 1));
        line(middle + side * glm::dvec3(i, 0, -half), middle + side * glm::dvec3(i, 0, half));
        line(middle + side * glm::dvec3(-half, 0, i), middle + side * glm::dvec3(half, 0, i));
    }
    for (int axis = 0; axis < 3; ++axis) {
        glm::dvec3 arm(0);
        arm[axis] = side;
        painter.setPen(QPen(QColor(axisColors[axis]), 1.5));
        line(arm * (axis == 1 ? 0.0 : -half), arm * (axis == 1 ? 3.0 : half));
        if (const auto tip = view.project(arm * 3.0))
            painter.drawText(*tip + QPointF(4, -4),
                             QString("%1 = %2").arg("xyz"[axis]).arg(3 * side));
    }
}

} // namespace frisket
