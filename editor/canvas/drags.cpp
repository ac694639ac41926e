// Panning, selecting and moving.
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

class NodeDrag : public Drag {
public:
    NodeDrag(Canvas& canvas, const QString& id, QPointF start, bool extends)
        : m_document(canvas.document()), m_id(id), m_start(start), m_extends(extends),
          m_wasSelected(m_document.selection().contains(id))
    {
        m_document.select(extends || m_wasSelected ? others() << id : QStringList{id});
        for (const QString& each : m_document.selection())
            m_origins[each] = m_document.graph().find(each)->at.value();
    }

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override
    {
        const QPointF offset = (point - m_start).toPoint();
        m_document.edit(
            Canvas::tr("Move"),
            [&](EditBuilder& edit) {
                for (const auto& [id, origin] : m_origins)
                    edit.node(id).at = origin + offset;
            },
            m_gesture);
    }

    void finish(QPointF /*point*/, bool moved) override
    {
        if (!moved && m_wasSelected)
            m_document.select(m_extends ? others() : QStringList{m_id});
    }

    void cancel() override { m_document.cancel(m_gesture); }

private:
    [[nodiscard]] QStringList others() const
    {
        QStringList ids = m_document.selection();
        ids.removeAll(m_id);
        return ids;
    }

    Document& m_document;
    QString m_id;
    QPointF m_start;
    bool m_extends;
    bool m_wasSelected;
    std::map<QString, QPointF> m_origins;
    Gesture m_gesture = newGesture();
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

std::unique_ptr<Drag> nodeDrag(Canvas& canvas, const QString& id, QPointF start, bool extends)
{
    return std::make_unique<NodeDrag>(canvas, id, start, extends);
}

} // namespace frisket
