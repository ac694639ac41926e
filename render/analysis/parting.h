// Why a pixel of one graph differs from the same pixel of another, the goal.
#pragma once

#include "analysis/touches.h"

namespace frisket {

struct Parting {
    /// One graph's step at which they part. It is empty if only the other has one.
    struct Side {
        QString node{};
        QString instance{};
        Fate fate = Fate::None;
        QString reason{};
    };

    QString cause; ///< A code. docs/command-line.md lists them.
    QString text;
    Side own{};
    Side goal{};

    /// The text, and what each side's tests found.
    [[nodiscard]] QString details() const;
};

[[nodiscard]] Parting partingOf(const std::vector<Touch>& own, const std::vector<Touch>& goal);

/// As that, from the two frames. Where both only read a framebuffer, it goes on into that.
[[nodiscard]] Parting partingAt(HistoryProbe& probe, const Drawn& own, const Drawn& goal,
                                QPoint pixel);

/// Where the stencil's values at the end of the frame part.
[[nodiscard]] Parting stencilPartingAt(HistoryProbe& probe, const Drawn& own, const Drawn& goal,
                                       QPoint pixel);

} // namespace frisket
