#pragma once

#include "diagnostics/diagnostic.h"
#include "inspector/form.h"

namespace frisket {

/// Edits the active node.
class Inspector : public Form {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    /// Shows the active node's shader errors by their lines.
    void showFindings(const std::vector<Diagnostic>& findings);

private:
    void follow();
    void build(const Node& active);
    void addParameter(const Parameter& parameter);
    void showShaderErrors();
    void addWireList(const QString& port);
    [[nodiscard]] const Node& node() const { return *m_document.graph().find(m_id); }

    QString m_id;
    QString m_type;
    std::map<QString, QString> m_shaderErrors;
};

} // namespace frisket
