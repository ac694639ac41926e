#pragma once

#include <QPointF>

#include <memory>

class QPainter;

namespace frisket {

class Canvas;
struct PortRef;
struct NodeShape;
struct ShownValue;

/// What happens on the canvas from a mouse press to its release. Points are on the canvas.
class Drag {
public:
    virtual ~Drag() = default;

    /// Called once the mouse has moved far enough to mean a drag.
    virtual void move(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    /// `moved` is false for a click.
    virtual void finish(QPointF /*point*/, bool /*moved*/) {}
    virtual void cancel() {}
    virtual void paint(QPainter& /*painter*/) const {}
};

[[nodiscard]] std::unique_ptr<Drag> panDrag(Canvas& canvas, QPointF start);
[[nodiscard]] std::unique_ptr<Drag> boxDrag(Canvas& canvas, QPointF start, bool extends);
[[nodiscard]] std::unique_ptr<Drag> nodeDrag(Canvas& canvas, const QStringList& ids, QPointF start,
                                             bool extends);
/// Moves the selection, without changing it.
[[nodiscard]] std::unique_ptr<Drag> grabDrag(Canvas& canvas, QPointF start);
[[nodiscard]] std::unique_ptr<Drag> resizeDrag(Canvas& canvas, const NodeShape& node,
                                               QPointF start);
[[nodiscard]] std::unique_ptr<Drag> wireDrag(Canvas& canvas, const PortRef& port);
/// Dragging a number changes it, and a click on any value opens its editor.
[[nodiscard]] std::unique_ptr<Drag> valueDrag(Canvas& canvas, const QString& id,
                                              const ShownValue& value, QPointF start);

enum class Stroke { Cuts, Reroutes };
/// A line that acts on the wires that it crosses.
[[nodiscard]] std::unique_ptr<Drag> strokeDrag(Canvas& canvas, Stroke kind, QPointF start);

} // namespace frisket
