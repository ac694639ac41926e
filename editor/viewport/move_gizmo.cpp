#include "viewport/move_gizmo.h"

#include "base/tr.h"
#include "nodes/catalogue.h"

#include <QPainter>

namespace frisket {

std::vector<MoveGizmo> MoveGizmo::of(const Document& document, const std::vector<FlatStep>& steps,
                                     const View& view, QSizeF size, bool lights, bool ofActive)
{
    std::vector<MoveGizmo> all;
    const Scene& scene = view.scene;
    const GizmoView world = GizmoView::ofWorld(view, size);
    for (int i = 0; lights && i < std::ssize(scene.lights); ++i) {
        all.push_back({i, scene.lights[i].position, world});
        all.back().standInForLight(Tr::tr("light %1").arg(i), scene.camera.target);
    }
    const Node* node = document.activeNode();
    if (!ofActive || !node || !typeOf(*node).findParameter("position") || node->input("position"))
        return all;
    if (const std::optional<MoveGizmo> own =
            ofNode(*node, document.compiled()->frame, steps, view, size))
        all.push_back(*own);
    return all;
}

std::optional<MoveGizmo> MoveGizmo::ofNode(const Node& node, const Frame& frame,
                                           const std::vector<FlatStep>& steps, const View& view,
                                           QSizeF size)
{
    const auto own = std::get<Components>(valueOf(node, "position"));
    const glm::dvec4 value(own[0], own[1], own[2], own.size() > 3 ? own[3] : 1);
    if (node.type == u"light") {
        MoveGizmo gizmo(node.id, value, GizmoView::ofWorld(view, size));
        gizmo.standInForLight(node.name(), view.scene.camera.target);
        return gizmo;
    }
    const std::optional<GizmoView> space = viewOfNode(node.id, frame, steps, view, size);
    return space ? std::optional(MoveGizmo(node.id, value, *space)) : std::nullopt;
}

MoveGizmo::MoveGizmo(Movable target, const glm::dvec4& value, const GizmoView& view)
    : m_movable(std::move(target)), m_value(value), m_view(view),
      m_anchor(value.w == 0 ? glm::dvec3(value) : glm::dvec3(value) / value.w),
      m_reach(glm::distance(m_anchor, m_view.shifted(m_anchor, {48, 0})))
{
}

/// A light that has no place, or is out of sight, is shown part of the way from the target to it.
void MoveGizmo::standInForLight(const QString& name, const glm::dvec3& target)
{
    m_label = name;
    m_shinesOn = target;
    m_gain = m_value.w;
    const std::optional<QPointF> shown = m_view.project(m_anchor);
    if (m_value.w != 0 && shown && QRectF({}, m_view.size).contains(*shown))
        return;
    const glm::dvec3 arm = m_value.w == 0 ? m_anchor : m_anchor - target;
    const double distance =
        glm::distance(target, m_view.shifted(target, {0.3 * m_view.size.height(), 0}));
    const double shrink = glm::length(arm) > 0 ? distance / glm::length(arm) : 1;
    m_anchor = target + arm * shrink;
    m_gain = (m_value.w == 0 ? 1 : m_value.w) / shrink;
    m_reach = glm::distance(m_anchor, m_view.shifted(m_anchor, {36, 0}));
}

std::optional<QPointF> MoveGizmo::position(int grip) const
{
    glm::dvec3 point = m_anchor;
    if (grip != centre)
        point[grip] += m_reach;
    return m_view.project(point);
}

void MoveGizmo::paint(QPainter& painter) const
{
    const std::optional<QPointF> middle = position(centre);
    if (!middle)
        return;
    const QColor lamp(0xffe08a);
    if (const auto target = m_shinesOn ? m_view.project(*m_shinesOn) : std::nullopt) {
        painter.setPen(QPen(lamp, 1, Qt::DashLine));
        painter.drawLine(*middle, *target);
        painter.drawText(*middle + QPointF(8, 20), m_label);
    }
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<QPointF> tip = position(axis);
        if (!tip)
            continue;
        painter.setPen(QPen(QColor(axisColors[axis]), 2.5));
        painter.drawLine(*middle, *tip);
        painter.setPen(Qt::black);
        painter.setBrush(QColor(axisColors[axis]));
        painter.drawEllipse(*tip, 7.5, 7.5);
        painter.drawText(QRectF(*tip - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                         QChar("xyz"[axis]));
    }
    painter.setBrush(m_shinesOn ? lamp : QColor(Qt::white));
    painter.drawEllipse(*middle, 5.5, 5.5);
}

std::optional<int> MoveGizmo::gripAt(QPointF point) const
{
    for (const int grip : {centre, 0, 1, 2}) {
        if (const auto at = position(grip); at && QLineF(*at, point).length() < 10)
            return grip;
    }
    return std::nullopt;
}

void MoveGizmo::drag(EditBuilder& edit, int grip, QPointF offset) const
{
    glm::dvec3 shift(0);
    if (grip == centre) {
        shift = m_view.shifted(m_anchor, offset) - m_anchor;
    } else {
        shift[grip] = m_reach;
        shift *= m_view.along(m_anchor, shift, offset);
    }
    const double scale = std::pow(10.0, 2 - std::round(std::log10(std::abs(m_reach * m_gain))));
    glm::dvec4 value = m_value;
    for (int axis = 0; axis < 3; ++axis) {
        if (shift[axis] != 0)
            value[axis] = std::round((value[axis] + shift[axis] * m_gain) * scale) / scale + 0.0;
    }
    if (!(glm::length(value) <= limits::magnitude))
        return;
    if (const auto* light = std::get_if<int>(&m_movable)) {
        if (*light < std::ssize(edit.scene().lights))
            edit.scene().lights[*light].position = value;
    } else if (const Node* node = edit.graph().find(std::get<QString>(m_movable))) {
        const auto size = std::get<Components>(valueOf(*node, "position")).size();
        edit.setParameter(node->id, "position", Components(&value[0], &value[0] + size));
    }
}

} // namespace frisket
