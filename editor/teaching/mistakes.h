// An assignment's test of its own marking.
#pragma once

#include "model/graph.h"

namespace frisket {

struct Mistake {
    QString name;
    Graph graph;
};

/// The solution with each of the mistakes that students make, one at a time.
[[nodiscard]] std::vector<Mistake> typicalMistakes(const Graph& solution);

/// The solution's task, with hidden views added until each mistake shows that any would. It draws,
/// in the current context. Throws an Error.
[[nodiscard]] Task withTellingViews(const Graph& solution);

} // namespace frisket
