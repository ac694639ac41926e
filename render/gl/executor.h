#pragma once

#include "base/stop.h"
#include "compile/compiled_graph.h"
#include "gl/gpu_assets.h"
#include "gl/render_targets.h"
#include "gl/user_shaders.h"

#include <functional>

namespace frisket {

/// Everything that a picture depends on.
struct Shot {
    const CompiledGraph& compiled;
    Assets& assets;
    View view;
};

/// Runs commands in the current context, which must be current for all of its life.
class Executor {
public:
    /// Told the number of each step, from 0, once it is drawn. Returning false stops the frame.
    /// It must leave GL's state and the bound framebuffer as they are.
    using Observer = std::function<bool(int step)>;

    Executor();

    /// Draws one frame. Like exported code, it needs GL's initial state or what an earlier whole
    /// frame of the same program left.
    void run(const Shot& shot, const RenderTargets& targets, const Observer& afterStep = {});

    /// Leaves in `targets` what the second frame starts from, with GL's state ready for run().
    void prepareSecondFrame(const Shot& shot, const RenderTargets& targets);

    /// Runs one step with its whole state.
    void run(const FlatStep& step, Assets& assets, const RenderTargets& targets);

    /// The step's shader state, with the textures that it reads from these.
    [[nodiscard]] ShaderState shadingOf(const FlatStep& step, Assets& assets,
                                        const RenderTargets& targets);

    /// Draws a step's geometry with GL's state as it is, for a look at it through other shaders.
    void drawParts(const FlatStep& step, const ShaderState& shading, Assets& assets,
                   fx::Renderer& renderer);

    /// The shader state that this part is drawn with: on the screen if it is fixed there, and with
    /// the last good GLSL in place of what is broken.
    [[nodiscard]] ShaderState shadingFor(const FlatPart& part, const ShaderState& shading) const;

    /// Compiles every shader that an edit of these steps' state could need.
    void prepareForEdits(const std::vector<FlatStep>& steps, Assets& assets);

    /// Shifts all that is drawn from now on by a fraction of a pixel, for anti-aliasing. Shadow
    /// maps and passes over a whole texture stay where they are.
    void setJitter(glm::vec2 pixels) { m_jitter = pixels; }

    /// Once `token` is stopped, geometry is left out, so that work nobody waits for ends quickly.
    void abandonOn(Stop token) { m_abandoned = std::move(token); }

    [[nodiscard]] UserShaders& shaders() { return m_shaders; }
    [[nodiscard]] GpuAssets& gpuAssets() { return m_gpuAssets; }
    [[nodiscard]] fx::Renderer& renderer() { return m_renderer; }

private:
    void bind(const RenderTarget& target);
    void drawPart(const FlatPart& part, const ShaderState& shading, Assets& assets,
                  fx::Renderer& renderer);

    GpuAssets m_gpuAssets;
    fx::Renderer m_renderer;
    UserShaders m_shaders{m_renderer};
    Stop m_abandoned;
    glm::vec2 m_jitter{0};
    glm::vec2 m_shift{0}; ///< The jitter in the bound target's clip space.
};

/// A renderer with the built-in stages.
[[nodiscard]] fx::Renderer makeRenderer(fx::Renderer::Adapter adapter = {});

/// Stretches all of `from` over `to` pixels of the framebuffer that is bound for drawing.
void blit(const BlitStep& step, const RenderTarget& from, QSize to);

} // namespace frisket
