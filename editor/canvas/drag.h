#pragma once

#include <QPointF>

#include <memory>

class QPainter;

namespace frisket {

class Canvas;
struct PortRef;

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
[[nodiscard]] std::unique_ptr<Drag> nodeDrag(Canvas& canvas, const QString& id, QPointF start,
                                             bool extends);
[[nodiscard]] std::unique_ptr<Drag> wireDrag(Canvas& canvas, const PortRef& port);

} // namespace frisket
