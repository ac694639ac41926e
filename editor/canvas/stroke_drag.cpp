#include "canvas/drag.h"

#include "canvas/canvas.h"
#include "canvas/node_commands.h"
#include "theme/theme.h"

#include <QPainter>

namespace frisket {

namespace {

class StrokeDrag : public Drag {
public:
    StrokeDrag(Canvas& canvas, Stroke kind, QPointF start)
        : m_canvas(canvas), m_kind(kind), m_line{start}
    {
    }

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override { m_line << point; }

    void finish(QPointF /*point*/, bool /*moved*/) override
    {
        const Diagram& diagram = m_canvas.diagram();
        std::vector<Crossing> crossings;
        for (const WireShape& wire : diagram.wires()) {
            const auto curve =
                diagram.curveNear(wire, m_line.boundingRect().adjusted(-1, -1, 1, 1));
            if (const std::optional<QPointF> at = curve ? curve->crossing(m_line) : std::nullopt)
                crossings.push_back({diagram.link(wire), *at});
        }
        if (m_kind == Stroke::Reroutes) {
            addReroutes(m_canvas.document(), crossings);
            return;
        }
        m_canvas.document().edit(Canvas::tr("Cut wires"), [&](EditBuilder& edit) {
            for (const Crossing& crossing : crossings)
                edit.disconnect(crossing.link);
        });
    }

    void paint(QPainter& painter) const override
    {
        painter.setPen(QPen(m_kind == Stroke::Cuts ? theme().error : theme().note,
                            2 / m_canvas.zoom(), Qt::DashLine));
        painter.drawPolyline(m_line);
    }

private:
    Canvas& m_canvas;
    Stroke m_kind;
    QPolygonF m_line;
};

} // namespace

std::unique_ptr<Drag> strokeDrag(Canvas& canvas, Stroke kind, QPointF start)
{
    return std::make_unique<StrokeDrag>(canvas, kind, start);
}

} // namespace frisket
