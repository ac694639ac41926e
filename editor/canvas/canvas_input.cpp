#include "canvas/canvas.h"

#include "canvas/diagram_item.h"
#include "canvas/drag.h"
#include "canvas/inline_editors.h"
#include "canvas/keyboard.h"
#include "canvas/node_commands.h"
#include "canvas/placement.h"
#include "theme/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolTip>

namespace frisket {

// What the mouse and the keys start on the canvas.

std::unique_ptr<Drag> Canvas::dragFor(const QMouseEvent& event)
{
    const QPointF point = toCanvas(event.position());
    const Qt::KeyboardModifiers keys = event.modifiers();
    const bool extends = keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (event.button() == Qt::RightButton && extends)
        return strokeDrag(*this, keys & Qt::ControlModifier ? Stroke::Cuts : Stroke::Reroutes,
                          point);
    if (event.button() != Qt::LeftButton || keys & Qt::AltModifier)
        return panDrag(*this, point);
    const NodeShape* node = m_diagram.nodeAt(point);
    const std::optional<ShownValue> value = extends ? std::nullopt : valueAt(node, point);
    if (value)
        return valueDrag(*this, value->node, *value, point);
    if (const std::optional<PortRef> port = portAt(point))
        return wireDrag(*this, *port);
    if (node && node->isAnnotation() && node->grip().contains(point))
        return resizeDrag(*this, *node, point);
    if (!node)
        return boxDrag(*this, point, extends);
    const QString member = zoom() >= DiagramItem::detailZoom ? node->memberAt(point) : QString();
    return nodeDrag(*this, member.isEmpty() ? node->ids() : QStringList{member}, point, extends);
}

void Canvas::grabSelection()
{
    if (m_document.selection().empty())
        return;
    setFocus();
    m_drag = grabDrag(*this, cursorPoint());
    m_dragButton = Qt::NoButton;
    m_moved = true;
    showHint(tr("Move the mouse, and click to put it down. Esc cancels."), false);
}

void Canvas::endDrag(QPointF point, bool keep)
{
    if (isGrabbing() || !keep)
        showHint({});
    if (const std::unique_ptr<Drag> drag = std::move(m_drag); drag && keep)
        drag->finish(point, m_moved);
    else if (drag)
        drag->cancel();
    viewport()->update();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag) {
        if (isGrabbing())
            endDrag(toCanvas(event->position()), event->button() == Qt::LeftButton);
        return;
    }
    showHint({});
    m_drag = dragFor(*event);
    m_dragButton = event->button();
    m_pressedAt = event->position();
    m_moved = false;
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = toCanvas(event->position());
    if (!m_drag) {
        const NodeShape* node = m_diagram.nodeAt(point);
        if (const std::optional<ShownValue> value = valueAt(node, point))
            viewport()->setCursor(isScrubbed(*value->parameter) ? Qt::SizeHorCursor
                                                                : Qt::PointingHandCursor);
        else if (node && node->isAnnotation() && node->grip().contains(point))
            viewport()->setCursor(Qt::SizeFDiagCursor);
        else
            viewport()->setCursor(portAt(point) ? Qt::CrossCursor : Qt::ArrowCursor);
        return;
    }
    m_moved = m_moved || (event->position() - m_pressedAt).manhattanLength() > 4;
    if (!m_moved)
        return;
    const QScopedValueRollback guard(m_inDragMove, true);
    m_drag->move(point, event->modifiers());
    viewport()->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != m_dragButton)
        return;
    const QPointF point = toCanvas(event->position());
    endDrag(point, true);
    if (event->button() == Qt::RightButton && !m_moved)
        openContextMenu(point);
}

void Canvas::openContextMenu(QPointF point)
{
    const NodeShape* node = m_diagram.nodeAt(point);
    if (!node) {
        openAddMenu(point);
        return;
    }
    if (const QString member = node->memberAt(point); !member.isEmpty())
        m_document.select({member});
    else if (!m_document.selection().contains(node->id))
        m_document.select(node->ids());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : actions()) {
        if (action->property("onNode").toBool())
            menu->addAction(action);
    }
    menu->popup(toGlobal(point));
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF point = toCanvas(event->position());
    const NodeShape* node = m_diagram.nodeAt(point);
    const bool plain =
        event->button() == Qt::LeftButton && !event->modifiers() && !m_drag && !portAt(point);
    if (plain && node && !node->members.empty() && !valueAt(node, point))
        toggleFold(m_document);
    else if (plain && node && point.y() < node->rect.top() + NodeShape::headerHeight)
        editLabel(*this, node->id);
    else if (plain && node && node->form == NodeShape::Form::Note)
        editValue(*this, node->id, {&node->type->parameter("text"), 0, node->rect, node->id});
    else if (!plain || node)
        mousePressEvent(event);
    else if (const WireShape* wire = wireAt(point))
        addReroutes(m_document, {{m_diagram.link(*wire), point}});
    else
        openAddMenu(point);
}

void Canvas::follow(const Scroll& scroll)
{
    const QPointF fixed = toCanvas(scroll.at);
    const double next = std::clamp(zoom() * std::pow(1.2, scroll.notches), leastZoom, mostZoom);
    lookAt(fixed + ((m_centre - fixed) * zoom() - scroll.slide) / next, next);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, QPointF> arrows{{Qt::Key_Left, {-1, 0}},
                                               {Qt::Key_Right, {1, 0}},
                                               {Qt::Key_Up, {0, -1}},
                                               {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (key == Qt::Key_Escape)
        endDrag({}, false);
    else if (isGrabbing() && (key == Qt::Key_Return || key == Qt::Key_Enter))
        endDrag({}, true);
    else if (!m_drag && arrows.contains(key))
        pressArrow(arrows.at(key), event->modifiers());
    else
        event->ignore(); // QGraphicsView would scroll.
}

void Canvas::pressArrow(QPointF direction, Qt::KeyboardModifiers modifiers)
{
    if (modifiers & Qt::ControlModifier)
        nudgeSelection(m_document, direction * 16);
    else if (modifiers & Qt::AltModifier)
        lookAt(m_centre + direction * 120 / zoom(), zoom());
    else
        selectTowards(*this, direction, modifiers.testFlag(Qt::ShiftModifier));
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    if (isGrabbing())
        endDrag({}, true);
    QGraphicsView::focusOutEvent(event);
}

bool Canvas::event(QEvent* event)
{
    // No shortcut may change the graph under a drag.
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (const std::optional<Scroll> scroll = scrollOf(*event)) {
        follow(*scroll);
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(toCanvas(help->pos())), this);
    return true;
}

QString Canvas::toolTipAt(QPointF point) const
{
    const NodeShape* node = m_diagram.nodeAt(point);
    if (const std::optional<ShownValue> value = valueAt(node, point))
        return QString("<b>%1</b><p>%2</p>")
            .arg(value->parameter->shownName(),
                 helpText(typeOf(m_document.graph().nodes.at(value->node)), *value->parameter)
                     .toHtmlEscaped());
    if (const std::optional<PortRef> port = portAt(point))
        return tr("<b>%1</b><p>Carries %2. Drag to a port, or to empty space for what fits.</p>")
            .arg(port->port->port.shownName().toHtmlEscaped(), wireName(port->port->port.wire));
    if (!node)
        return wireAt(point) ? tr("<p>Right-click to insert a node, or double-click for a reroute. "
                                  "Ctrl+right-drag cuts.</p>")
                             : QString();
    const QString id = node->members.empty() ? node->id : node->memberAt(point);
    if (id.isEmpty())
        return tr("<p>Click a line to select that node. Double-click to unfold.</p>");
    const NodeShape own(m_document.shown(), m_document.shown().nodes.at(id));
    QString tip = QString("<b>%1</b> (%2)").arg(own.title.toHtmlEscaped(), own.type->title);
    for (const Diagnostic& finding : m_item->findingsOn(id))
        tip += QString("<p style='color: %1'>%2</p>")
                   .arg(theme().of(finding.severity).name(), finding.message().toHtmlEscaped());
    return tip + "<p>" + own.type->help.toHtmlEscaped() + "</p><code>" + glCallText(*own.type) +
           "</code>";
}

} // namespace frisket
