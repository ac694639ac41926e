#pragma once

class QMainWindow;
class QMenu;

namespace frisket {

class Analyst;
class Canvas;
class Debugger;

/// Makes a dock for every panel, and lists them in `menu`. Layouts gives them their places.
void addPanels(QMainWindow& window, QMenu& menu, Canvas& canvas, Debugger& debugger,
               Analyst& analyst);

/// Moves the keyboard from the canvas through the open panels, bringing each up, and back.
void focusNextPanel(QMainWindow& window);

} // namespace frisket
