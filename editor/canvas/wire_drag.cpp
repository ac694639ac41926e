#include "canvas/canvas.h"
#include "canvas/diagram_item.h"
#include "canvas/drag.h"
#include "canvas/wire_painter.h"
#include "graph/wiring.h"
#include "theme/theme.h"

#include <QMenu>
#include <QPainter>

namespace frisket {
namespace {

/// What letting go would do.
struct Landing {
    std::vector<Link> links; ///< To choose from.
    QString refusal;
    QPointF end;
};

class WireDrag : public Drag {
public:
    WireDrag(Canvas& canvas, PortRef port) : m_canvas(canvas), m_document(canvas.document())
    {
        // Pulling at an input takes the end of its wire, the last one if it has several.
        const Diagram& diagram = canvas.diagram();
        const WireShape* lifted = nullptr;
        for (const WireShape& wire : diagram.wires()) {
            if (diagram.to(wire).port == port.port)
                lifted = &wire;
        }
        if (lifted) {
            m_lifted = {port.port->node, port.port->port.name, lifted->index};
            port = diagram.from(*lifted);
            canvas.item().hideWire(lifted);
        }
        m_end = LooseEnd::at(*port.port);
        m_anchor = port.position();
        m_landing.end = lifted ? diagram.to(*lifted).position() : m_anchor;
    }

    ~WireDrag() override { m_canvas.item().hideWire(nullptr); }

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override
    {
        m_landing = landingAt(point);
        m_canvas.showHint(m_landing.refusal);
    }

    void finish(QPointF point, bool moved) override
    {
        if (!moved)
            return;
        if (!m_landing.refusal.isEmpty())
            emit m_document.refused(m_landing.refusal);
        else if (m_landing.links.size() > 1)
            chooseLink(point);
        else if (m_landing.links.size() == 1)
            land(m_landing.links.front());
        else if (m_lifted)
            land(std::nullopt);
        else if (!m_canvas.diagram().find(m_end.node)->covers(point))
            m_canvas.openAddMenu(point, m_end);
    }

    void paint(QPainter& painter) const override
    {
        const QColor color = m_landing.refusal.isEmpty() ? Theme::wire(m_end.wire) : theme().error;
        paintWire(painter,
                  m_end.atOutput ? WireCurve(m_anchor, m_landing.end, m_end.wire)
                                 : WireCurve(m_landing.end, m_anchor, m_end.wire),
                  m_end.wire, color);
        paintPort(painter, m_landing.end, m_end.wire);
    }

private:
    struct Lifted {
        QString node;
        QString port;
        int index;
    };

    [[nodiscard]] Landing landingAt(QPointF point) const
    {
        const Graph& graph = m_document.graph();
        const std::optional<PortRef> port = m_canvas.portAt(point);
        // A collapsed node's ports lie on each other.
        const bool onCollapsed = port && port->node->collapsed;
        const NodeShape* node = onCollapsed ? port->node : m_canvas.diagram().nodeAt(point);
        Landing landing{{}, {}, point};
        if (port && !onCollapsed && port->port->isOutput != m_end.atOutput) {
            const PortShape& shape = *port->port;
            landing.links = {
                m_end.to(shape.node, shape.isOutput ? shape.sourcePort : shape.port.name)};
            landing.end = port->position();
        } else if (node && !node->isAnnotation() && node->id != m_end.node) {
            landing.links = m_end.linksTo(graph, *graph.find(node->id));
            if (landing.links.empty())
                landing.refusal =
                    (m_end.atOutput ? Canvas::tr("Can't connect: no input of \"%1\" takes %2.")
                                    : Canvas::tr("Can't connect: \"%1\" doesn't give %2."))
                        .arg(node->title, wireName(m_end.wire));
        }
        if (!landing.links.empty())
            landing.refusal = refusalOf(graph, landing.links.front());
        return landing;
    }

    /// The name of the port at the link's loose end.
    [[nodiscard]] QString portName(const Link& link) const
    {
        const Graph& graph = m_document.graph();
        if (m_end.atOutput)
            return findInput(graph, *graph.find(link.node), link.port)->shownName();
        return outputPorts(graph, *graph.find(link.source.node))[outputIndex(graph, link.source)]
            .name;
    }

    void chooseLink(QPointF point) const
    {
        QMenu menu(&m_canvas);
        for (const Link& link : m_landing.links)
            QObject::connect(menu.addAction(portName(link)), &QAction::triggered,
                             [&] { land(link); });
        menu.exec(m_canvas.toGlobal(point));
    }

    void land(const std::optional<Link>& link) const
    {
        m_document.edit(link ? Canvas::tr("Connect") : Canvas::tr("Disconnect"),
                        [&](EditBuilder& edit) {
                            if (m_lifted)
                                edit.disconnect(m_lifted->node, m_lifted->port, m_lifted->index);
                            if (link)
                                edit.connect(link->source, link->node, link->port);
                        });
    }

    Canvas& m_canvas;
    Document& m_document;
    LooseEnd m_end;
    QPointF m_anchor;
    std::optional<Lifted> m_lifted;
    Landing m_landing;
};

} // namespace

std::unique_ptr<Drag> wireDrag(Canvas& canvas, const PortRef& port)
{
    return std::make_unique<WireDrag>(canvas, port);
}

} // namespace frisket
