// Panning and selecting.
#include "canvas/canvas.h"
#include "canvas/drag.h"
#include "theme/theme.h"

#include <QPainter>

namespace frisket {
namespace {

class PanDrag : public Drag {
public:
    PanDrag(Canvas& canvas, QPointF start) : m_canvas(canvas), m_grip(start) {}

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override
    {
        m_canvas.lookAt(m_canvas.centre() + m_grip - point, m_canvas.zoom());
    }

private:
    Canvas& m_canvas;
    QPointF m_grip;
};

class BoxDrag : public Drag {
public:
    BoxDrag(Canvas& canvas, QPointF start, bool extends)
        : m_canvas(canvas), m_start(start),
          m_kept(extends ? canvas.document().selection() : QStringList())
    {
    }

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override
    {
        m_box = QRectF(m_start, point).normalized();
    }

    void finish(QPointF /*point*/, bool /*moved*/) override
    {
        m_canvas.document().select(m_kept + m_canvas.diagram().nodesIn(m_box));
    }

    void paint(QPainter& painter) const override
    {
        QColor fill = theme().note;
        fill.setAlpha(30);
        painter.setPen(QPen(theme().note, 0));
        painter.setBrush(fill);
        painter.drawRect(m_box);
    }

private:
    Canvas& m_canvas;
    QPointF m_start;
    QStringList m_kept;
    QRectF m_box;
};

} // namespace

std::unique_ptr<Drag> panDrag(Canvas& canvas, QPointF start)
{
    return std::make_unique<PanDrag>(canvas, start);
}

std::unique_ptr<Drag> boxDrag(Canvas& canvas, QPointF start, bool extends)
{
    return std::make_unique<BoxDrag>(canvas, start, extends);
}

} // namespace frisket
