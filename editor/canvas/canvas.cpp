#include "canvas/canvas.h"

#include "canvas/add_menu.h"
#include "canvas/diagram_item.h"
#include "canvas/drag.h"
#include "theme/theme.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolTip>
#include <QVBoxLayout>
#include <QWheelEvent>

namespace frisket {
namespace {

constexpr double leastZoom = 0.002;
constexpr double mostZoom = 3;

QString toolTipFor(const NodeShape& node, const QList<Diagnostic>& findings)
{
    QString tip = QString("<b>%1</b> (%2)").arg(node.title.toHtmlEscaped(), node.type->name);
    for (const Diagnostic& finding : findings)
        tip += QString("<p style='color: %1'>%2</p>")
                   .arg(theme().of(finding.severity).name(), finding.message().toHtmlEscaped());
    return tip + "<p>" + node.type->help.toHtmlEscaped() + "</p><code>" + node.type->glCall +
           "</code>";
}

} // namespace

Canvas::Canvas(Document& document, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_item(new DiagramItem(m_diagram)),
      m_hint(new QLabel)
{
    setAccessibleName(tr("Node graph"));
    setScene(new QGraphicsScene(m_item->boundingRect(), this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_item);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(240, 160);
    setAcceptDrops(false); // The window takes files.

    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setWordWrap(true);
    m_hint->setStyleSheet("background: #7a2530; color: white; padding: 5px; border-radius: 4px");
    (new QVBoxLayout(this))->addWidget(m_hint, 0, Qt::AlignBottom);
    m_hint->hide();

    const auto rebuild = [this] {
        m_drag.reset();
        m_diagram.rebuild(m_document.graph());
        frame();
    };
    connect(&document, &Document::wasReset, this, rebuild);
    connect(&document, &Document::nodesChanged, this, [this](const QStringList& ids) {
        if (!m_inDragMove)
            m_drag.reset(); // What it holds may be gone.
        m_diagram.update(m_document.graph(), ids);
        m_framingAll = false;
        viewport()->update();
    });
    connect(&document, &Document::selectionChanged, this,
            [this] { m_item->setSelection(m_document.selection()); });
    connect(&document, &Document::refused, this, &Canvas::showHint);
    rebuild();
}

Canvas::~Canvas() = default;

void Canvas::lookAt(QPointF centre, double zoom)
{
    constexpr double farthest = limits::canvasExtent * 0.9;
    zoom = std::clamp(zoom, leastZoom, mostZoom);
    m_centre = {std::clamp(centre.x(), -farthest, farthest),
                std::clamp(centre.y(), -farthest, farthest)};
    m_framingAll = false;
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_centre);
    viewport()->update();
}

void Canvas::frame(const QStringList& ids)
{
    constexpr double margin = 14;
    const QRectF area = m_diagram.bounds(ids).adjusted(-margin, -margin, margin, margin);
    lookAt(area.center(), std::min({width() / area.width(), height() / area.height(), 1.15}));
    m_framingAll = ids.empty();
}

void Canvas::reveal(const QString& id)
{
    const NodeShape* node = m_diagram.find(id);
    if (node && !QRectF(toCanvas({0, 0}), toCanvas(rect().bottomRight())).contains(node->rect))
        lookAt(node->rect.center(), zoom());
}

QPointF Canvas::cursorPoint() const
{
    const QPoint inWidget = mapFromGlobal(QCursor::pos());
    return rect().contains(inWidget) ? toCanvas(inWidget) : m_centre;
}

QPoint Canvas::toGlobal(QPointF point) const
{
    return viewport()->mapToGlobal(mapFromScene(point));
}

QPointF Canvas::toCanvas(QPointF inWidget) const
{
    return viewportTransform().inverted().map(inWidget);
}

std::optional<PortRef> Canvas::portAt(QPointF point) const
{
    return m_diagram.portAt(point, std::clamp(9 / zoom(), 8.0, 14.0));
}

void Canvas::openAddMenu(QPointF point, const std::optional<LooseEnd>& end)
{
    auto* menu =
        new SearchMenu(tr("Type to find a node"), addMenuEntries(m_document, point, end), this);
    menu->popup(toGlobal(point));
}

void Canvas::showHint(const QString& text)
{
    m_hint->setText(text);
    m_hint->setVisible(!text.isEmpty());
}

std::unique_ptr<Drag> Canvas::dragFor(const QMouseEvent& event)
{
    const QPointF point = toCanvas(event.position());
    if (event.button() != Qt::LeftButton || event.modifiers() & Qt::AltModifier)
        return panDrag(*this, point);
    const bool extends = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (const std::optional<PortRef> port = portAt(point))
        return wireDrag(*this, *port);
    if (const NodeShape* node = m_diagram.nodeAt(point))
        return nodeDrag(*this, node->id, point, extends);
    return boxDrag(*this, point, extends);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag)
        return;
    showHint({});
    m_drag = dragFor(*event);
    m_dragButton = event->button();
    m_pressedAt = event->position();
    m_moved = false;
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_moved = m_moved || (event->position() - m_pressedAt).manhattanLength() > 4;
    if (!m_drag || !m_moved)
        return;
    const QScopedValueRollback guard(m_inDragMove, true);
    m_drag->move(toCanvas(event->position()), event->modifiers());
    viewport()->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != m_dragButton)
        return;
    const QPointF point = toCanvas(event->position());
    std::exchange(m_drag, nullptr)->finish(point, m_moved);
    viewport()->update();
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
    if (!m_document.selection().contains(node->id))
        m_document.select({node->id});
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : actions()) {
        if (action->property("onSelection").toBool())
            menu->addAction(action);
    }
    menu->popup(toGlobal(point));
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF point = toCanvas(event->position());
    if (event->button() == Qt::LeftButton && !m_diagram.nodeAt(point) && !portAt(point))
        openAddMenu(point);
    else
        mousePressEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const QPointF fixed = toCanvas(event->position());
    const double next =
        std::clamp(zoom() * std::pow(1.2, event->angleDelta().y() / 120.0), leastZoom, mostZoom);
    lookAt(fixed + (m_centre - fixed) * zoom() / next, next);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        event->ignore(); // QGraphicsView would scroll.
        return;
    }
    if (const std::unique_ptr<Drag> drag = std::move(m_drag))
        drag->cancel();
    showHint({});
    viewport()->update();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_framingAll)
        frame();
    else
        centerOn(m_centre);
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
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const NodeShape* node = m_diagram.nodeAt(toCanvas(help->pos()));
    QToolTip::showText(help->globalPos(),
                       node ? toolTipFor(*node, m_item->findingsOn(node->id)) : QString(), this);
    return true;
}

void Canvas::drawBackground(QPainter* painter, const QRectF& area)
{
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(area, theme().canvas);
    double pitch = 32;
    while (pitch * zoom() < 20)
        pitch *= 4;
    QList<QLineF> lines;
    for (int i = qFloor(area.left() / pitch); i * pitch <= area.right(); ++i)
        lines << QLineF(i * pitch, area.top(), i * pitch, area.bottom());
    for (int i = qFloor(area.top() / pitch); i * pitch <= area.bottom(); ++i)
        lines << QLineF(area.left(), i * pitch, area.right(), i * pitch);
    painter->setPen(QPen(theme().grid, 0));
    painter->drawLines(lines);
    painter->setRenderHint(QPainter::Antialiasing);
}

void Canvas::drawForeground(QPainter* painter, const QRectF& /*area*/)
{
    if (m_drag)
        m_drag->paint(*painter);
}

} // namespace frisket
