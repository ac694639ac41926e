#pragma once

#include <QString>

namespace frisket {

/// Translates all text from now on into the language with this code, or if it is empty into the
/// system's. It needs an application.
void installLanguage(const QString& code = {});

enum class Language { English, Spanish, Russian };
[[nodiscard]] Language language();

template <auto Make, Language>
[[nodiscard]] const auto& madeOnce()
{
    static const auto made = Make();
    return made;
}

/// What `Make` gives, made once for each language. It lasts, so pointers into it stay good.
template <auto Make>
[[nodiscard]] const auto& perLanguage()
{
    using enum Language;
    const Language now = language();
    return now == English   ? madeOnce<Make, English>()
           : now == Spanish ? madeOnce<Make, Spanish>()
                            : madeOnce<Make, Russian>();
}

/// A text of a built-in lesson or effect, translated. Any other stays as it is.
[[nodiscard]] QString translatedData(const QString& text);

} // namespace frisket
