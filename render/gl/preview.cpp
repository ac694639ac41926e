#include "gl/preview.h"

#include "gl/set_state.h"

namespace frisket {

void Preview::draw(const Shot& shot, bool continues)
{
    m_steps.clear();
    continues = !m_end.match(shot.compiled.frame, shot.view) && continues;
    m_steps = flatten(shot.compiled.frame, shot.view);
    m_hasOwnSteps = false;
    prepare(shot, continues);
    run(shot, m_end, INT_MAX);
}

void Preview::draw(const Shot& shot, std::vector<FlatStep> steps, bool continues)
{
    m_steps.clear();
    continues = !m_end.match(shot.compiled.frame, shot.view) && continues;
    m_steps = std::move(steps);
    m_hasOwnSteps = true;
    setState(State::initial());
    prepare(shot, continues);
    run(shot, m_end, INT_MAX);
}

void Preview::run(const Shot& shot, const RenderTargets& targets, int count)
{
    if (!m_hasOwnSteps) {
        m_executor.run(shot, targets, [&](int step) { return step + 1 < count; });
        return;
    }
    m_executor.shaders().review(shot.compiled.frame);
    for (int i = 0; i < count && i < std::ssize(m_steps); ++i)
        m_executor.run(m_steps[i], shot.assets, targets);
}

void Preview::prepare(const Shot& shot, bool continues)
{
    const View& view = shot.view;
    const Frame& frame = shot.compiled.frame;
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
    run(shot, m_partial, count);
    return m_partial;
}

const RenderTargets& Preview::redrawn(const Shot& shot, int count)
{
    const RenderTargets& targets = spare(shot);
    if (count > 0)
        run(shot, targets, count);
    return targets;
}

} // namespace frisket
