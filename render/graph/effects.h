// The graphs in resources/effects.
#pragma once

#include <QStringList>

namespace frisket {

/// In the order of the gallery, from the simplest.
[[nodiscard]] QStringList effectNames();
[[nodiscard]] QString effectPath(const QString& name);

/// `argument` itself, unless no such file exists and an effect has that name.
[[nodiscard]] QString fileOrEffect(const QString& argument);

} // namespace frisket
