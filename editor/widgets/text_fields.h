#pragma once

#include "widgets/field.h"

#include <QTimer>

class QLabel;
class QPlainTextEdit;

namespace frisket {

/// Several lines of text, which take effect when the typing pauses.
class TextField : public Field {
    Q_OBJECT

public:
    void setValue(const Value& value) override;

protected:
    explicit TextField(int lines);

    [[nodiscard]] virtual QString format(const Value& value) const = 0;
    /// Throws an Error that names the line.
    [[nodiscard]] virtual Value parse(const QString& text) const = 0;
    bool eventFilter(QObject* watched, QEvent* event) override;

    QPlainTextEdit* m_text;

private:
    void commit();
    /// Shows the message above the text, and marks the line that it names as "line N:".
    void showError(const QString& message);

    QLabel* m_errors;
    QTimer m_pause;
    std::optional<Value> m_value;
    Gesture m_gesture = newGesture();
};

[[nodiscard]] Field* makeProseField();
/// A name on each line.
[[nodiscard]] Field* makeNamesField();
/// With `lines`, it takes only that many rows.
[[nodiscard]] Field* makeTableField(int columns, int lines = 0);
[[nodiscard]] Field* makeNamedField(const Parameter& parameter);

} // namespace frisket
