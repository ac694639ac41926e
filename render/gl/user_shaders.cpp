#include "gl/user_shaders.h"

#include "base/glsl.h"
#include "frame/budget.h"
#include "gl/loop_bound.h"

namespace frisket {
namespace {

fx::Shader bounded(const fx::Shader& shader)
{
    return {withBoundedLoops(shader.vertex), withBoundedLoops(shader.fragment)};
}

fx::Program bounded(fx::Program program)
{
    for (std::string* stage : {&program.vertex, &program.geometry, &program.fragment})
        *stage = withBoundedLoops(*stage);
    return program;
}

} // namespace

template <class Glsl>
void UserShaders::review(Shelf<Glsl>& shelf, const Glsl& glsl, const QString& node, QString errors)
{
    constexpr std::size_t mostKept = 1024;
    if (shelf.tried.size() >= mostKept)
        shelf.tried.clear();
    if (errors.isEmpty()) {
        const auto [entry, isNew] = shelf.tried.try_emplace(glsl);
        auto& trial = entry->second;
        if (isNew) {
            trial = {errorsIn(glsl), std::make_shared<Glsl>(m_boundsLoops ? bounded(glsl) : glsl)};
            if (trial.errors.isEmpty() && *trial.usable != glsl)
                trial.errors = errorsIn(*trial.usable);
        }
        errors = trial.errors;
        if (errors.isEmpty())
            shelf.lastGood[node] = trial.usable;
    }
    if (!errors.isEmpty())
        m_faults.emplace_back(errors, node);
    shelf.standIns[&glsl] = shelf.lastGood[node];
}

void UserShaders::review(const Frame& frame)
{
    m_faults.clear();
    m_shaders.standIns.clear();
    m_programs.standIns.clear();
    for (const Operation& operation : frame.operations) {
        if (operation.shader)
            review(m_shaders, *operation.shader, frame.id(operation.node), {});
        if (const auto* bound = operation.binds<binding::Program>())
            review(m_programs, bound->program, frame.id(operation.node), bound->fault);
    }
    prune(m_renderer);
}

void UserShaders::prune(fx::Renderer& renderer) const
{
    renderer.prune([this](const fx::Shader& shader) { return m_shaders.needs(shader); },
                   [this](const fx::Program& program) { return m_programs.needs(program); });
}

void UserShaders::require(const Frame& frame)
{
    review(frame);
    if (!m_faults.empty())
        refuse(m_faults.front().node(), m_faults.front().message());
}

QString UserShaders::errorsIn(const fx::Shader& shader)
{
    QStringList errors;
    const auto attempt = [&](const QString& stage, const fx::Shader& part) {
        // With lights, every name of the renderer's own that the text could clash with is declared.
        ShaderState shading;
        shading.lights.resize(1);
        shading.shader = &part;
        try {
            m_renderer.prepare(shading, false, {.specular = 1});
        } catch (const fx::ShaderError& error) {
            errors << errorsByLine(stage, error.what());
        }
    };
    attempt("vertex", {shader.vertex, {}});
    attempt("fragment", {{}, shader.fragment});
    if (errors.empty())
        attempt("shader", shader);
    return errors.join('\n');
}

QString UserShaders::errorsIn(const fx::Program& program)
{
    ShaderState shading;
    shading.program = &program;
    try {
        m_renderer.prepare(shading, false, {});
    } catch (const fx::ShaderError& error) {
        return errorsByLine(error.stage.empty() ? "program" : error.stage.c_str(), error.what())
            .join('\n');
    }
    return {};
}

} // namespace frisket
