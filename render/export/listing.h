// The effect as one C++ function: what the code panel shows and the export contains.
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

/// The callback for each of the frame's drawables: drawFloor, drawObjects.
[[nodiscard]] QStringList callbackNames(const Frame& frame);

[[nodiscard]] Listing effectListing(const Program& program);
[[nodiscard]] QString toText(const Listing& listing);

} // namespace frisket
