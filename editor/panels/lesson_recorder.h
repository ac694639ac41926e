#pragma once

#include "debug/debugger.h"
#include "teaching/lesson.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace frisket {

class LessonText;

/// Where a teacher writes a lesson: a step's text, and the edits that answer it. Each change is
/// saved at once.
class LessonRecorder : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Edit, Reading, Question };

    /// A step's form, as it is typed.
    struct Words {
        Kind kind = Kind::Edit;
        QString text{};
        QString choices{};
        QString hints{};
        bool checksStencil = false;

        bool operator==(const Words&) const = default;
    };

    /// All that a recorder holds, for another to go on from.
    struct Draft {
        Lesson lesson;
        Graph start;
        int row = -1;
        Words words{};
    };

    LessonRecorder(Debugger& debugger, Draft draft);

    [[nodiscard]] Draft draft() const;
    /// Asks, if there is text that no step holds.
    [[nodiscard]] bool mayLeave();

private:
    void addButtons();
    void showSteps();
    void showWords(const Words& words);
    [[nodiscard]] Words words() const;
    void followKind();
    [[nodiscard]] Kind kind() const;
    /// Throws an Error if the form is not complete.
    void takeWords(LessonStep& step) const;
    void record();
    void addPicture(const QImage& image);
    /// Takes the change back if it throws an Error, or can't be saved.
    void change(const std::function<void()>& work);

    Debugger& m_debugger;
    Lesson m_lesson;
    Graph m_start; ///< What the next step starts from.
    QFormLayout* m_form;
    QLineEdit* m_title;
    QListWidget* m_steps;
    QComboBox* m_kind;
    QPlainTextEdit* m_text;
    LessonText* m_preview;
    QPlainTextEdit* m_choices;
    QPlainTextEdit* m_hints;
    QCheckBox* m_stencil;
    QLabel* m_status;
};

} // namespace frisket
