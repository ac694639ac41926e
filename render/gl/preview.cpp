#include "gl/preview.h"

#include "gl/set_state.h"

namespace frisket {

void Preview::draw(const Shot& shot, bool continues)
{
    const View& view = shot.view;
    m_steps.clear();
    const Frame& frame = shot.compiled.frame;
    if (m_end.match(frame, view))
        continues = false;
    m_steps = flatten(frame, view);
    m_afresh = startsAfresh(frame, m_steps);
    shot.assets.sweep(frame);
    m_executor.gpuAssets().collect();

    if (!m_afresh) {
        if (!continues)
            m_executor.prepareSecondFrame(shot, m_end);
        m_start.match(frame, view);
        m_start.copyFrom(m_end);
    } else if (!continues && !frame.framebuffers.empty()) {
        m_end.erase(); // One that no step touches may hold another graph's picture.
    }
    setState(State::initial());
    m_executor.run(shot, m_end);
}

const RenderTargets& Preview::spare(const Shot& shot)
{
    m_spare.match(shot.compiled.frame, shot.view);
    m_spare.copyFrom(start());
    return m_spare;
}

const RenderTargets& Preview::after(const Shot& shot, int count)
{
    if (count <= 0)
        return start();
    if (count >= std::ssize(m_steps))
        return end();
    m_partial.match(shot.compiled.frame, shot.view);
    m_partial.copyFrom(start());
    m_executor.run(shot, m_partial, [&](int step) { return step + 1 < count; });
    return m_partial;
}

const RenderTargets& Preview::redrawn(const Shot& shot, int count)
{
    const RenderTargets& targets = spare(shot);
    if (count > 0)
        m_executor.run(shot, targets, [&](int step) { return step + 1 < count; });
    return targets;
}

} // namespace frisket
