#include "gl/presenter.h"

#include "gl/set_state.h"

#include <runtime/opengl.h>

#include <QImage>

namespace frisket {

namespace {

void copyColor(const RenderTarget& from, bool flips, unsigned framebuffer)
{
    setState(State::initial());
    awaitDraws();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, from.width(), from.height(), 0, flips ? from.height() : 0, from.width(),
                      flips ? 0 : from.height(), GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace

void Presenter::show(const RenderTarget& target, unsigned framebuffer)
{
    copyColor(target, false, framebuffer);
}

void Presenter::show(const QImage& image, unsigned framebuffer)
{
    match(m_upload, {image.size(), {{GL_RGBA8}, 0}});
    glBindTexture(GL_TEXTURE_2D, m_upload->colorTexture());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width(), image.height(), GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, image.constBits());
    copyColor(*m_upload, true, framebuffer);
}

} // namespace frisket
