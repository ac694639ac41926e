#include "canvas/drag.h"

#include "canvas/canvas.h"
#include "canvas/inline_editors.h"
#include "widgets/number_edit.h"

namespace frisket {

namespace {

class ValueDrag : public Drag {
public:
    ValueDrag(Canvas& canvas, const QString& id, const ShownValue& value, QPointF start)
        : m_canvas(canvas), m_id(id), m_value(value), m_start(start)
    {
        // Only a number has a use for the drag. Any other value is a handle for its node.
        if (isScrubbed(*value.parameter)) {
            m_number = numberOf(*canvas.document().graph().find(id), value);
            canvas.document().select({id});
        } else {
            m_move = nodeDrag(canvas, {id}, start, false);
        }
    }

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override
    {
        if (m_move) {
            m_move->move(point, modifiers);
            return;
        }
        const Parameter& parameter = *m_value.parameter;
        const double pixels = (point.x() - m_start.x()) * m_canvas.zoom();
        const double number =
            scrubbed(m_number, pixels, parameter.step, parameter.kind == Parameter::Kind::Integer);
        m_canvas.document().edit(
            Canvas::tr("Change %1").arg(parameter.shownName()),
            [&](EditBuilder& edit) { setNumber(edit, m_id, m_value, number); }, m_gesture);
    }

    void finish(QPointF point, bool moved) override
    {
        if (m_move)
            m_move->finish(point, moved);
        if (!moved)
            editValue(m_canvas, m_id, m_value);
    }

    void cancel() override
    {
        if (m_move)
            m_move->cancel();
        m_canvas.document().cancel(m_gesture);
    }

    void paint(QPainter& painter) const override
    {
        if (m_move)
            m_move->paint(painter);
    }

private:
    Canvas& m_canvas;
    QString m_id;
    ShownValue m_value;
    QPointF m_start;
    double m_number = 0;
    std::unique_ptr<Drag> m_move;
    Gesture m_gesture = newGesture();
};

} // namespace

std::unique_ptr<Drag> valueDrag(Canvas& canvas, const QString& id, const ShownValue& value,
                                QPointF start)
{
    return std::make_unique<ValueDrag>(canvas, id, value, start);
}

} // namespace frisket
