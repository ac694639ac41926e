#pragma once

#include "gl/buffers.h"

class QImage;

namespace frisket {

/// Copies pictures to a framebuffer of their size, which has no alpha.
class Presenter {
public:
    static void show(const RenderTarget& target, unsigned framebuffer);
    /// `image` is in Format_RGB32.
    void show(const QImage& image, unsigned framebuffer);

private:
    std::optional<RenderTarget> m_upload;
};

} // namespace frisket
