#include "gl/executor.h"

#include "base/error.h"
#include "base/files.h"
#include "base/overloaded.h"
#include "gl/set_state.h"

#include <runtime/opengl.h>

namespace frisket {

Executor::Executor() : m_renderer(makeRenderer("mesh.frag")) {}

void Executor::run(const Shot& shot, const Observer& afterStep)
{
    const Frame& frame = shot.program.frame;
    Evaluator evaluate(frame.expressions, shot.view.time);
    std::vector<fx::Pass> passes(shot.program.commands.passVariables);
    passes[0] = shot.view.basePass();

    int step = -1;
    bool stopped = false;
    const auto endStep = [&] { stopped = step >= 0 && afterStep && !afterStep(step); };
    const Overloaded perform{
        [&](const command::Begin&) {
            endStep();
            ++step;
        },
        [&](const command::Call& call) { issue(call.function, evaluate(call.arguments).data()); },
        [&](const command::CopyPass& copy) { passes[copy.variable] = passes[copy.from]; },
        [&](const command::Apply& apply) {
            apply.operation->method->call(passes[apply.variable],
                                          evaluate(apply.operation->arguments).data());
        },
        [&](const command::Clear& clear) { glClear(clear.step->buffers); },
        [&](const command::Draw& draw) {
            for (const Part& part : frame.drawables[draw.drawable].parts) {
                const GpuDraw one = m_gpuAssets.resolve(flatten(part, evaluate), shot.assets);
                m_renderer.draw(passes[draw.variable], *one.mesh, one.placement, one.material);
            }
        }};
    for (const Command& command : shot.program.commands.list) {
        std::visit(perform, command.action);
        if (stopped)
            return;
    }
    endStep();
}

void Executor::run(const FlatStep& step, Assets& assets)
{
    setState(step.state);
    if (step.step->buffers != 0)
        glClear(step.step->buffers);
    drawParts(step, step.pass, assets, m_renderer);
}

void Executor::drawParts(const FlatStep& step, const fx::Pass& pass, Assets& assets,
                         fx::Renderer& renderer)
{
    for (const FlatPart& part : step.parts) {
        const GpuDraw one = m_gpuAssets.resolve(part, assets);
        renderer.draw(pass, *one.mesh, one.placement, one.material);
    }
}

void Executor::prepareSecondFrame(const Shot& shot, const fx::Target& target)
{
    setState(State::initial());
    target.erase();
    if (!startsAfresh(flatten(shot.program.frame, shot.view)))
        run(shot);
}

fx::Renderer makeRenderer(const QString& fragmentMain)
{
    return {shaderSource("mesh.vert"), shaderSource("surface.glsl") + shaderSource(fragmentMain)};
}

std::string shaderSource(const QString& name)
{
    return resource("shaders/" + name).toStdString();
}

} // namespace frisket
