// Two graphs side by side: what `frisket compare` and the window's Compare tell.
#pragma once

#include "analysis/parting.h"

#include <QImage>

namespace frisket {

struct Contrast {
    int pixels = 0; ///< How many differ in colour at all.
    QImage own{};
    QImage goal{};
    QImage difference{};
    std::optional<QPoint> pixel{};    ///< The one that was asked about, or a telling one.
    std::optional<Parting> parting{}; ///< Nothing if that pixel is the same in both.

    [[nodiscard]] QString text() const;
};

/// Draws both, which have one size, in the current context.
[[nodiscard]] Contrast contrast(const Drawn& own, const Drawn& goal, std::optional<QPoint> pixel);

} // namespace frisket
