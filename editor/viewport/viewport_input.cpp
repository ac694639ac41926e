#include "viewport/viewport_input.h"

#include "viewport/navigation.h"
#include "viewport/overlay.h"
#include "viewport/viewport.h"

#include <QMouseEvent>

namespace frisket {

ViewportInput::ViewportInput(Viewport& viewport)
    : QObject(&viewport), m_viewport(viewport), m_document(viewport.debugger().document())
{
    viewport.setMouseTracking(true);
    viewport.setFocusPolicy(Qt::StrongFocus);
    viewport.installEventFilter(this);
}

bool ViewportInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        if (!m_moved && !m_held && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
            m_viewport.debugger().pick(m_viewport.pixelAt(m_pressedAt), m_viewport.pictureSize());
        return true;
    case QEvent::Wheel:
        turnWheel(static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
        return true;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        emit hovered(std::nullopt);
        return false;
    default:
        return false;
    }
}

void ViewportInput::press(const QMouseEvent& event)
{
    m_pressedAt = m_lastMouse = event.position();
    m_moved = false;
    m_gesture = newGesture();
    m_held.reset();
    const Overlay::Content& overlay = m_viewport.overlay().content();
    if (!overlay.plane || event.button() != Qt::LeftButton ||
        m_document.activeNode()->input("equation"))
        return;
    for (const QRectF& pane : overlay.panes) {
        if (const auto grip = overlay.plane->gripAt(m_pressedAt - pane.topLeft()))
            m_held.emplace(*overlay.plane, *grip);
    }
}

void ViewportInput::move(const QMouseEvent& event)
{
    emit hovered(m_viewport.pixelAt(event.position()));
    m_moved = m_moved || (event.position() - m_pressedAt).manhattanLength() > 3;
    if (event.buttons() == Qt::NoButton || !m_moved)
        return;
    const QPointF drag = event.position() - std::exchange(m_lastMouse, event.position());
    const Camera& camera = m_document.graph().scene.camera;
    if (const Node* node = m_document.activeNode(); m_held && node && node->type == "clipPlane") {
        const Components equation =
            m_held->first.dragged(m_held->second, event.position() - m_pressedAt);
        m_document.edit(
            tr("Move the plane"),
            [&](EditBuilder& edit) { edit.setParameter(node->id, "equation", equation); },
            m_gesture);
    } else if (event.buttons() & Qt::RightButton || event.modifiers() & Qt::ShiftModifier) {
        moveCamera(panned(camera, drag, m_viewport.panes().front().height()));
    } else {
        moveCamera(orbited(camera, drag));
    }
}

void ViewportInput::turnWheel(double notches)
{
    constexpr int pauseMs = 700;
    if (!m_sinceWheel.isValid() || m_sinceWheel.elapsed() > pauseMs)
        m_gesture = newGesture();
    m_sinceWheel.start();
    moveCamera(dollied(m_document.graph().scene.camera, notches));
}

bool ViewportInput::pressKey(const QKeyEvent& event)
{
    static const std::map<int, QPoint> arrows{{Qt::Key_Left, {-1, 0}},
                                              {Qt::Key_Right, {1, 0}},
                                              {Qt::Key_Up, {0, -1}},
                                              {Qt::Key_Down, {0, 1}}};
    Debugger& debugger = m_viewport.debugger();
    const QRect frame({}, m_viewport.pictureSize());
    if (event.key() == Qt::Key_Escape) {
        debugger.pick(std::nullopt, frame.size());
    } else if (arrows.contains(event.key())) {
        const int stride = event.modifiers() & Qt::ShiftModifier ? 10 : 1;
        const QPoint next =
            debugger.pixel(frame.size()).value_or(frame.center()) + stride * arrows.at(event.key());
        if (frame.contains(next))
            debugger.pick(next, frame.size());
    } else {
        return false;
    }
    return true;
}

void ViewportInput::moveCamera(const Camera& camera)
{
    if (!cameraFault(camera))
        m_document.edit(
            tr("Move the camera"), [&](EditBuilder& edit) { edit.scene().camera = camera; },
            m_gesture);
}

} // namespace frisket
