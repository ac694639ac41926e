#include "canvas/canvas.h"

#include "canvas/add_menu.h"
#include "canvas/diagram_item.h"
#include "canvas/drag.h"
#include "canvas/minimap.h"
#include "graph/steps.h"
#include "theme/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace frisket {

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
    viewport()->setMouseTracking(true);
    setAcceptDrops(false); // The window takes files.

    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setWordWrap(true);
    m_hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(this))->addWidget(m_hint, 0, Qt::AlignBottom);
    m_hint->hide();

    new Minimap(*this);

    const auto rebuild = [this] {
        m_drag.reset();
        m_diagram.rebuild(m_document.shown());
        emit diagramChanged();
        showOpening();
    };
    connect(&document, &Document::wasReset, this, rebuild);
    connect(&document, &Document::nodesChanged, this, &Canvas::followNodes);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_item->setSelection(m_document.selection());

        const NodeShape* active = activeShape();
        setAccessibleDescription(active ? active->title + '\n' + active->summary() : QString());
    });
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { showHint(reason); });
    onThemeChange(this, [this] { followTheme(); });
    rebuild();
}

Canvas::~Canvas() = default;

void Canvas::followNodes(const QStringList& ids, NodeChange change)
{
    const bool dragging = m_drag != nullptr; // A drag paints things of its own.
    if (!m_inDragMove)
        m_drag.reset(); // What it holds may be gone.
    std::optional<QRectF> changed;
    if (change == NodeChange::Place)
        m_diagram.move(m_document.shown(), ids);
    else if (change == NodeChange::Face)
        changed = m_diagram.reshape(m_document.shown(), ids);
    else
        m_diagram.update(m_document.shown(), ids);
    emit diagramChanged(changed.has_value());
    m_refit = {};
    showChange(dragging ? std::nullopt : changed);
}

void Canvas::showLive(const LiveValues& live)
{
    // A drag may hold on to a port.
    if (const QStringList ids = m_drag && !m_inDragMove ? QStringList() : m_diagram.setLive(live);
        !ids.empty())
        showChange(m_diagram.reshape(m_document.shown(), ids));
}

void Canvas::showChange(const std::optional<QRectF>& changed)
{
    constexpr int margin = 12; // For its ports and its badge.
    if (changed)
        viewport()->update(
            mapFromScene(changed->adjusted(-margin, -margin, margin, margin)).boundingRect());
    else
        viewport()->update();
}

/// Presentation mode enlarges the nodes, and afterwards the view is as it was.
void Canvas::followTheme()
{
    if (theme().isPresenting() && !m_afterPresenting) {
        m_afterPresenting = m_refit ? m_refit : [this, centre = m_centre, before = zoom()] {
            lookAt(centre, before);
        };
        lookAt(m_centre, zoom() * theme().scale);
    } else if (!theme().isPresenting() && m_afterPresenting) {
        std::exchange(m_afterPresenting, {})();
    }
    viewport()->update();
}

void Canvas::showOpening()
{
    frame();
    const Graph& graph = m_document.graph();
    const double least = readableZoom * theme().scale;
    if ((m_document.isBuiltIn() ? zoom() < least
                                : graph.scene.capture && zoom() < DiagramItem::detailZoom) &&
        !stepsOf(graph).empty()) {
        // It opens at its first step, with as much of the rest as fits.
        const QRectF all = m_diagram.bounds().adjusted(-8, -8, 8, 8);
        const QSizeF half = QSizeF(size()) / (2 * least);
        const double right = m_diagram.find(stepsOf(graph).front()->id)->rect.right() + 24;
        lookAt({all.width() < 2 * half.width()
                    ? all.center().x()
                    : std::max(right - half.width(), all.left() + half.width()),
                std::min(all.center().y(), all.top() + half.height())},
               least);
    }
    m_refit = [this] { showOpening(); };
}

const NodeShape* Canvas::activeShape() const
{
    const Node* active = m_document.activeNode();
    return active ? m_diagram.find(active->id) : nullptr;
}

void Canvas::lookAt(QPointF centre, double zoom)
{
    constexpr double farthest = limits::canvasExtent * 0.9;
    zoom = std::clamp(zoom, leastZoom, mostZoom);
    m_centre = {std::clamp(centre.x(), -farthest, farthest),
                std::clamp(centre.y(), -farthest, farthest)};
    m_refit = {};
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_centre);
    viewport()->update();
    emit viewChanged();
}

void Canvas::frame(const QStringList& ids)
{
    constexpr double margin = 14;
    const QRectF area = m_diagram.bounds(ids).adjusted(-margin, -margin, margin, margin);
    lookAt(area.center(),
           std::min({width() / area.width(), height() / area.height(), 1.15 * theme().scale}));
    if (ids.empty())
        m_refit = [this] { frame(); };
}

void Canvas::reveal(const QString& id)
{
    const NodeShape* node = m_diagram.find(id);
    const QRectF view = visibleArea();
    if (!node || view.contains(node->rect))
        return;
    // One that is partly in sight is nudged in, so that the user keeps their place.
    const QRectF wanted = node->rect.adjusted(-24, -24, 24, 24);
    const QRectF both = view.united(wanted);
    const QPointF nudge = 2 * (both.center() - view.center());
    lookAt(view.intersects(node->rect) ? view.center() + nudge : wanted.center(), zoom());
}

void Canvas::revealAll()
{
    const QRectF all = m_diagram.bounds();
    if (std::min(width() / all.width(), height() / all.height()) < std::min(zoom(), readableZoom))
        reveal(m_document.selection().value(0));
    else if (!visibleArea().contains(all))
        frame();
}

QRectF Canvas::visibleArea() const
{
    return {toCanvas({0, 0}), toCanvas(rect().bottomRight())};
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

std::optional<ShownValue> Canvas::valueAt(const NodeShape* node, QPointF point) const
{
    return node && zoom() >= DiagramItem::detailZoom ? m_item->nodePainter().valueAt(*node, point)
                                                     : std::nullopt;
}

const WireShape* Canvas::wireAt(QPointF point) const
{
    return m_diagram.wireAt(point, std::min(8 / zoom(), 16.0));
}

void Canvas::openAddMenu(QPointF point, Joint joint)
{
    if (const WireShape* wire = wireAt(point);
        wire && std::holds_alternative<std::monostate>(joint))
        joint = m_diagram.link(*wire);
    openMenu(tr("Type to find a node"), addMenuEntries(*this, point, joint), point);
}

void Canvas::openMenu(const QString& prompt, std::vector<SearchMenu::Entry> entries, QPointF point)
{
    auto* menu = new SearchMenu(prompt, std::move(entries), this);
    connect(this, &Canvas::diagramChanged, menu, &QWidget::close);
    menu->popup(toGlobal(point));
}

void Canvas::showHint(const QString& text, bool isRefusal)
{
    if (text == m_hint->text())
        return;
    m_hint->setStyleSheet(QString("background: %1; color: white; padding: 5px; border-radius: 4px")
                              .arg(isRefusal ? "#7a2530" : "#36486b"));
    m_hint->raise();
    m_hint->setText(text);
    m_hint->setVisible(!text.isEmpty());
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (const std::function<void()> refit = m_refit)
        refit();
    else
        centerOn(m_centre);
    emit viewChanged();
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
