#pragma once

#include "graph/effects.h"

namespace frisket {

class Document;

/// A geometry node, or one part of a Model node.
struct Pick {
    QString node;
    QString part{};

    bool operator==(const Pick&) const = default;
};

/// The geometry that a selection stands for: the active node, or what it draws. Empty if none.
[[nodiscard]] QString selectedGeometry(const Document& document);

/// As one edit. An effect that is a whole frame takes the place of the graph's steps, and the
/// subject is fitted to it. The subject is then selected.
void putEffect(Document& document, const Effect& effect, const Pick& subject);

/// Adds a node for a part, where its model is drawn, and selects it.
void addPartNode(Document& document, const Pick& subject);

} // namespace frisket
