#pragma once

#include "model/graph.h"

#include <QRectF>

namespace frisket {

/// The room that the layout gives a node and the gap after it.
inline constexpr QPointF layoutCell{176, 96};
/// What it leaves between nodes.
inline constexpr QPointF layoutGap{28, 18};

/// A place for every node. Steps run down a column on the right, each with what feeds it to its
/// left, so that the graph reads like the listing.
[[nodiscard]] std::map<QString, QPointF> arrange(const Graph& graph);

inline constexpr QSizeF leastAnnotation{64, 40};
/// Of a frame or a note, as it is shown.
[[nodiscard]] QSizeF annotationSize(const Node& node);
/// Round the corners of the nodes that have a place.
[[nodiscard]] QRectF extentOf(const Graph& graph);

/// Gives a place to each node that has none, clear of those that have.
void placeMissing(Graph& graph);

} // namespace frisket
