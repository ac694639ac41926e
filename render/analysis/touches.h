// A pixel's history, summed up by layer.
#pragma once

#include "analysis/history.h"
#include "analysis/layers.h"

namespace frisket {

struct Touch {
    Layer layer;
    Fate fate;     ///< Of its fragment that got furthest.
    QString title; ///< Its step's name, or else its geometry's.
    /// The rest is known only if it comes from a history.
    const FlatStep* step = nullptr;
    QString node{};
    Event event{};   ///< The last of those that got furthest.
    Sample before{}; ///< Of all its fragments.
    Sample after{};
    int passes = 0;
    QString reason{};

    [[nodiscard]] bool paints() const;
};

/// A frame that has been drawn, and can be asked about.
struct Drawn {
    Preview& preview;
    const Shot& shot;
};

/// Of the steps before number `until`. They point into the preview's steps.
[[nodiscard]] std::vector<Touch> touchesAt(HistoryProbe& probe, const Drawn& drawn, QPoint pixel,
                                           Attachment attachment = {}, int until = INT_MAX);

} // namespace frisket
