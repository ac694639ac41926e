#pragma once

#include <QPointF>

namespace frisket {

// What the mouse does on the canvas, done by keys.

class Canvas;

/// Selects the nearest node that lies in a direction from the active one.
void selectTowards(Canvas& canvas, QPointF direction, bool extends);
void openFinder(Canvas& canvas);

// These are about the active node.
void openConnectMenu(Canvas& canvas);
void openDisconnectMenu(Canvas& canvas);
/// Opens the add menu on its first input.
void openInsertMenu(Canvas& canvas);

} // namespace frisket
