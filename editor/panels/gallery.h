#pragma once

#include <QDialog>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#include "graph/effects.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace frisket {

class Executor;

/// Offers the built-in effects, each drawn afresh for its thumbnail.
class Gallery : public QDialog {
    Q_OBJECT

public:
    /// With `subjects`, which name what an effect can be applied to, it asks for one of them too.
    explicit Gallery(QWidget* parent, const QStringList& subjects = {});
    ~Gallery() override;

    [[nodiscard]] const Effect& chosen() const;
    [[nodiscard]] int subject() const;

private:
    void drawThumbnail(int row);

    void filter();
    void describe();

    QListWidget* m_list;
    QListWidget* m_groups;
    QLineEdit* m_search;
    QComboBox* m_subjects;
    QLabel* m_description;
    QPushButton* m_accept = nullptr;
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::unique_ptr<Executor> m_executor;
};

} // namespace frisket
