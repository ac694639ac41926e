#pragma once

class QMainWindow;
class QMenu;

namespace frisket {

class Canvas;

/// The settings' key for the language's code. It is empty for the system's.
inline constexpr const char* languageKey = "language";

/// Adds the choices of theme, presentation mode and language.
void addLookActions(QMainWindow& window, QMenu& menu, Canvas& canvas);

} // namespace frisket
