#include "widgets/form.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include "graph/task.h"
#include "nodes/catalogue.h"

namespace frisket {

Form::Form(Document& document, QWidget* parent) : QScrollArea(parent), m_document(document)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void Form::clearRows()
{
    m_readers.clear();
    // The edit that leads here may come from one of the old rows, so they can't go at once.
    if (QWidget* old = takeWidget()) {
        for (QObject* child : old->findChildren<QObject*>())
            child->disconnect(this);
        old->deleteLater();
    }
    auto* page = new QWidget;
    m_rows = new QFormLayout(page);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_rows->setVerticalSpacing(4);
    setWidget(page);
}

Field* Form::addField(const Parameter& parameter, const std::function<Value()>& read,
                      const Write& write)
{
    Field* field = makeField(parameter);
    auto* label = new QLabel(parameter.shownName());
    label->setToolTip(field->toolTip());
    m_rows->addRow(label, field);
    onRefresh([field, read] { field->setValue(read()); });
    connect(field, &Field::edited, this,
            [this, write, name = parameter.shownName()](const Value& value, Gesture gesture) {
                m_document.edit(
                    tr("Change %1").arg(name), [&](EditBuilder& edit) { write(edit, value); },
                    gesture);
                refresh(); // The edit may have been refused.
            });
    return field;
}

void Form::addParameter(const QString& id, const Parameter& parameter, const LiveValues& live)
{
    const auto node = [this, id]() -> const Node& { return *m_document.graph().find(id); };
    const QString& name = parameter.name;
    Parameter described = parameter;
    described.help = helpText(typeOf(node()), parameter);
    Field* field = addField(
        described,
        [node, &parameter, &live]() -> Value {
            if (const auto own = live.find(node().id); node().input(parameter.name) &&
                                                       own != live.end() &&
                                                       own->second.contains(parameter.name)) {
                const Components& numbers = own->second.at(parameter.name);
                return numbers.size() == 1 ? Value(numbers.front()) : Value(numbers);
            }
            const auto found = node().params.find(parameter.name);
            return found == node().params.end() ? parameter.initial : found->second;
        },
        [id, name](EditBuilder& edit, const Value& value) { edit.setParameter(id, name, value); });
    auto* label = qobject_cast<QLabel*>(m_rows->labelForField(field));
    onRefresh([this, field, label, node, &parameter] {
        const bool isDriven = node().input(parameter.name) != nullptr;
        field->setEnabled(!isDriven && !isLocked(m_document.graph(), node().id));
        label->setText(isDriven ? tr("%1 (wired)").arg(parameter.shownName())
                                : parameter.shownName());
    });
}

void Form::addText(const char* name, const QString& title, const std::function<QString()>& read,
                   const std::function<void(EditBuilder&, const QString&)>& write)
{
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setAccessibleName(title);
    m_rows->addRow(title, line);
    onRefresh([line, read] {
        if (line->text() != read()) {
            line->setText(read());
            line->setCursorPosition(0);
        }
    });
    connect(line, &QLineEdit::textEdited, this,
            [this, write, name = title, gesture = newGesture()](const QString& text) {
                m_document.edit(
                    tr("Change %1").arg(name), [&](EditBuilder& edit) { write(edit, text); },
                    gesture);
            });
}

void Form::joinRows(int count)
{
    auto* line = new QHBoxLayout;
    for (const int first = m_rows->rowCount() - count; m_rows->rowCount() > first;) {
        const QFormLayout::TakeRowResult row = m_rows->takeRow(first);
        line->addItem(row.labelItem);
        line->addItem(row.fieldItem);
    }
    line->addStretch();
    m_rows->addRow(line);
}

QLabel* Form::addParagraph(const QString& html)
{
    auto* label = new QLabel(html);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    m_rows->addRow(label);
    return label;
}

void Form::refresh()
{
    for (const auto& reader : m_readers)
        reader();
}

} // namespace frisket
