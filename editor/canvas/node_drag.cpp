#include "canvas/drag.h"

#include "canvas/canvas.h"
#include "canvas/wire_painter.h"
#include "graph/layout.h"
#include "graph/splice.h"
#include "theme/theme.h"

#include <QPainter>

namespace frisket {

namespace {

constexpr double snapPitch = 16;

/// Ctrl does the opposite of the menu's switch.
QPointF snapped(const Canvas& canvas, QPointF point, Qt::KeyboardModifiers modifiers)
{
    const double pitch = canvas.snaps() != modifiers.testFlag(Qt::ControlModifier) ? snapPitch : 1;
    return QPointF((point / pitch).toPoint()) * pitch;
}

/// Moves the selection and what its frames hold. A lone node that is let go on a wire joins it.
class MoveDrag : public Drag {
public:
    MoveDrag(Canvas& canvas, QPointF start)
        : m_canvas(canvas), m_document(canvas.document()), m_start(start)
    {
    }

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override
    {
        if (m_origins.empty())
            pickUp();
        const QPointF lead = m_origins.at(m_document.selection().back());
        const QPointF offset = snapped(m_canvas, lead + point - m_start, modifiers) - lead;
        m_document.edit(
            Canvas::tr("Move"),
            [&](EditBuilder& edit) {
                for (const auto& [id, origin] : m_origins)
                    edit.node(id).at = origin + offset;
            },
            m_gesture);
        m_target =
            m_origins.size() == 1 && !modifiers.testFlag(Qt::AltModifier) ? wireBeneath() : nullptr;
    }

    void finish(QPointF /*point*/, bool /*moved*/) override
    {
        if (!m_target)
            return;
        const Link link = m_canvas.diagram().link(*m_target);
        const QString id = m_origins.begin()->first;
        m_document.edit(
            Canvas::tr("Insert"),
            [&](EditBuilder& edit) {
                splice(edit, link, id);
                makeRoom(edit, link, id, m_canvas.diagram().find(id)->rect);
            },
            m_gesture);
    }

    void cancel() override { m_document.cancel(m_gesture); }

    void paint(QPainter& painter) const override
    {
        if (m_target)
            paintWire(painter, m_canvas.diagram().curve(*m_target), Wire::Order, theme().selection);
    }

protected:
    Canvas& m_canvas;
    Document& m_document;

private:
    void pickUp()
    {
        const Diagram& diagram = m_canvas.diagram();
        for (const QString& id : m_document.selection()) {
            const NodeShape& node = *diagram.find(id);
            for (const QString& each :
                 node.ids() + (node.form == NodeShape::Form::Frame ? diagram.contentsOf(node)
                                                                   : QStringList()))
                m_origins[each] = m_document.graph().nodes.at(each).at.value();
        }
        m_feedsNothing = std::ranges::none_of(diagram.wires(), [&](const WireShape& wire) {
            return diagram.from(wire).node->id == m_origins.begin()->first;
        });
    }

    [[nodiscard]] const WireShape* wireBeneath() const
    {
        if (!m_feedsNothing)
            return nullptr;
        const Diagram& diagram = m_canvas.diagram();
        const Graph& graph = m_document.graph();
        const Node& node = *graph.find(m_origins.begin()->first);
        const QRectF rect = diagram.find(node.id)->rect;
        return diagram.wireAt(
            rect.center(), std::max(rect.height() / 2, 20.0) + 8, [&](const WireShape& wire) {
                const Link link = diagram.link(wire);
                const std::optional<QString> input =
                    passageThrough(graph, node, diagram.kind(wire));
                return input && !node.input(*input) && link.node != node.id &&
                       !wireRefusal(graph, {node.id}, *graph.find(link.node), link.port);
            });
    }

    QPointF m_start;
    std::map<QString, QPointF> m_origins;
    bool m_feedsNothing = false;
    const WireShape* m_target = nullptr;
    Gesture m_gesture = newGesture();
};

/// A move that starts by pressing on a node or a fold, which selects it.
class NodeDrag : public MoveDrag {
public:
    NodeDrag(Canvas& canvas, const QStringList& ids, QPointF start, bool extends)
        : MoveDrag(canvas, start), m_ids(ids), m_extends(extends),
          m_wasSelected(m_document.selection().contains(ids.back()))
    {
        m_document.select(extends || m_wasSelected ? others() + ids : ids);
    }

    void finish(QPointF point, bool moved) override
    {
        MoveDrag::finish(point, moved);
        if (!moved && m_wasSelected)
            m_document.select(m_extends ? others() : m_ids);
    }

private:
    [[nodiscard]] QStringList others() const
    {
        QStringList ids = m_document.selection();
        ids.removeIf([&](const QString& id) { return m_ids.contains(id); });
        return ids;
    }

    QStringList m_ids;
    bool m_extends;
    bool m_wasSelected;
};

class ResizeDrag : public Drag {
public:
    ResizeDrag(Canvas& canvas, const NodeShape& node, QPointF start)
        : m_canvas(canvas), m_id(node.id), m_rect(node.rect), m_start(start)
    {
        canvas.document().select({m_id});
    }

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override
    {
        const QPointF size =
            snapped(m_canvas, m_rect.bottomRight() + point - m_start, modifiers) - m_rect.topLeft();
        m_canvas.document().edit(
            Canvas::tr("Resize"),
            [&](EditBuilder& edit) {
                edit.setParameter(m_id, "size",
                                  Components{std::max(size.x(), leastAnnotation.width()),
                                             std::max(size.y(), leastAnnotation.height())});
            },
            m_gesture);
    }

    void cancel() override { m_canvas.document().cancel(m_gesture); }

private:
    Canvas& m_canvas;
    QString m_id;
    QRectF m_rect;
    QPointF m_start;
    Gesture m_gesture = newGesture();
};

} // namespace

std::unique_ptr<Drag> nodeDrag(Canvas& canvas, const QStringList& ids, QPointF start, bool extends)
{
    return std::make_unique<NodeDrag>(canvas, ids, start, extends);
}

std::unique_ptr<Drag> grabDrag(Canvas& canvas, QPointF start)
{
    return std::make_unique<MoveDrag>(canvas, start);
}

std::unique_ptr<Drag> resizeDrag(Canvas& canvas, const NodeShape& node, QPointF start)
{
    return std::make_unique<ResizeDrag>(canvas, node, start);
}

} // namespace frisket
