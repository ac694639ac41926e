#pragma once

#include <QIcon>

namespace frisket {

/// One of resources/icons/tools.txt, drawn at any size in the theme's colours.
[[nodiscard]] QIcon toolIcon(const QString& name);

} // namespace frisket
