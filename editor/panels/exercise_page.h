#pragma once

#include "debug/debugger.h"
#include "teaching/tutor.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QPushButton;

namespace frisket {

/// One step of a lesson, or an assignment: what to do, its goal, its hints and its check.
class ExercisePage : public QWidget {
    Q_OBJECT

public:
    /// Without a step, it shows the task of the document's graph.
    /// With `pictures`, the step's text is Markdown.
    ExercisePage(Debugger& debugger, const QString& title, std::optional<LessonStep> step,
                 const std::optional<Files>& pictures = {});

signals:
    void solved();
    void answeredWrongly();
    void answerShown();

private:
    void addQuestion(QBoxLayout& column);
    void addChoices(QBoxLayout& column, const Question& question, int across,
                    const QString& whenWrong);
    void check(bool quietly);
    void showPicture();
    void showHint();
    void updateHintButton();
    void say(const QString& text, bool isGood);
    /// False if it threw an Error, which is shown.
    bool withTutor(const std::function<void(Tutor&)>& work);

    Debugger& m_debugger;
    std::optional<LessonStep> m_step;
    QStringList m_hints;
    int m_hintsShown = 0;
    Judgement m_judgement;
    QLabel* m_picture;
    QCheckBox* m_difference;
    QLabel* m_verdict;
    QLabel* m_hintText;
    QPushButton* m_hint;
};

} // namespace frisket
