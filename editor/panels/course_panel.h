#pragma once

#include "panels/lesson_recorder.h"

class QPushButton;
class QScrollArea;

namespace frisket {

/// The list of lessons and puzzles, the step that the user is at, or the graph's assignment.
class CoursePanel : public QWidget {
    Q_OBJECT

public:
    /// `mayDiscard` asks whether the document's graph may be replaced.
    CoursePanel(Debugger& debugger, std::function<bool()> mayDiscard, QWidget* parent = nullptr);

    /// Goes to its first step that is not done. A teacher's own joins the list. Throws an Error.
    void start(const QString& path);

    /// Their list, unless a lesson is being taken or written.
    void showLessons();
    /// Starts to write a lesson from the document's graph, or goes on with the one that is there.
    /// Throws an Error.
    void record(const QString& path);
    /// Writes what the user has done of each lesson. Throws an Error.
    static void handInProgress(const QString& path);

    /// Asks, if a lesson is being written and has text that would be lost.
    [[nodiscard]] bool mayLeave();

    struct Place {
        QString lesson; ///< The path of the one being taken, if any.
        int step = 0;
        std::optional<LessonRecorder::Draft> draft;
    };
    [[nodiscard]] Place place() const;
    /// Shows what another panel showed, and leaves the document as it is.
    void resume(const Place& place);

signals:
    /// It has something new to show.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Null unless a lesson is being written.
    [[nodiscard]] LessonRecorder* recorder() const;
    void showRecorder(const LessonRecorder::Draft& draft);
    void followDocument();
    void showList();
    void showStep(int index);
    void showExercise();
    void showPage(QWidget* page);

    Debugger& m_debugger;
    std::function<bool()> m_mayDiscard;
    QScrollArea* m_page;
    QPushButton* m_list;
    QPushButton* m_back;
    QPushButton* m_next;
    std::optional<Lesson> m_lesson;
    QString m_recorded; ///< The path of the lesson last written.
    int m_step = 0;
    bool m_loading = false; ///< Set while the panel itself resets the document.
};

} // namespace frisket
