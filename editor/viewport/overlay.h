#pragma once

#include "analysis/buffer_views.h"
#include "viewport/framing.h"
#include "viewport/move_gizmo.h"
#include "viewport/plane_gizmo.h"
#include "viewport/shape_gizmo.h"

#include <QWidget>

namespace frisket {

/// What is drawn over the picture without being part of it.
class Overlay : public QWidget {
public:
    struct Content {
        std::vector<Framing::Pane> panes;
        std::optional<QRectF> marker; ///< The picked pixel, within a picture.
        std::optional<View> grid;
        std::optional<ShapeGizmo> shaper;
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
