// What the solution draws from one view.
#pragma once

#include "analysis/touches.h"
#include "teaching/styles.h"

namespace frisket {

/// What answers are drawn with, in the current context.
struct Easel {
    Preview own;
    Preview goal;
    Assets assets;
    HistoryProbe probe;
};

struct Goal {
    Viewpoint view;
    QImage picture{};
    std::vector<Layer> layers{};
    std::vector<Style> styles{};
    std::optional<Take> take{}; ///< Nothing in a student's copy.
    /// In its place: for each layer, a Fate for each pixel. Empty if there are too many layers.
    std::vector<QByteArray> fates{};

    /// From `fates`.
    [[nodiscard]] std::vector<Touch> touchesAt(QPoint pixel) const;
};

/// It leaves the solution drawn in `easel.goal`. Throws an Error.
[[nodiscard]] Goal goalOf(Easel& easel, const Graph& solution,
                          const std::shared_ptr<const CompiledGraph>& compiled,
                          const Viewpoint& view, const QStringList& exact);

/// The view for a student's copy. It tells what is drawn where, and names no node or setting.
[[nodiscard]] Viewpoint packed(Easel& easel, const Goal& goal);
/// Throws an Error if it is damaged.
[[nodiscard]] Goal unpacked(const Viewpoint& view);

} // namespace frisket
