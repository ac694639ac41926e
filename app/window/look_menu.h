#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace frisket {

class Debugger;

/// The settings' key for the language's code. It is empty for the system's.
inline constexpr const char* languageKey = "language";

/// Adds the picture's tools and switches, and the choices of theme and language. `relabel` is
/// called once another language is in the settings.
void addLookActions(QMenu& menu, Debugger& debugger, const std::function<void()>& relabel);

} // namespace frisket
