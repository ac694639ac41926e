#include "viewport/viewport_input.h"

#include "viewport/navigation.h"
#include "viewport/overlay.h"
#include "viewport/viewport.h"

#include <QMouseEvent>

#include <numbers>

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
    if (const std::optional<Scroll> scroll = scrollOf(*event)) {
        follow(*scroll);
        return true;
    }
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
    for (const auto& [picture, room] : overlay.panes) {
        const QPointF point = m_pressedAt - picture.topLeft();
        if (!room.contains(m_pressedAt))
            continue;
        if (const auto grip = overlay.shaper ? overlay.shaper->gripAt(point) : std::nullopt)
            m_held = [shaper = *overlay.shaper, grip, point](EditBuilder& edit, QPointF offset) {
                shaper.drag(edit, *grip, point, point + offset);
            };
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
    debugger.pick(pixel, m_viewport.shownSize());
    // The overlay of fates is about the selected pass, which must then stay selected.
    if (!pixel || debugger.display().fates)
        return;
    Pick seen;
    m_viewport.inspect([&](Viewport::Tools& tools, const Shot& shot) {
        constexpr std::size_t mostEvents = 500;
        const QPoint picked = m_viewport.pickedPixel().value_or(QPoint());
        for (const Event& event :
             tools.history.trace(tools.preview, shot, picked, debugger.shown(), mostEvents)
                 .events) {
            const bool shows = (event.before.color != event.after.color ||
                                event.before.floats != event.after.floats) &&
                               event.step <= debugger.step().value_or(event.step);
            if (shows)
                seen = {shot.compiled.frame.id(event.geometry), event.part};
        }
    });
    if (!seen.node.isEmpty())
        debugger.pickPart(seen);
}

void ViewportInput::move(const QMouseEvent& event)
{
    emit hovered(m_viewport.pixelAt(event.position()));
    m_moved = m_moved || (event.position() - m_pressedAt).manhattanLength() > 3;
    if (event.buttons() == Qt::NoButton || !m_moved)
        return;
    const QPointF drag = event.position() - std::exchange(m_lastMouse, event.position());
    if (m_held)
        m_document.edit(
            tr("Move"), [&](EditBuilder& edit) { m_held(edit, event.position() - m_pressedAt); },
            m_gesture);
    else if (m_viewport.framing().zoom)
        m_viewport.pan(drag);
    else
        dragCamera(drag,
                   event.buttons() & Qt::RightButton || event.modifiers() & Qt::ShiftModifier);
}

void ViewportInput::follow(const Scroll& scroll)
{
    // While the picture is zoomed, nothing here moves the camera.
    if (scroll.withControl || m_viewport.framing().zoom) {
        const double factor = std::pow(std::numbers::sqrt2, scroll.notches);
        const auto [picture, room] = m_viewport.panes().front();
        const QSizeF next = picture.size() * factor * 0.99;
        const bool fits = factor < 1 && next.boundedTo(room.size()) == next;
        m_viewport.zoomTo(fits ? std::nullopt : std::optional(m_viewport.zoom() * factor),
                          scroll.at);
        m_viewport.pan(scroll.slide);
        return;
    }
    constexpr int pauseMs = 700;
    if (!m_sinceWheel.isValid() || m_sinceWheel.elapsed() > pauseMs)
        m_gesture = newGesture();
    m_sinceWheel.start();
    if (!scroll.slide.isNull())
        dragCamera(scroll.slide, scroll.withShift);
    else if (scroll.notches != 0)
        moveCamera(dollied(m_document.graph().scene.camera, scroll.notches));
}

bool ViewportInput::pressKey(const QKeyEvent& event)
{
    static const std::map<int, QPoint> arrows{{Qt::Key_Left, {-1, 0}},
                                              {Qt::Key_Right, {1, 0}},
                                              {Qt::Key_Up, {0, -1}},
                                              {Qt::Key_Down, {0, 1}}};
    const int key = event.key();
    if (key == Qt::Key_Escape)
        pick(std::nullopt);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        pick(keyboardPixel());
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        follow({.at = m_viewport.focalPoint(),
                .notches = key == Qt::Key_Minus ? -1.0 : 1.0,
                .withControl = event.modifiers().testFlag(Qt::ControlModifier)});
    else if (key == Qt::Key_Home)
        m_viewport.zoomTo(std::nullopt, {});
    else if (arrows.contains(key))
        pressArrow(arrows.at(key), event);
    else
        return false;
    return true;
}

void ViewportInput::pressArrow(QPoint direction, const QKeyEvent& event)
{
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.modifiers() & Qt::ControlModifier) {
        if (!event.isAutoRepeat())
            m_gesture = newGesture();
        if (m_viewport.framing().zoom)
            m_viewport.pan(-64 * direction);
        else
            dragCamera(16 * direction, shift);
        return;
    }
    const QSize size = m_viewport.shownSize();
    if (const QPoint next = keyboardPixel() + (shift ? 10 : 1) * direction;
        QRect({}, size).contains(next))
        m_viewport.debugger().pick(next, size);
}

QPoint ViewportInput::keyboardPixel() const
{
    const QSize size = m_viewport.shownSize();
    return m_viewport.debugger().pixel(size).value_or(QRect({}, size).center());
}

void ViewportInput::dragCamera(QPointF drag, bool pans)
{
    const Camera& camera = m_document.graph().scene.camera;
    moveCamera(pans ? panned(camera, drag, m_viewport.panes().front().picture.height())
                    : orbited(camera, drag));
}

void ViewportInput::moveCamera(const Camera& camera)
{
    if (!cameraFault(camera))
        m_document.edit(
            tr("Move the camera"), [&](EditBuilder& edit) { edit.scene().camera = camera; },
            m_gesture);
}

} // namespace frisket
