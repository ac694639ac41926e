#pragma once

class QMenu;

namespace frisket {

class Canvas;

/// Makes the canvas's commands and lists them in the window's menus. Their keys work while the
/// canvas has the focus.
void addCanvasActions(Canvas& canvas, QMenu& edit, QMenu& node, QMenu& view);

} // namespace frisket
