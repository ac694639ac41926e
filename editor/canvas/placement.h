#pragma once

#include <QPointF>

namespace frisket {

// Commands that change where nodes are, and not what they do. Each is one undo step.

class Document;

/// Lays out every node. Frames are fitted round what they held.
void arrangeAll(Document& document);
void alignSelection(Document& document, Qt::Edge edge);
void nudgeSelection(Document& document, QPointF offset);
void frameSelection(Document& document);

} // namespace frisket
