#pragma once

#include "base/stop.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace frisket {

class PathEdit;
struct Marks;

/// Marks a folder of submissions, and shows each as it is done.
class GradeDialog : public QDialog {
    Q_OBJECT

public:
    /// The program that marks: this one, unless the window is part of another.
    static inline QString program;

    GradeDialog(const QString& assignment, QWidget* parent);

private:
    void start();
    void finish(const QString& status, bool isDone);
    void add(const QString& file, const Marks& marks, int done, int total);

    PathEdit* m_assignment;
    PathEdit* m_folder;
    PathEdit* m_gradebook;
    QLineEdit* m_column;
    PathEdit* m_output;
    QProgressBar* m_progress;
    QTreeWidget* m_table;
    QLabel* m_status;
    QPushButton* m_start;
    QPushButton* m_report;
    StoppableThread m_worker; ///< Last, so that it is stopped before what it reads goes.
};

} // namespace frisket
