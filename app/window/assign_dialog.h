#pragma once

#include "teaching/assignment.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QPlainTextEdit;
class QTreeWidget;

namespace frisket {

class PathEdit;

/// Makes an assignment, and the students' starter, from a solution.
class AssignDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws an Error if the graph can't run.
    AssignDialog(Graph solution, QWidget* parent);

    [[nodiscard]] QString folder() const;
    [[nodiscard]] const Assigned& assigned() const { return m_assigned; }

private:
    QWidget* makeBrief();
    QWidget* makeNodes();
    QWidget* makeTypes();
    QWidget* makeCriteria();
    [[nodiscard]] QStringList checkedNodes(int column) const;
    /// Empty if all are.
    [[nodiscard]] QStringList allowedTypes() const;
    void readCriteria(Task& task) const;
    void write();

    const Graph m_solution;
    const Task m_task;
    Assigned m_assigned;
    PathEdit* m_folder;
    QPlainTextEdit* m_brief = nullptr;
    QPlainTextEdit* m_hints = nullptr;
    QCheckBox* m_fixes = nullptr;
    QTreeWidget* m_nodes = nullptr;
    QListWidget* m_types = nullptr;
    QTreeWidget* m_criteria = nullptr;
};

} // namespace frisket
