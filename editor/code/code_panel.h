#pragma once

#include "document/document.h"
#include "export/listing.h"

#include <QPlainTextEdit>

namespace frisket {

/// The effect's GL calls, live. Lines and nodes select each other.
class CodePanel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodePanel(Document& document, QWidget* parent = nullptr);

signals:
    /// The user picked a line of this node.
    void nodePicked(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void highlight();
    void pickLine();

    Document& m_document;
    Listing m_listing;
    bool m_stale = true;
    bool m_busy = false; ///< Set while the panel itself moves the cursor or the selection.
};

} // namespace frisket
