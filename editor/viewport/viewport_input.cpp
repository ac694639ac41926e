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
        if (!m_moved && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
            pick(m_viewport.pixelAt(m_pressedAt));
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
    m_held = {};
    if (event.button() != Qt::LeftButton)
        return;
    const Overlay::Content& overlay = m_viewport.overlay().content();
    const Node* active = m_document.activeNode();
    for (const QRectF& pane : overlay.panes) {
        const QPointF point = m_pressedAt - pane.topLeft();
        for (const MoveGizmo& mover : overlay.movers) {
            if (const std::optional<int> grip = mover.gripAt(point))
                m_held = [mover, grip](EditBuilder& edit, QPointF offset) {
                    mover.drag(edit, *grip, offset);
                };
        }
        const bool planeMoves = overlay.plane && active && !active->input("equation");
        if (const auto grip = planeMoves ? overlay.plane->gripAt(point) : std::nullopt)
            m_held = [plane = *overlay.plane, grip, id = active->id](EditBuilder& edit,
                                                                     QPointF offset) {
                if (edit.graph().find(id))
                    edit.setParameter(id, "equation", plane.dragged(*grip, offset));
            };
    }
}

void ViewportInput::pick(std::optional<QPoint> pixel)
{
    Debugger& debugger = m_viewport.debugger();
    debugger.pick(pixel, m_viewport.pictureSize());
    // The overlay of fates is about the selected pass, which must then stay selected.
    if (!pixel || debugger.display().fates)
        return;
    QString id;
    m_viewport.inspect([&](Viewport::Tools& tools, const Shot& shot) {
        constexpr std::size_t mostEvents = 500;
        for (const Event& event :
             tools.history.trace(tools.preview, shot.assets, *pixel, mostEvents).events) {
            const bool shows = event.before.color != event.after.color &&
                               event.step <= debugger.step().value_or(event.step);
            id = shows ? shot.program.frame.id(event.geometry) : id;
        }
    });
    if (!id.isEmpty())
        debugger.showNode(id);
}

void ViewportInput::move(const QMouseEvent& event)
{
    emit hovered(m_viewport.pixelAt(event.position()));
    m_moved = m_moved || (event.position() - m_pressedAt).manhattanLength() > 3;
    if (event.buttons() == Qt::NoButton || !m_moved)
        return;
    const QPointF drag = event.position() - std::exchange(m_lastMouse, event.position());
    const Camera& camera = m_document.graph().scene.camera;
    if (m_held) {
        m_document.edit(
            tr("Move"), [&](EditBuilder& edit) { m_held(edit, event.position() - m_pressedAt); },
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
    } else if (event.key() == Qt::Key_Return) {
        pick(debugger.pixel(frame.size()).value_or(frame.center()));
    } else if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal ||
               event.key() == Qt::Key_Minus) {
        turnWheel(event.key() == Qt::Key_Minus ? -1 : 1);
    } else if (arrows.contains(event.key()) && event.modifiers() & Qt::ControlModifier) {
        m_gesture = event.isAutoRepeat() ? m_gesture : newGesture();
        const Camera& camera = m_document.graph().scene.camera;
        const QPointF drag = 16 * arrows.at(event.key());
        moveCamera(event.modifiers() & Qt::ShiftModifier
                       ? panned(camera, drag, m_viewport.panes().front().height())
                       : orbited(camera, drag));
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
