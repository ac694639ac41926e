#include "gl/executor.h"

#include "base/error.h"
#include "base/overloaded.h"
#include "frame/rounds.h"
#include "gl/set_state.h"
#include "gl/shader_sources.h"

#include <runtime/opengl.h>

#include <glm/gtc/matrix_transform.hpp>

#include <set>

namespace frisket {
namespace {

/// Compiles the shaders that one edit could need: `shading` with any of its features switched, or
/// with another number of lights.
void prepareNeighbours(fx::Renderer& renderer, const ShaderState& shading, bool ownColors,
                       const fx::Material& material)
{
    ShaderState other = shading;
    other.lighting = true;
    for (std::size_t count = 0; count <= shading.lights.size(); ++count) {
        other.lightMask = (1U << count) - 1;
        renderer.prepare(other, ownColors, material);
    }
    other.lightMask = shading.lightMask;
    for (int switches = 0; switches < 32; ++switches) {
        other.lighting = (switches & 1) != 0;
        other.texture = (switches & 2) != 0;
        other.alphaFunc =
            (switches & 4) != 0 ? std::optional<fx::Comparison>(GL_LESS) : std::nullopt;
        other.shader = (switches & 8) != 0 ? shading.shader : nullptr;
        other.twoSided = (switches & 16) != 0;
        renderer.prepare(other, ownColors, material);
    }
}

} // namespace

Executor::Executor() : m_renderer(makeRenderer()) {}

void Executor::run(const Shot& shot, const RenderTargets& targets, const Observer& afterStep)
{
    const Frame& frame = shot.compiled.frame;
    const std::vector<Command>& commands = shot.compiled.commands.list;
    Rounds rounds(shot.view.evaluator(frame));
    Evaluator& evaluate = rounds.evaluator();
    std::vector<ShaderState> shadings(shot.compiled.commands.shadingVariables);
    shadings[0] = shot.view.baseShading();
    m_shaders.review(frame);
    const Surroundings around{
        evaluate, [&](const TextureSource& source) {
            return source.image >= 0
                       ? &m_gpuAssets.texture(shot.assets.image(frame.images[source.image].name))
                       : &targets.texture({source.framebuffer.at(evaluate), source.attachment});
        }};
    bind(targets.window());

    std::size_t at = 0;
    int step = -1;
    bool stopped = false;
    const auto endStep = [&] { stopped = step >= 0 && afterStep && !afterStep(step); };
    const Overloaded perform{
        [&](const command::Begin& begin) {
            if (begin.step) {
                endStep();
                ++step;
            }
        },
        [&](const command::Call& call) {
            issue(*call.group, evaluate(call.values), call.bothFaces);
        },
        [&](const command::CopyShading& copy) { shadings[copy.variable] = shadings[copy.from]; },
        [&](const command::Apply& apply) {
            apply.operation->apply(shadings[apply.variable], shadings[apply.read], around);
        },
        [&](const command::Bind& next) { bind(targets[next.target.at(evaluate)]); },
        [&](const command::Blit& copy) {
            const FramebufferRef from = copy.step.from.at(evaluate);
            const FramebufferRef to = copy.to.at(evaluate);
            if (shot.view.refusal(frame, copy.step, from, to).isEmpty())
                blit(copy.step, targets[from], sizeOf(targets[to]));
        },
        [&](const command::Clear& clear) { glClear(clear.step.buffers); },
        [&](const command::Draw& draw) {
            const ShaderState& given = shadings[draw.variable];
            const ShaderState shading = draw.masksColor ? given.withColorMasked() : given;
            for (const Part& part : frame.drawables[draw.drawable].parts)
                drawPart(flatten(part, evaluate), shading, shot.assets, m_renderer);
        },
        [&](const command::Loop& loop) { at = rounds.enter(*loop.repeat) ? at : loop.end; },
        [&](const command::EndLoop& end) {
            shadings[std::get<command::Loop>(commands[end.begin].action).variable] =
                shadings[end.from];
            at = rounds.next() ? end.begin : at;
        }};
    for (; at < commands.size() && !stopped; ++at)
        std::visit(perform, commands[at].action);
    if (!stopped)
        endStep();
}

void Executor::run(const FlatStep& step, Assets& assets, const RenderTargets& targets)
{
    if (step.isRefused)
        return;
    bind(targets[step.target]);
    setState(step.state);
    std::visit(Overloaded{[](const ClearStep& clear) { glClear(clear.buffers); },
                          [&](const BlitStep& copy) {
                              blit(copy, targets[step.source], sizeOf(targets[step.target]));
                          },
                          [&](const PassStep&) {
                              ShaderState shading = shadingOf(step, assets, targets);
                              shading.writesColor = step.state.writesColor();
                              drawParts(step, shading, assets, m_renderer);
                          }},
               step.step->kind);
}

void Executor::bind(const RenderTarget& target)
{
    target.bind();
    m_shift = target.format().colors.empty()
                  ? glm::vec2(0)
                  : 2.0F * m_jitter / glm::vec2(target.width(), target.height());
}

ShaderState Executor::shadingOf(const FlatStep& step, Assets& assets, const RenderTargets& targets)
{
    ShaderState shading = step.shading;
    for (const auto& [name, source] : step.sources.textures)
        shading.samplers.at(name).texture = source.image.isEmpty()
                                                ? &targets.texture(source.attachment)
                                                : &m_gpuAssets.texture(assets.image(source.image));
    return shading;
}

void Executor::drawParts(const FlatStep& step, const ShaderState& shading, Assets& assets,
                         fx::Renderer& renderer)
{
    for (const FlatPart& part : step.parts)
        drawPart(part, shading, assets, renderer);
}

void Executor::drawPart(const FlatPart& part, const ShaderState& shading, Assets& assets,
                        fx::Renderer& renderer)
{
    if (m_abandoned.isRequested())
        return;
    const ShaderState own = shadingFor(part, shading);
    for (const Piece& piece : assets.pieces(part, shading))
        renderer.draw(own, m_gpuAssets.mesh(piece), part.placement,
                      m_gpuAssets.material(piece, part));
}

ShaderState Executor::shadingFor(const FlatPart& part, const ShaderState& shading) const
{
    const Space space = part.part->space;
    ShaderState own =
        space == Space::World ? shading : shading.onScreen(space == Space::SquareScreen);
    own.shader = m_shaders.usable(shading.shader);
    own.program = m_shaders.usable(shading.program);
    if (m_jitter != glm::vec2(0) && (space == Space::World || shading.samplers.empty()))
        own.projection = glm::translate(glm::mat4(1), glm::vec3(m_shift, 0)) * own.projection;
    return own;
}

void Executor::prepareForEdits(const std::vector<FlatStep>& steps, Assets& assets)
{
    std::set<std::tuple<const fx::Shader*, unsigned, bool, bool, bool, bool, bool, bool>> seen;
    for (const FlatStep& step : steps) {
        for (const FlatPart& part : step.parts) {
            for (const Piece& piece : assets.pieces(part, step.shading)) {
                const fx::Material material = m_gpuAssets.material(piece, part);
                const ShaderState shading = shadingFor(part, step.shading);
                const bool ownColors = m_gpuAssets.mesh(piece).hasColors();
                if (!shading.program &&
                    seen.emplace(shading.shader, shading.lightMask, shading.texture,
                                 shading.twoSided, ownColors, shading.alphaFunc.has_value(),
                                 material.specular != 0, material.texture != nullptr)
                        .second)
                    prepareNeighbours(m_renderer, shading, ownColors, material);
            }
        }
    }
}

void Executor::prepareSecondFrame(const Shot& shot, const RenderTargets& targets)
{
    targets.erase();
    if (!startsAfresh(shot.compiled.frame, flatten(shot.compiled.frame, shot.view)))
        run(shot, targets);
}

fx::Renderer makeRenderer(fx::Renderer::Adapter adapter)
{
    return {shaderSource("mesh.vert").toStdString(),
            (shaderSource("surface.glsl") + shaderSource("mesh.frag")).toStdString(),
            std::move(adapter)};
}

void blit(const BlitStep& step, const RenderTarget& from, QSize to)
{
    awaitDraws();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer());
    glBlitFramebuffer(0, 0, from.width(), from.height(), 0, 0, to.width(), to.height(),
                      step.buffers, step.filter);
}

} // namespace frisket
