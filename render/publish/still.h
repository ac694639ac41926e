// One picture of a frame, for people to look at.
#pragma once

#include "analysis/buffer_views.h"
#include "analysis/fate_probe.h"
#include "gl/preview.h"

namespace frisket {

struct Still {
    BufferView view = BufferView::Color;
    BitPlane bit{};
    Levels levels{};
    Attachment attachment{};
    int steps = INT_MAX;          ///< How many have run.
    std::optional<int> fatesOf{}; ///< The step whose fragments' fates tint it.
};

/// Of the frame that `preview` last drew, which was `shot`.
[[nodiscard]] QImage imageOf(const Still& still, Preview& preview, FateProbe& probe,
                             const Shot& shot);

/// Anti-aliases a still as the mean of several, each shifted by a fraction of a pixel. Unlike a
/// larger picture, that leaves lines, blurs and all else that is measured in pixels as wide.
class Smoothing {
public:
    /// Draws the next of them. The preview's own buffers stay as they are.
    void add(const Still& still, Preview& preview, FateProbe& probe, const Shot& shot);
    [[nodiscard]] bool isDone() const;
    [[nodiscard]] QImage mean() const;

private:
    int m_count = 0;
    QSize m_size;
    std::vector<std::uint16_t> m_sums;
};

} // namespace frisket
