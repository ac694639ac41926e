#include "canvas/minimap.h"

#include "canvas/canvas.h"
#include "theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace frisket {

Minimap::Minimap(Canvas& canvas) : QWidget(&canvas), m_canvas(canvas)
{
    setAccessibleName(tr("Minimap"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedSize(150, 96);
    connect(&canvas, &Canvas::diagramChanged, this, [this](bool inPlace) {
        if (!inPlace)
            followGraph();
    });
    connect(&canvas, &Canvas::viewChanged, this, &Minimap::followView);
    onThemeChange(this, [this] { followGraph(); });
    followGraph();
}

void Minimap::setWanted(bool wanted)
{
    m_wanted = wanted;
    followView();
}

void Minimap::followGraph()
{
    m_bounds = m_canvas.diagram().bounds();
    m_picture = {};
    followView();
}

void Minimap::followView()
{
    move(6, m_canvas.height() - height() - 6);
    const bool whole =
        m_bounds.isEmpty() || m_canvas.visibleArea().adjusted(-40, -40, 40, 40).contains(m_bounds);
    const bool hasRoom = m_canvas.height() > 3.5 * height();
    setVisible(m_wanted && hasRoom && (!whole || (isVisible() && underMouse())));
    update();
}

QTransform Minimap::fromCanvas() const
{
    const double scale = std::min((width() - 12) / std::max(m_bounds.width(), 1.0),
                                  (height() - 12) / std::max(m_bounds.height(), 1.0));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_bounds.center().x(), -m_bounds.center().y());
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const QTransform toMap = fromCanvas();
    if (m_picture.isNull()) {
        m_picture = QImage(size(), QImage::Format_RGB32);
        m_picture.fill(theme().grid);
        QPainter inner(&m_picture);
        for (const NodeShape& node : m_canvas.diagram().nodes()) {
            const QRectF box = toMap.mapRect(node.rect);
            if (!node.isAnnotation())
                inner.fillRect(
                    QRect(box.topLeft().toPoint(), box.size().toSize().expandedTo({1, 1})),
                    Theme::header(*node.type));
        }
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    painter.setPen(theme().selection);
    painter.drawRect(toMap.mapRect(m_canvas.visibleArea()) & QRectF(rect()).adjusted(0, 0, -1, -1));
    painter.setPen(theme().outline);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas.lookAt(fromCanvas().inverted().map(event->position()), m_canvas.zoom());
}

} // namespace frisket
