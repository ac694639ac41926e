#include "gl/set_state.h"

#include <runtime/numbers.h>
#include <runtime/opengl.h>

namespace frisket {

void issue(GlFunction function, const double* arguments)
{
    const auto u = [&](int i) { return fx::toMask(arguments[i]); };
    const auto n = [&](int i) { return fx::toInt(arguments[i]); };
    const auto f = [&](int i) { return static_cast<float>(arguments[i]); };
    const auto b = [&](int i) { return static_cast<GLboolean>(arguments[i] != 0); };
    switch (function) {
    case GlFunction::Enable:
        return b(1) ? glEnable(u(0)) : glDisable(u(0));
    case GlFunction::ColorMask:
        return glColorMask(b(0), b(1), b(2), b(3));
    case GlFunction::StencilFunc:
        return glStencilFunc(u(0), n(1), u(2));
    case GlFunction::StencilFuncSeparate:
        return glStencilFuncSeparate(u(0), u(1), n(2), u(3));
    case GlFunction::StencilOp:
        return glStencilOp(u(0), u(1), u(2));
    case GlFunction::StencilOpSeparate:
        return glStencilOpSeparate(u(0), u(1), u(2), u(3));
    case GlFunction::StencilMask:
        return glStencilMask(u(0));
    case GlFunction::StencilMaskSeparate:
        return glStencilMaskSeparate(u(0), u(1));
    case GlFunction::DepthFunc:
        return glDepthFunc(u(0));
    case GlFunction::DepthMask:
        return glDepthMask(b(0));
    case GlFunction::DepthRange:
        return glDepthRange(f(0), f(1));
    case GlFunction::CullFace:
        return glCullFace(u(0));
    case GlFunction::FrontFace:
        return glFrontFace(u(0));
    case GlFunction::BlendFunc:
        return glBlendFunc(u(0), u(1));
    case GlFunction::BlendFuncSeparate:
        return glBlendFuncSeparate(u(0), u(1), u(2), u(3));
    case GlFunction::BlendEquation:
        return glBlendEquation(u(0));
    case GlFunction::BlendEquationSeparate:
        return glBlendEquationSeparate(u(0), u(1));
    case GlFunction::BlendColor:
        return glBlendColor(f(0), f(1), f(2), f(3));
    case GlFunction::PolygonMode:
        return glPolygonMode(u(0), u(1));
    case GlFunction::PolygonOffset:
        return glPolygonOffset(f(0), f(1));
    case GlFunction::Scissor:
        return glScissor(n(0), n(1), n(2), n(3));
    case GlFunction::ClearColor:
        return glClearColor(f(0), f(1), f(2), f(3));
    case GlFunction::ClearDepth:
        return glClearDepth(f(0));
    case GlFunction::ClearStencil:
        return glClearStencil(n(0));
    }
}

void setState(const State& state)
{
    for (const CallGroup& group : callGroups()) {
        std::array<double, 5> arguments{static_cast<double>(group.selector.value_or(0))};
        std::copy_n(&state[group.first], group.size(),
                    arguments.begin() + (group.selector ? 1 : 0));
        issue(group.function, arguments.data());
    }
}

} // namespace frisket
