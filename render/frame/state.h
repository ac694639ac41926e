// The GL state that a step runs with.
#pragma once

#include "frame/gl_enums.h"
#include "frame/number.h"

namespace frisket {

// clang-format off
/// One number of GL's state. The back face's stencil settings follow the front's, in their order.
enum class Setting : std::uint8_t {
    StencilTest,
    Func, Ref, ValueMask, FailOp, DepthFailOp, PassOp, WriteMask,
    BackFunc, BackRef, BackValueMask, BackFailOp, BackDepthFailOp, BackPassOp, BackWriteMask,
    WriteRed, WriteGreen, WriteBlue, WriteAlpha,
    DepthTest, DepthFunc, DepthWrite, DepthClamp, DepthNear, DepthFar,
    Cull, CullFace, FrontFace,
    Blend, SrcColor, DstColor, SrcAlpha, DstAlpha, ColorEquation, AlphaEquation,
    BlendRed, BlendGreen, BlendBlue, BlendAlpha,
    Clip0, Clip1, Clip2, Clip3, Clip4, Clip5,
    PolygonMode, OffsetFill, OffsetLine, OffsetPoint, OffsetFactor, OffsetUnits,
    Scissor, ScissorX, ScissorY, ScissorWidth, ScissorHeight,
    Dither,
    ClearRed, ClearGreen, ClearBlue, ClearAlpha, ClearDepth, ClearStencil,
    Count
};
// clang-format on

inline constexpr int settingCount = static_cast<int>(Setting::Count);

[[nodiscard]] constexpr Setting operator+(Setting setting, int offset)
{
    return static_cast<Setting>(static_cast<int>(setting) + offset);
}

/// The twin, for Face::Back, of one of the front face's stencil settings.
[[nodiscard]] constexpr Setting onFace(Setting front, Face face)
{
    constexpr int offset = static_cast<int>(Setting::BackFunc) - static_cast<int>(Setting::Func);
    return face == Face::Back ? front + offset : front;
}

template <class T>
struct PerSetting {
    std::array<T, settingCount> items{};

    T& operator[](Setting setting) { return items[static_cast<int>(setting)]; }
    const T& operator[](Setting setting) const { return items[static_cast<int>(setting)]; }
    bool operator==(const PerSetting&) const = default;
};

/// Whether `left func right` holds.
template <class T>
[[nodiscard]] constexpr bool holds(Compare func, T left, T right)
{
    // The enum's low three bits say whether less, equal and greater pass.
    const unsigned outcome = left < right ? 1 : left == right ? 2 : 4;
    return (static_cast<unsigned>(func) & outcome) != 0;
}

/// One face's stencil state. The defaults are GL's.
struct StencilFace {
    Compare func = Compare::Always;
    int ref = 0;
    std::uint32_t valueMask = ~0U;
    StencilOp fail = StencilOp::Keep;
    StencilOp depthFail = StencilOp::Keep;
    StencilOp pass = StencilOp::Keep;
    std::uint32_t writeMask = ~0U;

    [[nodiscard]] std::uint8_t clampedRef() const;
    /// The reference is the left operand: Less means ref < stored.
    [[nodiscard]] bool passes(std::uint8_t stored) const;
    /// What `op` leaves in the buffer, through the write mask.
    [[nodiscard]] std::uint8_t after(StencilOp op, std::uint8_t stored) const;
    /// Whether any op is set to change a value, whatever the write mask.
    [[nodiscard]] bool hasWritingOp() const;
    bool operator==(const StencilFace&) const = default;
};

/// Every setting's value at one moment.
struct State : PerSetting<double> {
    /// What a new GL context has.
    [[nodiscard]] static const State& initial();
    /// What a chain of state nodes starts from: the depth test is on and dithering is off.
    [[nodiscard]] static const State& chainStart();

    [[nodiscard]] bool on(Setting setting) const { return (*this)[setting] != 0; }
    template <class Enum>
    [[nodiscard]] Enum as(Setting setting) const
    {
        return static_cast<Enum>(static_cast<std::uint32_t>((*this)[setting]));
    }
    [[nodiscard]] bool is(Setting setting, const QString& name) const;
    [[nodiscard]] StencilFace stencil(Face face) const;

    /// Whether triangles of this face get past culling.
    [[nodiscard]] bool keeps(Face face) const;
    /// Whether the scissor lets a pixel through. It counts from the bottom left, as GL's do.
    [[nodiscard]] bool admits(int x, int y) const;
    /// The faces that are not culled.
    [[nodiscard]] std::vector<Face> faces() const;
    [[nodiscard]] bool writesColor() const;
    /// Whether a draw can write depth, which takes the depth test as well as the mask.
    [[nodiscard]] bool writesDepth() const;
    /// Whether a draw can change the stencil.
    [[nodiscard]] bool writesStencil() const;
    /// Whether the stencil test of a draw depends on the stored value.
    [[nodiscard]] bool readsStencil() const;
};

} // namespace frisket
