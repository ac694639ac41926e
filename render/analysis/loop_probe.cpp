#include "analysis/loop_probe.h"

#include "analysis/stages.h"
#include "gl/loop_bound.h"
#include "gl/set_state.h"

#include <epoxy/gl.h>

#include <cmath>

namespace frisket {

fx::Stages LoopProbe::usersStages(const FlatStep& step) const
{
    if (const fx::Program* program = m_executor.shaders().usable(step.shading.program))
        return {program->vertex, program->geometry, program->fragment};
    const fx::Shader* shader = m_executor.shaders().usable(step.shading.shader);
    return shader ? fx::Stages{shader->vertex, {}, shader->fragment} : fx::Stages();
}

bool LoopProbe::hasLoops(const FlatStep& step) const
{
    const auto [vertex, geometry, fragment] = usersStages(step);
    return isBounded(vertex) || isBounded(geometry) || isBounded(fragment);
}

std::optional<LoopProbe::Stop> LoopProbe::stopped(const FlatStep& step, Assets& assets,
                                                  const RenderTargets& before)
{
    for (fx::Renderer* renderer : {&m_vertices, &m_primitives, &m_fragments})
        m_executor.shaders().prune(*renderer);
    const auto [vertex, geometry, fragment] = usersStages(step);
    const ShaderState shading = m_executor.shadingOf(step, assets, before);
    match(m_scratch, {sizeOf(before[step.target]), {{GL_R8}, GL_DEPTH_COMPONENT24}});

    State forFragments = survivorsOf(Fate::Scissored, step.state);
    forFragments[Setting::DepthTest] = 1;
    forFragments[Setting::DepthFunc] = GL_LESS;
    for (const auto& [name, stage] :
         {std::pair{"vertex", &vertex}, {"geometry", &geometry}, {"fragment", &fragment}}) {
        if (!isBounded(*stage))
            continue;
        setState(State::initial());
        m_scratch->erase();
        setState(stage == &fragment ? forFragments : State::chainStart());
        if (stage == &vertex)
            drawVertices(step, shading, assets);
        else
            m_executor.drawParts(step, shading, assets,
                                 stage == &geometry ? m_primitives : m_fragments);
        if (const float least = std::ranges::min(m_scratch->readDepth()); least < 1)
            return Stop{name, static_cast<int>(std::lround(least * probe::mostLines))};
    }
    return std::nullopt;
}

/// As points, since a stopped loop may well leave the triangles off the screen.
void LoopProbe::drawVertices(const FlatStep& step, const ShaderState& shading, Assets& assets)
{
    for (const FlatPart& part : step.parts) {
        ShaderState own = m_executor.shadingFor(part, shading);
        own.dropClipPlanes();
        for (const Piece& piece : assets.pieces(part, shading)) {
            const fx::Mesh& mesh = m_executor.gpuAssets().mesh(piece);
            mesh.bind(m_vertices.use(own, mesh, part.placement,
                                     m_executor.gpuAssets().material(piece, part)));
            glDrawElementsInstanced(GL_POINTS, static_cast<GLsizei>(piece.mesh->indices.size()),
                                    GL_UNSIGNED_INT, nullptr, own.instances);
        }
    }
}

} // namespace frisket
