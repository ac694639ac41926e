#include "widgets/field.h"

#include "base/tr.h"
#include "widgets/text_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>
#include <QWheelEvent>

namespace frisket {
namespace {

class SwitchField : public Field {
public:
    SwitchField()
    {
        makeRow()->addWidget(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { emit edited(on, 0); });
    }

    void setValue(const Value& value) override { m_box->setChecked(std::get<bool>(value)); }

private:
    QCheckBox* m_box = new QCheckBox;
};

/// Lets the wheel scroll the inspector instead of changing whatever passes under it.
class QuietComboBox : public QComboBox {
public:
    QuietComboBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(20);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceField : public Field {
public:
    explicit ChoiceField(const Parameter& parameter)
    {
        if (!parameter.follows.isEmpty())
            m_box->addItem(Tr::tr("as %1").arg(parameter.follows), QString(""));
        for (const QString& choice : parameter.choices)
            m_box->addItem(choice, choice);
        makeRow()->addWidget(m_box);
        connect(m_box, &QComboBox::activated, this,
                [this] { emit edited(m_box->currentData().toString(), 0); });
    }

    void setValue(const Value& value) override
    {
        m_box->setCurrentIndex(m_box->findData(std::get<QString>(value)));
    }

private:
    QComboBox* m_box = new QuietComboBox;
};

class FlagsField : public Field {
public:
    explicit FlagsField(const Parameter& parameter) : m_choices(parameter.choices)
    {
        constexpr int columns = 3;
        auto* grid = new QGridLayout;
        makeRow()->addLayout(grid);
        for (const QString& choice : m_choices) {
            const auto place = static_cast<int>(m_boxes.size());
            m_boxes << new QCheckBox(
                parameter.choiceTitles.value(place, choice).replace('&', "&&"));
            grid->addWidget(m_boxes.back(), place / columns, place % columns);
            connect(m_boxes.back(), &QCheckBox::clicked, this,
                    [this] { emit edited(checked(), 0); });
        }
    }

    void setValue(const Value& value) override
    {
        for (int i = 0; i < m_boxes.size(); ++i)
            m_boxes[i]->setChecked(std::get<QStringList>(value).contains(m_choices[i]));
    }

private:
    [[nodiscard]] QStringList checked() const
    {
        QStringList names;
        for (int i = 0; i < m_boxes.size(); ++i) {
            if (m_boxes[i]->isChecked())
                names << m_choices[i];
        }
        return names;
    }

    QStringList m_choices;
    QList<QCheckBox*> m_boxes;
};

class PathField : public Field {
public:
    explicit PathField(const Parameter& parameter)
    {
        m_box->addItem(Tr::tr("none"), QString(""));
        for (const QString& name : parameter.choices)
            m_box->addItem(name, name);
        auto* browse = new QToolButton;
        browse->setText(Tr::tr("File…"));
        QHBoxLayout* row = makeRow();
        row->addWidget(m_box, 1);
        row->addWidget(browse);
        connect(m_box, &QComboBox::activated, this,
                [this] { emit edited(m_box->currentData().toString(), 0); });
        connect(browse, &QToolButton::clicked, this, [this] {
            if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
                emit edited(path, 0);
        });
    }

    void setValue(const Value& value) override
    {
        const auto& path = std::get<QString>(value);
        if (m_box->findData(path) < 0)
            m_box->addItem(QFileInfo(path).fileName(), path);
        m_box->setCurrentIndex(m_box->findData(path));
    }

private:
    QComboBox* m_box = new QuietComboBox;
};

class NameField : public Field {
public:
    NameField()
    {
        makeRow()->addWidget(m_line);
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (m_line->isModified())
                emit edited(m_line->text().trimmed(), 0);
        });
    }

    void setValue(const Value& value) override { m_line->setText(std::get<QString>(value)); }

private:
    QLineEdit* m_line = new QLineEdit;
};

/// A menu for each item of the list, and one more for adding to it.
class ListField : public Field {
public:
    explicit ListField(const Parameter& parameter)
    {
        QHBoxLayout* row = makeRow();
        for (int i = 0; i < parameter.columns; ++i) {
            m_boxes << new QuietComboBox;
            m_boxes.back()->addItems(QStringList{Tr::tr("none")} + parameter.choices);
            m_boxes.back()->setAccessibleName(QString::number(i));
            row->addWidget(m_boxes.back());
            connect(m_boxes.back(), &QComboBox::activated, this, [this] {
                const QStringList names = chosen();
                setValue(names);
                emit edited(names, 0);
            });
        }
    }

    void setValue(const Value& value) override
    {
        const auto& names = std::get<QStringList>(value);
        for (int i = 0; i < m_boxes.size(); ++i) {
            m_boxes[i]->setCurrentIndex(i < names.size() ? m_boxes[i]->findText(names[i]) : 0);
            m_boxes[i]->setEnabled(i <= names.size());
        }
    }

private:
    [[nodiscard]] QStringList chosen() const
    {
        QStringList names;
        for (const QComboBox* box : m_boxes) {
            if (box->currentIndex() > 0)
                names << box->currentText();
        }
        return names;
    }

    QList<QComboBox*> m_boxes;
};

Field* newField(const Parameter& parameter)
{
    switch (parameter.kind) {
    case Parameter::Kind::Switch:
        return new SwitchField;
    case Parameter::Kind::Choice:
        return new ChoiceField(parameter);
    case Parameter::Kind::Flags:
        return new FlagsField(parameter);
    case Parameter::Kind::Path:
        return new PathField(parameter);
    case Parameter::Kind::Name:
        return new NameField;
    case Parameter::Kind::List:
        return new ListField(parameter);
    case Parameter::Kind::NamedNumbers:
    case Parameter::Kind::NamedWords:
        return makeNamedField(parameter);
    case Parameter::Kind::Code:
    case Parameter::Kind::Text:
        return makeProseField();
    case Parameter::Kind::Names:
        return makeNamesField();
    case Parameter::Kind::Table:
        return makeTableField(parameter.columns);
    case Parameter::Kind::Mask:
        return makeMaskField(parameter);
    default:
        return makeNumbersField(parameter);
    }
}

} // namespace

QHBoxLayout* Field::makeRow()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    return row;
}

QComboBox* makeComboBox()
{
    return new QuietComboBox;
}

void setChoices(QComboBox& box, const QStringList& items, int current)
{
    QStringList present;
    for (int i = 0; i < box.count(); ++i)
        present << box.itemText(i);
    if (present != items) {
        box.clear();
        box.addItems(items);
    }
    box.setCurrentIndex(current);
}

Field* makeField(const Parameter& parameter)
{
    Field* field = newField(parameter);
    field->setObjectName(parameter.name);
    field->setToolTip("<p>" + parameter.help.toHtmlEscaped() + "</p>");
    for (QWidget* control : field->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        control->setAccessibleName(
            (parameter.shownName() + ' ' + control->accessibleName()).trimmed());
        control->setAccessibleDescription(parameter.help);
    }
    return field;
}

} // namespace frisket
