// Drawing a graph from one of an assignment's views.
#pragma once

#include "analysis/layers.h"
#include "gl/preview.h"

#include <QImage>

namespace frisket {

inline constexpr QSize gradedSize{400, 300};

/// A graph as one view has it.
struct Take {
    std::shared_ptr<const CompiledGraph> compiled;
    View view;
    std::vector<FlatStep> steps;
    std::vector<Layer> layers;

    /// `whole` is the graph's. Only a view that moves an object compiles another. Throws an Error.
    Take(const Graph& graph, std::shared_ptr<const CompiledGraph> whole, const Viewpoint& from,
         Assets& assets);

    [[nodiscard]] Shot shot(Assets& assets) const { return {*compiled, assets, view}; }
};

/// Draws these steps in place of the take's own. The frame before is from elsewhere, so that a
/// missing clear shows. Throws an Error.
QImage shoot(Preview& preview, Assets& assets, const Take& take, std::vector<FlatStep> steps);

} // namespace frisket
