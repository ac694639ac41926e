#pragma once

#include "widgets/field.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace frisket {

/// A scrolling form whose rows read from the document and write to it.
class Form : public QScrollArea {
    Q_OBJECT

public:
    explicit Form(Document& document, QWidget* parent = nullptr);

    using Write = std::function<void(EditBuilder&, const Value&)>;

    /// Starts again with no rows.
    void clearRows();
    Field* addField(const Parameter& parameter, const std::function<Value()>& read,
                    const Write& write);
    void addText(const char* name, const QString& title, const std::function<QString()>& read,
                 const std::function<void(EditBuilder&, const QString&)>& write);
    /// A row for a node's parameter. While a wire drives it, it shows what `live` has for it.
    void addParameter(const QString& id, const Parameter& parameter, const LiveValues& live);
    /// Puts the last rows side by side.
    void joinRows(int count);
    QLabel* addParagraph(const QString& html);
    [[nodiscard]] QFormLayout& rows() const { return *m_rows; }
    void onRefresh(std::function<void()> reader) { m_readers.push_back(std::move(reader)); }
    /// Shows the document's present values.
    void refresh();

protected:
    Document& m_document;

private:
    QFormLayout* m_rows = nullptr;
    std::vector<std::function<void()>> m_readers;
};

} // namespace frisket
