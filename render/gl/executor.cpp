#include "gl/executor.h"

#include "base/error.h"
#include "base/files.h"
#include "base/overloaded.h"
#include "gl/set_state.h"

#include <runtime/opengl.h>

namespace frisket {

Executor::Executor()
    : m_renderer(shaderSource("mesh.vert"),
                 shaderSource("surface.glsl") + shaderSource("mesh.frag"))
{
}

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

void Executor::prepareSecondFrame(const Shot& shot, const fx::Target& target)
{
    setState(State::initial());
    target.erase();
    if (!startsAfresh(flatten(shot.program.frame, shot.view)))
        run(shot);
}

fx::Target makeTarget(const View& view)
{
    setState(State::initial());
    try {
        return {view.size.width(), view.size.height(), view.scene.stencilBits > 0};
    } catch (const std::runtime_error& error) {
        throw Error(error.what());
    }
}

std::string shaderSource(const QString& name)
{
    return resource("shaders/" + name).toStdString();
}

} // namespace frisket
