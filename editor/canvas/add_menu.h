#pragma once

#include "canvas/loose_end.h"
#include "canvas/search_menu.h"
#include "graph/ready_passes.h"

#include <variant>

namespace frisket {

class Canvas;

/// What a new node is to be joined to: nothing, the loose end of a wire, or the middle of one.
using Joint = std::variant<std::monostate, LooseEnd, Link>;

/// What can be added at a point of the canvas. At a loose end that is only what fits it. On a wire,
/// what fits comes first and goes into the wire.
[[nodiscard]] std::vector<SearchMenu::Entry> addMenuEntries(Canvas& canvas, QPointF at,
                                                            const Joint& joint);

/// A ready pass's entry in a menu.
[[nodiscard]] SearchMenu::Entry readyPassEntry(Canvas& canvas, ReadyPass kind);

} // namespace frisket
