#include "debug/debugger.h"

#include "gl/render_targets.h"

#include <QtMath>

namespace frisket {

bool Display::showsStencil() const
{
    return shows(BufferView::Stencil) || shows(BufferView::StencilOverColor);
}

Debugger::Debugger(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::wasReset, this, [this] {
        m_step.reset();
        pick({}, {});
        setTime(0);
        Display display = m_display;
        display.source.reset();
        display.levels = {};
        setDisplay(display);
    });
    connect(&document, &Document::compiledChanged, this, [this] {
        if (m_document.keptItsSteps() && !m_steps.empty())
            emit stepChanged();
        else
            listSteps();
    });
    connect(&document, &Document::selectionChanged, this, &Debugger::followSelection);
    connect(this, &Debugger::stepChanged, this, &Debugger::followWires);
    listSteps();
}

View Debugger::view(QSize size) const
{
    return {m_document.graph().scene, size, m_time};
}

std::vector<FlatStep> Debugger::flatSteps() const
{
    try {
        return flatten(m_document.compiled()->frame, view(m_pictureSize));
    } catch (const Error&) {
        return {}; // The viewport and the problems panel show it.
    }
}

std::optional<Error> Debugger::fault() const
{
    try {
        requireRoom(m_document.compiled()->frame, view(m_pictureSize));
    } catch (const Error& error) {
        return error;
    }
    return m_document.fault();
}

void Debugger::setPictureSize(QSize size)
{
    if (size != std::exchange(m_pictureSize, size))
        emit pictureSizeChanged();
}

void Debugger::setTime(double seconds)
{
    if (seconds == std::exchange(m_time, seconds))
        return;
    listSteps(); // The time may drive a repeat's count.
    emit timeChanged();
}

void Debugger::listSteps()
{
    const QString current = m_step ? m_steps[*m_step].id : QString();
    const Frame& frame = m_document.compiled()->frame;
    std::vector<StepName> steps;
    m_step.reset();
    for (const FlatStep& flat : flatSteps()) {
        if (flat.id == current)
            m_step = steps.size();
        QString title = frame.nodes[flat.step->node].name;
        for (const int round : flat.rounds)
            title += QString(" [%1]").arg(round);
        steps.push_back({flat.id, frame.id(flat.step->node), title, flat.target,
                         flat.target == theWindow
                             ? tr("window")
                             : frame.nodes[frame.framebuffers[flat.target].node].name,
                         flat.step->node, flat.rounds});
    }
    if (steps != m_steps) {
        m_steps = std::move(steps);
        emit stepsChanged();
    }
    emit stepChanged();
}

void Debugger::goTo(std::optional<int> step)
{
    if (step == std::exchange(m_step, step))
        return;
    if (step)
        showNode(m_steps[*step].node);
    emit stepChanged();
}

std::optional<int> Debugger::selectedStep() const
{
    const Node* active = m_document.activeNode();
    if (!active || (m_step && m_steps[*m_step].node == active->id))
        return m_step;
    const auto found = std::ranges::find(m_steps, active->id, &StepName::node);
    return found == m_steps.end() ? m_step : std::optional<int>(found - m_steps.begin());
}

std::optional<int> Debugger::focus() const
{
    if (m_steps.empty())
        return std::nullopt;
    return selectedStep().value_or(m_steps.size() - 1);
}

void Debugger::followWires()
{
    const Frame& frame = m_document.compiled()->frame;
    LiveValues now;
    if (const std::optional<int> step = frame.driven.empty() ? std::nullopt : selectedStep())
        now = liveValues(frame, view(m_pictureSize), m_steps[*step].ref, m_steps[*step].rounds);
    else if (!frame.driven.empty())
        now = liveValues(frame, view(m_pictureSize));
    if (now != std::exchange(m_live, now))
        emit liveChanged();
}

void Debugger::pickPart(const Pick& part)
{
    showNode(part.node);
    if (part != std::exchange(m_part, part))
        emit partChanged();
}

void Debugger::followSelection()
{
    if (m_part.node != m_document.activeId() && !std::exchange(m_part, {}).part.isEmpty())
        emit partChanged();
    // Selecting a pass to edit it leaves a whole picture whole.
    if (m_step)
        m_step = selectedStep();
    emit stepChanged();
}

std::optional<QPoint> Debugger::pixel(QSize size) const
{
    if (!m_pixel)
        return std::nullopt;
    const QPointF at = *m_pixel * size.height() + QPointF(size.width(), size.height()) / 2;
    const QPoint point(qFloor(at.x()), qFloor(at.y()));
    return QRect({}, size).contains(point) ? std::optional(point) : std::nullopt;
}

void Debugger::pick(std::optional<QPoint> pixel, QSize size)
{
    m_pixel.reset();
    if (pixel)
        m_pixel = (*pixel + QPointF(1 - size.width(), 1 - size.height()) / 2) / size.height();
    emit pixelChanged();
}

void Debugger::setDisplay(const Display& display)
{
    if (display != std::exchange(m_display, display))
        emit displayChanged();
}

Attachment Debugger::shown() const
{
    const Frame& frame = m_document.compiled()->frame;
    if (m_display.source && m_display.source->isEmpty())
        return {};
    if (const auto chosen =
            m_display.source ? frame.findAttachment(*m_display.source) : std::nullopt)
        return *chosen;
    const std::optional<int> step = m_display.fates && !m_step ? focus() : m_step;
    const FramebufferRef target = step ? m_steps[*step].target : theWindow;
    // Those who hear of a new graph before the debugger does still find the old steps here.
    if (target == theWindow || target >= std::ssize(frame.framebuffers))
        return {};
    return {target, frame.framebuffers[target].format.colors.empty() ? depthAttachment : 0};
}

void Debugger::showNode(const QString& id)
{
    m_document.select({id});
    emit nodeWanted(id);
}

} // namespace frisket
