#pragma once

#include "inspector/form.h"

namespace frisket {

/// Edits the active node.
class Inspector : public Form {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

private:
    void follow();
    void build(const Node& active);
    void addParameter(const Parameter& parameter);
    void addWireList(const QString& port);
    [[nodiscard]] const Node& node() const { return *m_document.graph().find(m_id); }

    QString m_id;
    QString m_type;
};

} // namespace frisket
