#pragma once

#include "model/graph.h"

namespace frisket::bench {

/// Chains of nine state nodes into a pass, in a block about as wide as the screen. Every label
/// differs and every wire is curved.
[[nodiscard]] Graph manyNodes(int count);
/// As that, but each of its passes draws a small cube, and they all reach the output.
[[nodiscard]] Graph nodesThatDraw(int count);

/// A rippled square of 2 × (side − 1)² triangles, as a model file.
[[nodiscard]] QByteArray rippleObj(int side);
[[nodiscard]] QByteArray ripplePly(int side);

} // namespace frisket::bench
