// What the canvas's menus and keys do to the selection. Each is one undo step.
#pragma once

#include "graph/ready_passes.h"
#include "graph/wiring.h"

#include <QPointF>

namespace frisket {

class Document;

void selectAll(Document& document);
void toggleMute(Document& document);
void toggleCollapse(Document& document);
void toggleFold(Document& document);
/// Unfolds every fold or, if there is none, folds every chain.
void toggleAllFolds(Document& document);
void deleteSelection(Document& document);
/// Deletes, and joins each wire that went through the deleted nodes.
void dissolveSelection(Document& document);
void groupSelection(Document& document);
void duplicateSelection(Document& document);
/// Puts the nodes and the wires among them on the clipboard, as the text of a .frisket file.
void copySelection(const Document& document);
/// Takes nodes, or whole GLSL stages.
void paste(Document& document, QPointF at);
void insertReadyPass(Document& document, ReadyPass kind);
/// As moveStep(), but refused if it would make a cycle.
void reorderStep(Document& document, const QString& step, const QString& before);

/// A wire, and a point on it.
struct Crossing {
    Link link;
    QPointF at;
};
/// Wires from one output share a reroute.
void addReroutes(Document& document, const std::vector<Crossing>& crossings);

} // namespace frisket
