#pragma once

#include "base/stop.h"
#include "debug/debugger.h"
#include "publish/film.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace frisket {

class PathEdit;

/// Draws the picture again at any size, for a file, a movie or the clipboard. It starts from what
/// the debugger shows.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(Debugger& debugger, QWidget* parent);

signals:
    void published(const QString& message);

private:
    [[nodiscard]] Film film() const;
    void followMotion();
    /// Without a path, it is for the clipboard.
    void start(const QString& path);
    void setBusy(bool busy);

    Debugger& m_debugger;
    QFormLayout* m_form;
    QComboBox* m_view;
    QLineEdit* m_size;
    QCheckBox* m_smooth;
    QComboBox* m_motion;
    QSpinBox* m_frames;
    QDoubleSpinBox* m_fps;
    PathEdit* m_path;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_copy = nullptr;
    QPushButton* m_save = nullptr;
    StoppableThread m_worker; ///< Last, so that it is stopped before what it reads goes.
};

} // namespace frisket
