#pragma once

#include "canvas/add_menu.h"
#include "canvas/diagram.h"
#include "canvas/loose_end.h"
#include "document/document.h"
#include "widgets/scroll.h"

#include <QGraphicsView>

class QLabel;

namespace frisket {

class DiagramItem;
class Drag;
struct ShownValue;

/// The view of the node graph. It turns mouse presses into Drags.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double leastZoom = 0.002;
    static constexpr double mostZoom = 3;
    /// At which the nodes' text is 10 pixels high.
    static constexpr double readableZoom = 10.0 / 12;

    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    /// Null if nothing is selected.
    [[nodiscard]] const NodeShape* activeShape() const;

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
    /// Frames a small graph if any of it is out of sight; in a large one, reveals the active node.
    void revealAll();
    [[nodiscard]] QRectF visibleArea() const;

    /// Where the mouse is, or the centre if it is elsewhere.
    [[nodiscard]] QPointF cursorPoint() const;
    [[nodiscard]] QPoint toGlobal(QPointF point) const;
    [[nodiscard]] std::optional<PortRef> portAt(QPointF point) const;

    /// Without a joint, a wire at that point is the joint.
    void openAddMenu(QPointF point, Joint joint = {});
    /// The menu closes if the graph changes under it.
    void openMenu(const QString& prompt, std::vector<SearchMenu::Entry> entries, QPointF point);
    /// Lets the selection follow the mouse until a click or Return.
    void grabSelection();
    [[nodiscard]] bool snaps() const { return m_snaps; }
    void setSnaps(bool on) { m_snaps = on; }
    void showLive(const LiveValues& live);
    /// Shows a line along the bottom edge until the next press. Empty hides it.
    void showHint(const QString& text, bool isRefusal = true);

signals:
    /// With `inPlace`, all shapes are where they were.
    void diagramChanged(bool inPlace = false);
    void viewChanged();
    /// The user asks for a parameter's field, or for the first if the name is empty.
    void inspectorWanted(const QString& field);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void followNodes(const QStringList& ids, NodeChange change);
    /// The whole graph, unless it is one to be read and that would make its text too small.
    void showOpening();
    void followTheme();
    void showChange(const std::optional<QRectF>& changed);
    [[nodiscard]] QPointF toCanvas(QPointF inWidget) const;
    [[nodiscard]] std::unique_ptr<Drag> dragFor(const QMouseEvent& event);
    [[nodiscard]] std::optional<ShownValue> valueAt(const NodeShape* node, QPointF point) const;
    [[nodiscard]] const WireShape* wireAt(QPointF point) const;
    [[nodiscard]] QString toolTipAt(QPointF point) const;
    [[nodiscard]] bool isGrabbing() const { return m_drag && m_dragButton == Qt::NoButton; }
    void endDrag(QPointF point, bool keep);
    void follow(const Scroll& scroll);
    void pressArrow(QPointF direction, Qt::KeyboardModifiers modifiers);
    void openContextMenu(QPointF point);

    Document& m_document;
    Diagram m_diagram;
    DiagramItem* m_item;
    QLabel* m_hint;
    QPointF m_centre;
    /// Until the user moves the view, it follows the window's size by this.
    std::function<void()> m_refit;
    std::function<void()> m_afterPresenting;
    std::unique_ptr<Drag> m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton; ///< None for a grab.
    QPointF m_pressedAt;
    bool m_moved = false;
    bool m_inDragMove = false;
    bool m_snaps = false;
};

} // namespace frisket
