// What the canvas's menus and keys do to the selection. Each is one undo step.
#pragma once

#include <QPointF>

namespace frisket {

class Document;

void selectAll(Document& document);
void toggleMute(Document& document);
void deleteSelection(Document& document);
/// Deletes, and joins each wire that went through the deleted nodes.
void dissolveSelection(Document& document);
void groupSelection(Document& document);
void duplicateSelection(Document& document);
/// Puts the nodes and the wires among them on the clipboard, as the text of a .frisket file.
void copySelection(const Document& document);
void paste(Document& document, QPointF at);
void arrangeAll(Document& document);

} // namespace frisket
