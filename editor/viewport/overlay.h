#pragma once

#include "analysis/buffer_views.h"
#include "viewport/move_gizmo.h"
#include "viewport/plane_gizmo.h"

#include <QWidget>

namespace frisket {

/// What is drawn over the picture without being part of it.
class Overlay : public QWidget {
public:
    struct Content {
        std::vector<QRectF> panes;
        std::optional<QPointF> marker; ///< Within a pane.
        std::optional<PlaneGizmo> plane;
        std::vector<MoveGizmo> movers;
        std::vector<LegendEntry> legend;
        QString caption;
        QString fault;
    };

    explicit Overlay(QWidget* parent);

    [[nodiscard]] const Content& content() const { return m_content; }
    void setContent(Content content);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLegend(QPainter& painter) const;

    Content m_content;
};

} // namespace frisket
