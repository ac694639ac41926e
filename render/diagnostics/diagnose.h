#pragma once

#include "diagnostics/diagnostic.h"
#include "gl/preview.h"

namespace frisket {

/// What keeps a graph from being finished. This needs no GL.
[[nodiscard]] std::vector<Diagnostic> unfinished(const Graph& graph);

/// Every finding, the gravest first. `shot` is of `graph`; its size and stencil bits don't matter.
/// Suspicions are confirmed by drawing with `preview`, in the current context.
[[nodiscard]] std::vector<Diagnostic> diagnose(const Graph& graph, const Shot& shot,
                                               Preview& preview);

} // namespace frisket
