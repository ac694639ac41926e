#pragma once

#include "canvas/diagram.h"
#include "canvas/loose_end.h"
#include "document/document.h"

#include <QGraphicsView>

class QLabel;

namespace frisket {

class DiagramItem;
class Drag;

/// The view of the node graph. It turns mouse presses into Drags.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Diagram& diagram() const { return m_diagram; }
    [[nodiscard]] DiagramItem& item() const { return *m_item; }

    [[nodiscard]] double zoom() const { return transform().m11(); }
    [[nodiscard]] QPointF centre() const { return m_centre; }
    void lookAt(QPointF centre, double zoom);
    /// Fits these nodes in the view; all of them if there are none.
    void frame(const QStringList& ids = {});
    /// Pans to a node if it is out of sight.
    void reveal(const QString& id);

    /// Where the mouse is, or the centre if it is elsewhere.
    [[nodiscard]] QPointF cursorPoint() const;
    [[nodiscard]] QPoint toGlobal(QPointF point) const;
    [[nodiscard]] std::optional<PortRef> portAt(QPointF point) const;

    void openAddMenu(QPointF point, const std::optional<LooseEnd>& end = {});
    /// Shows a line along the bottom edge until the next press. Empty hides it.
    void showHint(const QString& text);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    [[nodiscard]] QPointF toCanvas(QPointF inWidget) const;
    [[nodiscard]] std::unique_ptr<Drag> dragFor(const QMouseEvent& event);
    void openContextMenu(QPointF point);

    Document& m_document;
    Diagram m_diagram;
    DiagramItem* m_item;
    QLabel* m_hint;
    QPointF m_centre;
    bool m_framingAll = true; ///< Until the user moves the view, it follows the window's size.
    std::unique_ptr<Drag> m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_pressedAt;
    bool m_moved = false;
    bool m_inDragMove = false;
};

} // namespace frisket
