#pragma once

#include "canvas/loose_end.h"
#include "canvas/search_menu.h"

namespace frisket {

class Document;

/// The nodes that can be added at a point of the canvas. Given a loose end, they are those that
/// fit it, and come connected.
[[nodiscard]] std::vector<SearchMenu::Entry> addMenuEntries(Document& document, QPointF at,
                                                            const std::optional<LooseEnd>& end);

} // namespace frisket
