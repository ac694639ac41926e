// What differs between operating systems, but for the GL context (gl/context.h).
#pragma once

namespace frisket {

/// Whether a program started from here can open a window.
[[nodiscard]] bool hasDisplay();
/// Whether QApplication will find a platform. It aborts if not.
[[nodiscard]] bool qtCanStart();
[[nodiscard]] bool isRoot();

} // namespace frisket
