#include "publish/still.h"

#include <QScopeGuard>

namespace frisket {
namespace {

/// In sixteenths of a pixel. No two share a row or a column, and their mean is the centre.
constexpr std::array<std::array<float, 2>, 8> jitters{
    {{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7}}};

/// `after` gives the buffers once so many steps have run.
template <class After>
QImage compose(const Still& still, const Preview& preview, FateProbe& probe, const Shot& shot,
               After after)
{
    const FramebufferRef framebuffer = still.attachment.framebuffer;
    std::vector<Fate> fates;
    if (still.fatesOf) {
        if (const FlatStep& step = preview.steps().at(*still.fatesOf);
            step.target == framebuffer && !step.isRefused)
            fates = probe.fates(step, shot.assets, after(*still.fatesOf));
    }
    const bool isDepth =
        still.view == BufferView::Color && still.attachment.index == depthAttachment;
    QImage image = viewImage(Picture(after(still.steps)[framebuffer], still.attachment.color()),
                             isDepth ? BufferView::Depth : still.view, still.bit,
                             shot.view.scene.camera, still.levels);
    overlayFates(image, fates);
    return image;
}

} // namespace

QImage imageOf(const Still& still, Preview& preview, FateProbe& probe, const Shot& shot)
{
    return compose(still, preview, probe, shot,
                   [&](int count) -> const RenderTargets& { return preview.after(shot, count); });
}

void Smoothing::add(const Still& still, Preview& preview, FateProbe& probe, const Shot& shot)
{
    const auto [x, y] = jitters.at(m_count);
    preview.executor().setJitter(glm::vec2(x, y) / 16.0F);
    const auto restore = qScopeGuard([&] { preview.executor().setJitter({}); });
    const QImage image =
        compose(still, preview, probe, shot,
                [&](int count) -> const RenderTargets& { return preview.redrawn(shot, count); });
    m_size = image.size();
    m_sums.resize(image.sizeInBytes());
    std::transform(m_sums.begin(), m_sums.end(), image.constBits(), m_sums.begin(), std::plus());
    ++m_count;
}

bool Smoothing::isDone() const
{
    return m_count == std::ssize(jitters);
}

QImage Smoothing::mean() const
{
    QImage image(m_size, QImage::Format_RGB32);
    std::ranges::transform(m_sums, image.bits(),
                           [&](int sum) { return (sum + m_count / 2) / m_count; });
    return image;
}

} // namespace frisket
