#pragma once

#include <functional>

class QMainWindow;
class QMenu;

namespace frisket {

class Debugger;

/// Adds the course panel, its menu, and on a first launch a pointer to it.
void addCourse(QMainWindow& window, QMenu& viewMenu, Debugger& debugger,
               const std::function<bool()>& mayDiscard);

} // namespace frisket
