#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace frisket {

/// An OpenGL 3.3 core context that needs no display. It is current from its making.
class HeadlessContext {
public:
    /// Throws an Error if the system has none.
    HeadlessContext();
    ~HeadlessContext();

    void makeCurrent();

private:
    struct Native;
    std::unique_ptr<Native> m_native;
};

/// Runs `work` with a HeadlessContext on a thread of its own, so that the caller's context stays
/// current, and waits for it. What it throws is thrown here.
void inOwnContext(const std::function<void()>& work);

/// The current context's renderer and version.
[[nodiscard]] QString rendererName();
/// Takes the current context's pending error code, or 0.
[[nodiscard]] unsigned takeGlError();
/// Waits until the current context has drawn everything.
void finishDrawing();

} // namespace frisket
