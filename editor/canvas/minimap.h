#pragma once

#include <QImage>
#include <QWidget>

namespace frisket {

class Canvas;

/// The whole graph in small, with a box round what the canvas shows. Dragging in it pans.
class Minimap : public QWidget {
    Q_OBJECT
public:
    explicit Minimap(Canvas& canvas);

    /// If wanted, it shows whenever some of the graph is out of sight.
    void setWanted(bool wanted);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followGraph();
    void followView();
    [[nodiscard]] QTransform fromCanvas() const;

    Canvas& m_canvas;
    bool m_wanted = true;
    QRectF m_bounds;
    QImage m_picture; ///< Null while it is out of date.
};

} // namespace frisket
