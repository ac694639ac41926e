#include "viewport/viewport.h"

#include "gl/preview.h"
#include "viewport/navigation.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QVBoxLayout>

namespace frisket {

Viewport::Viewport(Document& document, QWidget* parent)
    : QOpenGLWidget(parent), m_document(document), m_message(new QLabel)
{
    setAccessibleName(tr("Picture"));
    setMinimumSize(160, 120);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setStyleSheet("background: #7a2530; color: white; padding: 5px");
    (new QVBoxLayout(this))->addWidget(m_message, 0, Qt::AlignTop);
    m_message->hide();
    connect(&document, &Document::sceneChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::programChanged, this, [this] {
        m_continues = false;
        update();
    });
}

Viewport::~Viewport()
{
    release();
}

void Viewport::prepareApplication()
{
    // Without sharing, floating the dock would destroy the context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

bool Viewport::isSupported()
{
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    return shared && shared->isValid() && !shared->isOpenGLES() &&
           shared->format().version() >= qMakePair(3, 3);
}

void Viewport::initializeGL()
{
    m_preview = std::make_unique<Preview>();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::release);
}

void Viewport::release()
{
    if (!m_preview)
        return;
    makeCurrent();
    m_preview.reset();
    doneCurrent();
    context()->disconnect(this);
}

void Viewport::paintGL()
{
    QString message = m_document.fault() ? m_document.fault()->message() : QString();
    try {
        const View view{m_document.graph().scene, size() * devicePixelRatio()};
        m_preview->draw({*m_document.program(), m_document.assets(), view},
                        std::exchange(m_continues, true));
        m_preview->present(defaultFramebufferObject());
    } catch (const std::exception& error) {
        message = error.what();
    }
    m_message->setText(message);
    m_message->setVisible(!message.isEmpty());
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_lastMouse = event->position();
    m_gesture = newGesture();
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF drag = event->position() - std::exchange(m_lastMouse, event->position());
    const Camera& camera = m_document.graph().scene.camera;
    if (event->buttons() & Qt::RightButton || event->modifiers() & Qt::ShiftModifier)
        moveCamera(panned(camera, drag, height()));
    else
        moveCamera(orbited(camera, drag));
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    constexpr int pauseMs = 700;
    if (!m_sinceWheel.isValid() || m_sinceWheel.elapsed() > pauseMs)
        m_gesture = newGesture();
    m_sinceWheel.start();
    moveCamera(dollied(m_document.graph().scene.camera, event->angleDelta().y() / 120.0));
}

void Viewport::moveCamera(const Camera& camera)
{
    if (!cameraFault(camera))
        m_document.edit(
            tr("Move the camera"), [&](EditBuilder& edit) { edit.scene().camera = camera; },
            m_gesture);
}

} // namespace frisket
