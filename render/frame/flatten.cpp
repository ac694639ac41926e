#include "frame/flatten.h"

#include <glm/matrix.hpp>

#include <unordered_map>

namespace frisket {
namespace {

struct Traced {
    fx::Pass pass;
    PassSources sources;
};

void trace(const Operation& operation, Evaluator& evaluate, Traced& traced)
{
    const glm::mat4 before = traced.pass.model;
    operation.method->call(traced.pass, evaluate(operation.arguments).data());

    PassSources& sources = traced.sources;
    sources.clipPlanes.resize(traced.pass.clipPlanes.size(), {operation.node, before});
    if (operation.method == &methods::setColor) {
        sources.color = operation.node;
        sources.colorIsDriven = !operation.arguments.back().isConstant();
    }
    if (before != traced.pass.model && handedness(before) * handedness(traced.pass.model) < 0) {
        sources.mirror = operation.node;
        sources.mirroring = traced.pass.model * glm::inverse(before);
    }
}

class Flattener {
public:
    Flattener(const Frame& frame, const View& view)
        : m_frame(frame), m_evaluate(frame.expressions, view.time)
    {
        m_traced[noOperation] = {view.basePass(), {}};
    }

    std::vector<FlatStep> run()
    {
        std::vector<FlatStep> steps;
        for (const Step& step : m_frame.steps)
            steps.push_back(flatStep(step));
        return steps;
    }

private:
    FlatStep flatStep(const Step& step)
    {
        const Traced& upstream = traced(step.chain.last);
        FlatStep flat{&step, m_frame.id(step.node), {}, upstream.pass, upstream.sources, {}};
        for (int i = 0; i < settingCount; ++i)
            flat.state.items[i] = m_evaluate(step.chain.values.items[i]);
        if (step.drawable >= 0) {
            for (const Part& part : m_frame.drawables[step.drawable].parts)
                flat.parts.push_back(flatten(part, m_evaluate));
        }
        return flat;
    }

    const Traced& traced(OperationRef last)
    {
        std::vector<OperationRef> missing;
        for (OperationRef at = last; !m_traced.contains(at); at = m_frame.operations[at].previous)
            missing.push_back(at);
        for (auto at = missing.rbegin(); at != missing.rend(); ++at) {
            const Operation& operation = m_frame.operations[*at];
            Traced next = m_traced.at(operation.previous);
            trace(operation, m_evaluate, next);
            m_traced.emplace(*at, std::move(next));
        }
        return m_traced.at(last);
    }

    const Frame& m_frame;
    Evaluator m_evaluate;
    std::unordered_map<OperationRef, Traced> m_traced;
};

} // namespace

fx::Pass View::basePass() const
{
    const Camera& camera = scene.camera;
    fx::Pass pass;
    pass.view = fx::lookAt(camera.eye, camera.target);
    pass.projection = fx::perspective(camera.fov, static_cast<float>(size.width()) / size.height(),
                                      camera.zNear, camera.zFar);
    for (const Light& light : scene.lights)
        pass.lights.push_back({light.position, light.color});
    pass.time = time;
    return pass;
}

int handedness(const glm::mat4& matrix)
{
    // With unit columns, the determinant doesn't depend on the scale.
    glm::dmat4 unit(matrix);
    if (unit[0].w == 0 && unit[1].w == 0 && unit[2].w == 0)
        unit[3] = {0, 0, 0, unit[3].w};
    for (int i = 0; i < 4; ++i)
        unit[i] /= std::max(glm::length(unit[i]), 1e-300);
    const double determinant = glm::determinant(unit);
    return determinant > 1e-6 ? 1 : determinant < -1e-6 ? -1 : 0;
}

FlatPart flatten(const Part& part, Evaluator& evaluate)
{
    const auto vec3 = [&](const Numbers& n) {
        return glm::vec3(evaluate(n[0]), evaluate(n[1]), evaluate(n[2]));
    };
    glm::mat4 matrix(1);
    for (const auto& [position, rotation, size] : part.placements)
        matrix *= fx::place(vec3(position), vec3(rotation), vec3(size));
    return {&part, matrix, glm::vec4(vec3(part.color), evaluate(part.color[3])),
            static_cast<float>(evaluate(part.specular))};
}

std::vector<FlatStep> flatten(const Frame& frame, const View& view)
{
    return Flattener(frame, view).run();
}

bool startsAfresh(const std::vector<FlatStep>& steps)
{
    if (steps.empty())
        return false;
    using enum Setting;
    const State& state = steps.front().state;
    const Step& first = *steps.front().step;
    return first.clears(Buffer::Color) && first.clears(Buffer::Depth) &&
           first.clears(Buffer::Stencil) && state.on(WriteRed) && state.on(WriteGreen) &&
           state.on(WriteBlue) && state.on(WriteAlpha) && state.on(DepthWrite) &&
           (state.stencil(Face::Front).writeMask & 0xFF) == 0xFF;
}

} // namespace frisket
