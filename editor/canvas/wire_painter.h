#pragma once

#include "canvas/wire_curve.h"

#include <QColor>

class QPainter;

namespace frisket {

/// As a true curve.
void paintWire(QPainter& painter, const WireCurve& curve, Wire wire, const QColor& color);
/// Like paintWire(), and several times faster, for an antialiased painter on a screen.
void sketchWire(QPainter& painter, const WireCurve& curve, Wire wire, const QColor& color);
/// Each kind of wire has its own shape as well as its own colour.
void paintPort(QPainter& painter, QPointF at, Wire wire);

} // namespace frisket
