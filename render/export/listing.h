// The effect as one function: what the code panel shows and the export contains.
#pragma once

#include "frame/program.h"

#include <QStringList>

namespace frisket {

struct ListingLine {
    QString text;
    QStringList nodes{}; ///< The ids of the nodes that it serves, the main one first.
    QString step{};      ///< The id of the step whose block it is in.
};

using Listing = std::vector<ListingLine>;

/// For OpenGL 3.3 core, in C++.
[[nodiscard]] Listing coreListing(const Program& program);
/// These two throw an Error that names the node, for what their GL can't express.
[[nodiscard]] Listing legacyListing(const Program& program);
[[nodiscard]] Listing webGlListing(const Program& program);

[[nodiscard]] QString toText(const Listing& listing);

} // namespace frisket
