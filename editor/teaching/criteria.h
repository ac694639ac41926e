#pragma once

#include "teaching/pictures.h"

namespace frisket {

/// The views and parts that suit a solution, half of the marks each. It draws nothing.
[[nodiscard]] Task defaultTask(const Graph& solution);

/// The graph's own task, with the default criteria if it has none.
[[nodiscard]] Task taskOf(const Graph& solution);

/// More hidden views, in which other mistakes may show. `take` is the solution's.
[[nodiscard]] std::vector<Viewpoint> furtherViews(const Graph& solution, const Take& take);

/// A view's name, translated if it is one of the default ones.
[[nodiscard]] QString shownName(const Viewpoint& view);

} // namespace frisket
