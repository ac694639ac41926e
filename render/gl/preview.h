#pragma once

#include "gl/executor.h"

namespace frisket {

/// Keeps a window's buffers and a graph's framebuffers from frame to frame. Its context must be
/// current for all of its life.
class Preview {
public:
    /// Draws a frame. If `continues`, it goes over what the last one left, so that a missing clear
    /// shows as it would in a window; otherwise it is the second frame from empty buffers.
    /// If it throws an Error, there are no steps.
    void draw(const Shot& shot, bool continues = false);

    /// As that, but with the shot's flat steps changed. They needn't be what any graph gives.
    void draw(const Shot& shot, std::vector<FlatStep> steps, bool continues);

    // These are about the frame last drawn.
    [[nodiscard]] const std::vector<FlatStep>& steps() const { return m_steps; }
    [[nodiscard]] const RenderTargets& start() const { return m_afresh ? m_end : m_start; }
    [[nodiscard]] const RenderTargets& end() const { return m_end; }
    /// The buffers once its first `count` steps have run. They last until the next call.
    [[nodiscard]] const RenderTargets& after(const Shot& shot, int count);

    /// As after(), but they are always drawn again, as the executor draws now.
    [[nodiscard]] const RenderTargets& redrawn(const Shot& shot, int count);

    /// A copy of start() to draw into. Each call gives the same buffers.
    [[nodiscard]] const RenderTargets& spare(const Shot& shot);

    [[nodiscard]] Executor& executor() { return m_executor; }

private:
    void prepare(const Shot& shot, bool continues);
    void run(const Shot& shot, const RenderTargets& targets, int count);

    Executor m_executor;
    std::vector<FlatStep> m_steps;
    bool m_hasOwnSteps = false;
    bool m_afresh = false; ///< The frame starts by clearing everything, so m_start is not needed.
    RenderTargets m_start;
    RenderTargets m_end;
    RenderTargets m_partial;
    RenderTargets m_spare;
};

} // namespace frisket
