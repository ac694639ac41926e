#include "window/assign_dialog.h"

#include "graph/task.h"
#include "nodes/catalogue.h"
#include "teaching/assignment.h"
#include "teaching/criteria.h"
#include "teaching/styles.h"
#include "window/dialogs.h"
#include "window/path_edit.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace frisket {
namespace {

// Of the table of nodes.
constexpr int keptColumn = 2;
constexpr int lockedColumn = 3;
constexpr int exactColumn = 4;
// Of the table of criteria.
constexpr int weightColumn = 1;
constexpr int hiddenColumn = 2;

Qt::CheckState checked(bool on)
{
    return on ? Qt::Checked : Qt::Unchecked;
}

QTreeWidget* makeTable(const QStringList& heads)
{
    auto* table = new QTreeWidget;
    table->setHeaderLabels(heads);
    table->setRootIsDecorated(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

} // namespace

AssignDialog::AssignDialog(Graph solution, QWidget* parent)
    : QDialog(parent), m_solution(std::move(solution)), m_task(taskOf(m_solution)),
      m_folder(new PathEdit("folder", tr("Folder"), QDir::home().filePath("assignment")))
{
    setWindowTitle(tr("Make an Assignment"));
    auto* tabs = new QTabWidget;
    tabs->addTab(makeBrief(), tr("Brief"));
    tabs->addTab(makeNodes(), tr("Starter"));
    tabs->addTab(makeTypes(), tr("Permitted nodes"));
    tabs->addTab(makeCriteria(), tr("Criteria"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tabs);
    form->addRow(tr("Folder"), m_folder);
    form->addRow(buttons);
    resize(760, 480);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { attempt(this, tr("Can't make the assignment"), [this] { write(); }); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString AssignDialog::folder() const
{
    return m_folder->path();
}

QWidget* AssignDialog::makeBrief()
{
    m_brief = new QPlainTextEdit(m_task.brief);
    m_hints = new QPlainTextEdit(m_task.hints.join('\n'));
    m_fixes = new QCheckBox(tr("Offer automatic fixes"));
    m_fixes->setChecked(m_task.offersFixes);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    for (const auto& [title, text] : {std::pair{tr("What the students are to do."), m_brief},
                                      {tr("Hints, one on each line."), m_hints}}) {
        text->setTabChangesFocus(true);
        form->addRow(title, text);
    }
    form->addRow(m_fixes);
    return page;
}

QWidget* AssignDialog::makeNodes()
{
    m_nodes = makeTable({tr("Node"), tr("Type"), tr("In the starter"), tr("Locked"),
                         tr("Its colour or width counts")});
    const QStringList scenery = keptOf(m_solution);
    for (const auto& [id, node] : m_solution.nodes) {
        auto* row = new QTreeWidgetItem(m_nodes, {node.name(), typeOf(node).title});
        row->setData(0, Qt::UserRole, id);
        row->setCheckState(keptColumn, checked(scenery.contains(id)));
        row->setCheckState(lockedColumn, checked(m_task.locked.contains(id)));
        row->setCheckState(exactColumn,
                           checked(m_task.exact.contains(id) || m_task.exact.contains(allNodes)));
    }
    m_nodes->sortItems(0, Qt::AscendingOrder);
    return m_nodes;
}

QWidget* AssignDialog::makeTypes()
{
    m_types = new QListWidget;
    m_types->setWrapping(true);
    for (const NodeType& type : catalogue())
        (new QListWidgetItem(type.title, m_types))
            ->setCheckState(checked(permits(m_task, type.name)));
    return m_types;
}

QWidget* AssignDialog::makeCriteria()
{
    m_criteria = makeTable({tr("Criterion"), tr("Weight"), tr("Hidden")});
    const auto addRow = [this](const QString& name, double weight) {
        auto* row = new QTreeWidgetItem(m_criteria, {name});
        auto* box = new QDoubleSpinBox;
        box->setRange(0, 999'999);
        box->setValue(weight);
        box->setAccessibleName(name);
        m_criteria->setItemWidget(row, weightColumn, box);
        return row;
    };
    for (const Viewpoint& view : m_task.views)
        addRow(shownName(view), view.weight)->setCheckState(hiddenColumn, checked(view.hidden));
    for (const TaskPart& part : m_task.parts)
        addRow(m_solution.find(part.pass) ? m_solution.find(part.pass)->name() : part.pass,
               part.weight);
    return m_criteria;
}

QStringList AssignDialog::checkedNodes(int column) const
{
    QStringList ids;
    for (int i = 0; i < m_nodes->topLevelItemCount(); ++i) {
        const QTreeWidgetItem& row = *m_nodes->topLevelItem(i);
        if (row.checkState(column) == Qt::Checked)
            ids << row.data(0, Qt::UserRole).toString();
    }
    return ids;
}

QStringList AssignDialog::allowedTypes() const
{
    QStringList names;
    for (int i = 0; i < m_types->count(); ++i) {
        if (m_types->item(i)->checkState() == Qt::Checked || catalogue()[i].role == Role::Output)
            names << catalogue()[i].name;
    }
    return names.size() == m_types->count() ? QStringList() : names;
}

void AssignDialog::readCriteria(Task& task) const
{
    const auto weightIn = [this](QTreeWidgetItem* row) {
        return qobject_cast<QDoubleSpinBox*>(m_criteria->itemWidget(row, weightColumn))->value();
    };
    int next = 0;
    for (Viewpoint& view : task.views) {
        QTreeWidgetItem* row = m_criteria->topLevelItem(next++);
        view.hidden = row->checkState(hiddenColumn) == Qt::Checked;
        view.weight = weightIn(row);
    }
    for (TaskPart& part : task.parts)
        part.weight = weightIn(m_criteria->topLevelItem(next++));
}

void AssignDialog::write()
{
    const QStringList kept = checkedNodes(keptColumn);
    Task task = m_task;
    task.brief = m_brief->toPlainText().trimmed();
    task.hints = m_hints->toPlainText().split('\n', Qt::SkipEmptyParts);
    task.offersFixes = m_fixes->isChecked();
    task.locked = checkedNodes(lockedColumn);
    task.locked.removeIf([&](const QString& id) { return !kept.contains(id); });
    task.exact = checkedNodes(exactColumn);
    task.allowed = allowedTypes();
    readCriteria(task);
    if (!mayReplace(this, existingAssignment(folder())))
        return;
    m_assigned = writeAssignment(m_solution, starterFrom(m_solution, kept), task, {folder()});
    accept();
}

} // namespace frisket
