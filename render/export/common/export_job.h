#pragma once

#include "assets/assets.h"
#include "compile/compiled_graph.h"

namespace frisket {

/// What a back end makes a project from.
struct ExportJob {
    const Graph& graph;
    const Scene& scene;
    const Frame& given;
    const CompiledGraph& compiled; ///< That frame, as the back end has rewritten it.
    Assets& assets;
    QString name; ///< For the effect's namespace, where it has one.
};

} // namespace frisket
