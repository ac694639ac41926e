#pragma once

#include "gl/executor.h"

#include <QPoint>

namespace frisket {

/// Keeps a window's buffers from frame to frame. Its context must be current for all of its life.
class Preview {
public:
    Preview();

    /// Draws a frame. If `continues`, it goes over what the last one left, so that a missing clear
    /// shows as it would in a window; otherwise it is the second frame from empty buffers.
    void draw(const Shot& shot, bool continues);

    /// Copies the colour buffer, opaque, to a framebuffer of the same size.
    void present(unsigned framebuffer) const;

    [[nodiscard]] const fx::Target& target() const { return m_target.value(); }
    [[nodiscard]] Executor& executor() { return m_executor; }

private:
    Executor m_executor;
    std::optional<fx::Target> m_target;
    fx::Handle m_presenter;
    fx::Handle m_noVertices{fx::Handle::Kind::VertexArray};
};

} // namespace frisket
