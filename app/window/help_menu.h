#pragma once

class QMainWindow;

namespace frisket {

class Document;

/// The manual, the keys, the active node's page, and About.
void addHelpMenu(QMainWindow& window, const Document& document);

} // namespace frisket
