#pragma once

#include <QString>

namespace frisket {

/// Translates all text from now on into the language with this code, or if it is empty into the
/// system's. It needs an application, and must come before the catalogue's first use.
void installLanguage(const QString& code = {});

/// A text of a built-in lesson or effect, translated. Any other stays as it is.
[[nodiscard]] QString translatedData(const QString& text);

} // namespace frisket
