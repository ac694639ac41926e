// The GL functions that set state, and which settings each one covers.
#pragma once

#include "frame/frame.h"

namespace frisket {

enum class GlFunction {
    Enable, ///< (capability, on): glEnable or glDisable.
    ColorMask,
    StencilFunc,
    StencilFuncSeparate,
    StencilOp,
    StencilOpSeparate,
    StencilMask,
    StencilMaskSeparate,
    DepthFunc,
    DepthMask,
    DepthRange,
    CullFace,
    FrontFace,
    BlendFunc,
    BlendFuncSeparate,
    BlendEquation,
    BlendEquationSeparate,
    BlendColor,
    PolygonMode,
    PolygonOffset,
    Scissor,
    ClearColor,
    ClearDepth,
    ClearStencil,
};

struct GlSignature {
    const char* name;
    std::vector<ArgumentType> arguments;
};

[[nodiscard]] const GlSignature& signatureOf(GlFunction function);

/// The settings that one GL call sets together.
struct CallGroup {
    GlFunction function;
    std::optional<std::uint32_t> selector; ///< The capability or face that comes first, if any.
    Setting first;
    /// Whether the step's result can depend on these settings.
    bool (*matters)(const Step& step);

    [[nodiscard]] int size() const;
};

/// Covers every setting once, in the order in which a listing reads best. A front face's group
/// stands just before its back face's.
[[nodiscard]] const std::vector<CallGroup>& callGroups();

/// The type of the argument that sets it.
[[nodiscard]] ArgumentType typeOf(Setting setting);

} // namespace frisket
