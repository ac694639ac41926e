#pragma once

#include "model/graph.h"
#include "viewport/gizmo_view.h"

class QPainter;

namespace frisket {

/// Squares on the plane y = 0, whose side is a power of ten, and the world's axes.
void paintGroundGrid(QPainter& painter, const GizmoView& view, const Camera& camera);

} // namespace frisket
