#pragma once

#include "graph/edit.h"

#include <array>

namespace frisket {

enum class ReadyPass { Mark, DrawAndMark, Inside, Outside };
inline constexpr std::array readyPasses{ReadyPass::Mark, ReadyPass::DrawAndMark, ReadyPass::Inside,
                                        ReadyPass::Outside};

/// Adds a pass with its chain of stencil state, and gives its id. It goes after the last step in
/// `selection`, or else last. It draws the selected geometry, or else what the pass before it
/// does, or else a new mesh. A mark takes a ref that no earlier one has, and the others test for
/// the latest mark.
QString addReadyPass(EditBuilder& edit, ReadyPass kind, const QStringList& selection);

} // namespace frisket
