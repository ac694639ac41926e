#pragma once

class QMainWindow;

namespace frisket {

/// Of commands that the window's menus have, found by their objects' names.
void fillToolBar(QMainWindow& window);

} // namespace frisket
