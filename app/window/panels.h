#pragma once

class QMainWindow;
class QMenu;

namespace frisket {

class Analyst;
class Canvas;
class Debugger;

/// Docks every panel in its standard place, and lists them in `menu`.
void addPanels(QMainWindow& window, QMenu& menu, Canvas& canvas, Debugger& debugger,
               Analyst& analyst);

} // namespace frisket
