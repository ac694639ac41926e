#pragma once

#include "debug/analyst.h"
#include "widgets/form.h"

namespace frisket {

/// Edits the active node.
class Inspector : public Form {
    Q_OBJECT

public:
    Inspector(Debugger& debugger, Analyst& analyst, QWidget* parent = nullptr);

    /// Gives the keyboard to a parameter's field, or to the first field if the name is empty.
    void focusOn(const QString& field);

signals:
    void stageWanted(const QString& stage);

private:
    void follow();
    void rebuild();
    void build(const Node& active);
    void addExposed();
    void addPageSwitch();
    void addStages(const NodeType& type);
    void addWireList(const QString& port);
    [[nodiscard]] const Node& node() const { return *m_document.graph().find(m_id); }

    Debugger& m_debugger;
    Analyst& m_analyst;
    QString m_id;
    QString m_type;
    QStringList m_chain; ///< Of a pass: the ids and types that its rows were made for.
};

} // namespace frisket
