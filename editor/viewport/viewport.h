#pragma once

#include "document/document.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>

class QLabel;

namespace frisket {

class Preview;

/// Runs the document's graph. Moving the camera here edits the document's camera, so the export
/// draws what is seen.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Document& document, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Must be called before the QApplication is made.
    static void prepareApplication();
    /// Whether this system can make the context that a Viewport needs.
    [[nodiscard]] static bool isSupported();

protected:
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void release();
    void moveCamera(const Camera& camera);

    Document& m_document;
    std::unique_ptr<Preview> m_preview;
    QLabel* m_message;
    bool m_continues = false;
    QPointF m_lastMouse;
    Gesture m_gesture = 0;
    QElapsedTimer m_sinceWheel;
};

} // namespace frisket
