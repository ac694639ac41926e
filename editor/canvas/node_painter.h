#pragma once

#include "canvas/lettering.h"
#include "graph/node_shape.h"

#include <QHash>
#include <QImage>
#include <QSet>

namespace frisket {

/// A value on a node's face.
struct ShownValue {
    const Parameter* parameter;
    int component;
    QRectF box;
    QString node;
};

/// Paints nodes, and knows where their text falls.
class NodePainter {
public:
    [[nodiscard]] static QColor headerColor(const NodeShape& node);
    /// All of a node but its text, as shapes.
    static void paintBody(QPainter& painter, const NodeShape& node, bool selected);
    /// Like paintBody(), from a picture that all nodes of the same look share.
    void stampBody(QPainter& painter, const NodeShape& node, bool selected);
    void paintTitle(QPainter& painter, const NodeShape& node);
    /// The lines of a fold that are about `marked` nodes stand out.
    void paintText(QPainter& painter, const NodeShape& node, const QSet<QString>& marked = {});
    void paintAnnotation(QPainter& painter, const NodeShape& node, bool selected);

    [[nodiscard]] std::optional<ShownValue> valueAt(const NodeShape& node, QPointF point);
    [[nodiscard]] std::vector<ShownValue> values(const NodeShape& node);

private:
    Lettering m_lettering;
    QHash<std::size_t, QImage> m_stamps;
    std::pair<double, bool> m_stampsFor; ///< The scale, and whether the theme was light.
};

} // namespace frisket
