// GL's enums, with GL's values, for code that doesn't include GL.
#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace frisket {

enum class Compare : std::uint32_t {
    Never = 0x0200,
    Less,
    Equal,
    LessOrEqual,
    Greater,
    NotEqual,
    GreaterOrEqual,
    Always
};

enum class StencilOp : std::uint32_t {
    Zero = 0,
    Invert = 0x150A,
    Keep = 0x1E00,
    Replace,
    Increment,
    Decrement,
    IncrementWrap = 0x8507,
    DecrementWrap
};

enum class Face : std::uint32_t { Front = 0x0404, Back, Both = 0x0408 };

enum class PolygonStyle : std::uint32_t { Point = 0x1B00, Line, Fill };

enum class Buffer : std::uint32_t { Depth = 0x0100, Stencil = 0x0400, Color = 0x4000 };

/// The value of a name without its GL_, which must be one that Frisket uses.
[[nodiscard]] std::uint32_t glValue(const QString& name);
[[nodiscard]] std::optional<std::uint32_t> findGlValue(const QString& name);
[[nodiscard]] QString glName(std::uint32_t value);

template <class Enum>
requires std::is_enum_v<Enum>
[[nodiscard]] QString glName(Enum value)
{
    return glName(static_cast<std::uint32_t>(value));
}

} // namespace frisket
