#include "gl/preview.h"

#include "gl/set_state.h"

#include <runtime/opengl.h>
#include <runtime/program.h>

namespace frisket {

Preview::Preview()
    : m_presenter(fx::linkProgram(shaderSource("screen.vert"), shaderSource("present.frag")))
{
}

void Preview::draw(const Shot& shot, bool continues)
{
    const View& view = shot.view;
    if (!m_target || QSize(m_target->width(), m_target->height()) != view.size ||
        m_target->hasStencil() != (view.scene.stencilBits > 0)) {
        m_target = makeTarget(view);
        continues = false;
    }
    if (continues) {
        setState(State::initial());
        m_target->bind();
    } else {
        m_executor.gpuAssets().collect();
        m_executor.prepareSecondFrame(shot, *m_target);
    }
    m_executor.run(shot);
}

void Preview::present(unsigned framebuffer) const
{
    setState(State::initial());
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, m_target->width(), m_target->height());
    glUseProgram(m_presenter.name());
    glBindTexture(GL_TEXTURE_2D, m_target->colorTexture());
    glBindVertexArray(m_noVertices.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace frisket
