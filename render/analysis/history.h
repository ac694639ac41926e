#pragma once

#include "analysis/batches.h"
#include "analysis/fate.h"
#include "analysis/probe_shaders.h"
#include "gl/preview.h"

namespace frisket {

/// What a fragment or a blit took from a framebuffer.
struct TextureRead {
    Attachment from;
    NodeRef node;                  ///< The sampler or the blit.
    std::optional<QPoint> pixel{}; ///< From the top left. Of several reads, the middle one's.
    int count = 0;                 ///< 0 if the reads couldn't be followed.
};

/// What became of a fragment's samples in a multisampled framebuffer.
struct SampleCounts {
    int covered;
    int passedStencil;
    int passed;
};

/// Which of a pixel's values go back to the last frame, as nothing in this one has replaced them.
struct Leftovers {
    bool color = true;
    bool depth = true;
    bool stencil = true;
};

/// One clear of a pixel, one blit to it, or one primitive's fragment there.
struct Event {
    static constexpr int depthPlanes = -1;

    int step; ///< An index into Preview::steps().
    Fate fate;
    Sample before{};
    Sample after{};

    NodeRef geometry = noNode;
    QString part{};     ///< Of a model.
    QString material{}; ///< Likewise, if it has a name.
    int triangle = 0;
    int instance = 0;
    Face face = Face::Front;
    int clippedBy = depthPlanes; ///< A clip plane's number, or the near or far plane.
    std::uint32_t depth = 0;     ///< The fragment's, as 24 bits.
    std::optional<glm::vec4>
        color{};      ///< The fragment's, before blending, unless a shader discards it.
    float cutoff = 0; ///< Above 0 if its model's material is a cut-out.
    std::optional<SampleCounts> samples{};
    std::vector<TextureRead> reads{};
    Leftovers leftovers{}; ///< Of `before`.
};

struct History {
    std::vector<Event> events;
    bool complete = true;
    Attachment attachment{};
    fx::Format format{};   ///< Of that framebuffer.
    int readBacks = 0;     ///< How often it waited for GL.
    Leftovers leftovers{}; ///< At the end of the frame.
};

/// Finds out from GL what touched a pixel. docs/architecture.md gives the method.
class HistoryProbe {
public:
    HistoryProbe();

    /// For the frame that `preview` last drew, which was `shot`. `pixel` counts from the top left.
    [[nodiscard]] History trace(Preview& preview, const Shot& shot, QPoint pixel,
                                Attachment attachment = {}, std::size_t mostEvents = SIZE_MAX - 1);

private:
    class Replay;

    fx::Renderer m_cover;
    fx::Renderer m_offset;
    fx::Renderer m_watch;
    std::optional<RenderTarget> m_reports;
    std::optional<RenderTarget> m_replay;
    Tray m_reportTray;
    Tray m_replayTray;
    RenderTargets m_spare;
};

} // namespace frisket
