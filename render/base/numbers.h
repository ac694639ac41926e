// Numbers as text, the same in every locale.
#pragma once

#include <QSize>
#include <QString>

#include <cstdint>
#include <optional>

namespace frisket {

/// The shortest text that reads back as the same double.
[[nodiscard]] QString exactText(double value);
/// Four significant digits, for display.
[[nodiscard]] QString shortText(double value);
/// "0x01"; "~0" for all 32 bits.
[[nodiscard]] QString maskText(std::uint32_t mask);

/// Reads "1280x720". Throws an Error for anything else, or for too large a picture.
[[nodiscard]] QSize parseSize(const QString& text);

/// Reads "255", "-1", "0xFF", "0b101" or "~0". Leading zeros don't mean octal.
[[nodiscard]] std::optional<qint64> parseInteger(const QString& text);

} // namespace frisket
