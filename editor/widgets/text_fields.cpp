#include "widgets/text_fields.h"

#include "base/numbers.h"
#include "base/tr.h"
#include "theme/theme.h"
#include "widgets/highlighter.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QVBoxLayout>

namespace frisket {
namespace {

QString listed(const Components& numbers)
{
    QStringList texts;
    std::ranges::transform(numbers, std::back_inserter(texts), exactText);
    return texts.join(", ");
}

/// Nothing if the text has anything but numbers, brackets and punctuation.
std::optional<Components> numbersIn(const QString& text)
{
    static const QRegularExpression separators(R"([\s,;()\[\]{}]+)");
    Components numbers;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || !(std::abs(numbers.back()) <= limits::magnitude))
            return std::nullopt;
    }
    return numbers;
}

class StringField : public TextField {
public:
    StringField() : TextField(4)
    {
        m_text->setFont(font());
        m_text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    }

protected:
    [[nodiscard]] QString format(const Value& value) const override
    {
        return std::get<QString>(value);
    }
    [[nodiscard]] Value parse(const QString& text) const override { return text; }
};

class NamesField : public TextField {
public:
    NamesField() : TextField(1) { m_text->setPlaceholderText(Tr::tr("A name on each line")); }

protected:
    [[nodiscard]] QString format(const Value& value) const override
    {
        return std::get<QStringList>(value).join('\n');
    }
    [[nodiscard]] Value parse(const QString& text) const override
    {
        return text.split('\n', Qt::SkipEmptyParts);
    }
};

/// A row of numbers on each line.
class TableField : public TextField {
public:
    TableField(int columns, int lines)
        : TextField(lines > 0 ? std::min(lines, 8) - 1 : 4), m_columns(columns), m_lines(lines)
    {
    }

protected:
    [[nodiscard]] QString format(const Value& value) const override
    {
        QStringList lines;
        std::ranges::transform(std::get<Rows>(value), std::back_inserter(lines), listed);
        return lines.join('\n');
    }

    [[nodiscard]] Value parse(const QString& text) const override
    {
        Rows rows;
        int number = 0;
        for (const QString& line : text.split('\n')) {
            ++number;
            const std::optional<Components> row = numbersIn(line);
            if (!row || (!row->empty() && std::ssize(*row) != m_columns))
                throw Error(Tr::tr("line %1: expected %2 numbers").arg(number).arg(m_columns));
            if (!row->empty())
                rows.push_back(*row);
        }
        if (m_lines > 0 && std::ssize(rows) != m_lines)
            throw Error(Tr::tr("expected %1 lines").arg(m_lines));
        return rows;
    }

private:
    int m_columns;
    int m_lines;
};

/// "name = value" on each line. A value is numbers, or else one of the parameter's choices.
class NamedField : public TextField {
public:
    explicit NamedField(const Parameter& parameter) : TextField(3), m_choices(parameter.choices)
    {
        m_text->setPlaceholderText(
            Tr::tr("Such as: %1")
                .arg(m_choices.empty() ? "tint = 1, 0.5, 0" : "uMatrix = projection"));
    }

protected:
    [[nodiscard]] QString format(const Value& value) const override
    {
        QStringList lines;
        if (const auto* words = std::get_if<NamedWords>(&value)) {
            for (const auto& [name, word] : *words)
                lines << name + " = " + word;
        } else {
            for (const auto& [name, numbers] : std::get<NamedNumbers>(value))
                lines << name + " = " + listed(numbers);
        }
        return lines.join('\n');
    }

    [[nodiscard]] Value parse(const QString& text) const override
    {
        NamedNumbers numbers;
        NamedWords words;
        int number = 0;
        for (const QString& line : text.split('\n')) {
            ++number;
            const QString name = line.section('=', 0, 0).trimmed();
            const QString value = line.section('=', 1).trimmed();
            if (line.trimmed().isEmpty())
                continue;
            words[name] = value;
            numbers[name] = numbersIn(value).value_or(Components());
            if (name.isEmpty() ||
                (m_choices.empty() ? numbers[name].empty() : !m_choices.contains(value)))
                throw Error(Tr::tr("line %1: expected a name, = and %2")
                                .arg(number)
                                .arg(m_choices.empty()
                                         ? Tr::tr("a number")
                                         : Tr::tr("one of %1").arg(m_choices.join(", "))));
        }
        return m_choices.empty() ? Value(numbers) : Value(words);
    }

private:
    QStringList m_choices;
};

} // namespace

TextField::TextField(int lines) : m_text(new QPlainTextEdit), m_errors(new QLabel)
{
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight((lines + 2) * m_text->fontMetrics().lineSpacing());
    m_text->installEventFilter(this);
    setFocusProxy(m_text);
    m_errors->setTextFormat(Qt::PlainText);
    m_errors->setWordWrap(true);
    m_errors->setStyleSheet("color: " + theme().error.name());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_errors);
    column->addWidget(m_text);
    m_errors->hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &TextField::commit);
    connect(m_text, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
}

void TextField::setValue(const Value& value)
{
    if (std::exchange(m_value, value) == value)
        return;
    m_text->setPlainText(format(value));
    m_pause.stop();
    m_gesture = newGesture();
    showError({});
}

void TextField::showError(const QString& message)
{
    static const QRegularExpression lineNumber(R"((\d+):)");
    const QTextBlock block =
        m_text->document()->findBlockByNumber(lineNumber.match(message).captured(1).toInt() - 1);
    QList<QTextEdit::ExtraSelection> marks;
    if (block.isValid())
        marks << errorMark(QTextCursor(block));
    m_text->setExtraSelections(marks);
    m_errors->setText(message);
    m_errors->setVisible(!message.isEmpty());
}

bool TextField::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && m_pause.isActive())
        commit();
    return Field::eventFilter(watched, event);
}

void TextField::commit()
{
    m_pause.stop();
    try {
        const Value value = parse(m_text->toPlainText());
        showError({});
        if (std::exchange(m_value, value) != value)
            emit edited(value, m_gesture);
    } catch (const Error& error) {
        showError(error.message());
    }
}

Field* makeProseField()
{
    return new StringField;
}

Field* makeNamesField()
{
    return new NamesField;
}

Field* makeTableField(int columns, int lines)
{
    return new TableField(columns, lines);
}

Field* makeNamedField(const Parameter& parameter)
{
    return new NamedField(parameter);
}

} // namespace frisket
