#pragma once

#include "document/document.h"
#include "frame/flatten.h"
#include "viewport/gizmo_view.h"

class QPainter;

namespace frisket {

/// Three arrows that move an object or a light along an axis, and a centre that moves it across
/// the picture.
class MoveGizmo {
public:
    /// A grip is an axis, from 0 to 2, or this.
    static constexpr int centre = 3;

    /// With `ofActive` one for the active node, if it has a position of its own, and with `lights`
    /// one for each of the scene's. Points are in a picture of `size`.
    [[nodiscard]] static std::vector<MoveGizmo> of(const Document& document,
                                                   const std::vector<FlatStep>& steps,
                                                   const View& view, QSizeF size, bool lights,
                                                   bool ofActive);

    void paint(QPainter& painter) const;
    [[nodiscard]] std::optional<QPointF> position(int grip) const;
    [[nodiscard]] std::optional<int> gripAt(QPointF point) const;
    /// Makes the edit for a grip that has been dragged by `offset`.
    void drag(EditBuilder& edit, int grip, QPointF offset) const;

private:
    /// A node's id, or the index of one of the scene's lights.
    using Movable = std::variant<QString, int>;

    MoveGizmo(Movable target, const glm::dvec4& value, const GizmoView& view);
    [[nodiscard]] static std::optional<MoveGizmo> ofNode(const Node& node, const Frame& frame,
                                                         const std::vector<FlatStep>& steps,
                                                         const View& view, QSizeF size);
    void standInForLight(const QString& name, const glm::dvec3& target);

    Movable m_movable;
    glm::dvec4 m_value;
    GizmoView m_view;
    glm::dvec3 m_anchor;
    double m_reach;    ///< An arrow's length.
    double m_gain = 1; ///< How far the value moves when the anchor moves by 1.
    QString m_label;
    std::optional<glm::dvec3> m_shinesOn;
};

} // namespace frisket
