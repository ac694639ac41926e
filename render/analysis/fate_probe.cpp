#include "analysis/fate_probe.h"

#include "analysis/stages.h"
#include "gl/picture.h"
#include "gl/set_state.h"

namespace frisket {

std::vector<Fate> FateProbe::fates(const FlatStep& step, Assets& assets,
                                   const RenderTargets& before)
{
    // Draw once for each stage, with the later tests off. Each drawing overwrites the marks of the
    // one before, so a pixel ends with the furthest that any of its fragments got.
    const RenderTarget& target = before[step.target];
    const bool averages = target.format().samples > 0; // Then each stage must be read alone.
    std::vector<Fate> result(static_cast<std::size_t>(target.width()) * target.height());
    constexpr int last = static_cast<int>(Fate::Passed);
    for (int next = 1; next <= last; ++next) {
        if (next == 1 || averages)
            begin(target);
        mark(step, assets, before, static_cast<Fate>(next - 1), averages ? 255 : next, false);
        if (next < last && !averages)
            continue;
        const std::vector<std::uint8_t> marks = readMarks();
        for (std::size_t i = 0; i < marks.size(); ++i)
            result[i] = marks[i] == 0 ? result[i] : static_cast<Fate>(averages ? next : marks[i]);
    }
    return result;
}

std::vector<std::uint8_t> FateProbe::passCounts(const FlatStep& step, Assets& assets,
                                                const RenderTargets& before)
{
    begin(before[step.target]);
    mark(step, assets, before, Fate::DepthFailed, 1, true);
    return readMarks();
}

void FateProbe::begin(const RenderTarget& target)
{
    for (fx::Renderer* renderer : {&m_cover, &m_survive})
        m_executor.shaders().prune(*renderer);
    Surface surface = surfaceOf(target);
    // Without depth, llvmpipe 26 draws rectangles into bytes by a path that loses the blend colour.
    surface.format.colors = {glValue(surface.format.depthStencil == 0 ? "RGBA32F" : "RGBA8")};
    match(m_scratch, surface);
    setState(State::initial());
    m_scratch->erase();
}

void FateProbe::mark(const FlatStep& step, Assets& assets, const RenderTargets& before, Fate stage,
                     int value, bool adds)
{
    using enum Setting;
    if (stage >= Fate::StencilFailed)
        copyBuffers(before[step.target], *m_scratch, Copy::DepthAndStencil);
    State state = survivorsOf(stage, step.state);
    state[Blend] = 1;
    state[SrcAlpha] = glValue("CONSTANT_ALPHA");
    state[DstAlpha] = glValue(adds ? "ONE" : "ZERO");
    state[AlphaEquation] = glValue("FUNC_ADD");
    state[BlendAlpha] = value / 255.0;
    setState(state);

    ShaderState shading = m_executor.shadingOf(step, assets, before);
    if (stage == Fate::None)
        shading.dropClipPlanes();
    m_executor.drawParts(step, shading, assets, stage < Fate::Discarded ? m_cover : m_survive);
}

std::vector<std::uint8_t> FateProbe::readMarks() const
{
    const std::vector<std::uint8_t> rgba =
        m_scratch->format().samples > 0 ? Picture(*m_scratch).color : m_scratch->readColor();
    std::vector<std::uint8_t> marks(rgba.size() / 4);
    for (std::size_t i = 0; i < marks.size(); ++i)
        marks[i] = rgba[4 * i + 3];
    return marks;
}

} // namespace frisket
