#include "bench/by_hand/frames.h"
#include "bench/by_hand/hand_scene.h"

#include <runtime/opengl.h>

namespace frisket::bench {
namespace {

void startFrame(float red, float green, float blue)
{
    glDisable(GL_DITHER);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void reflection(HandScene& scene)
{
    startFrame(0.27F, 0.31F, 0.39F);
    writeColor(false);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    scene.draw(1, 0, 0);
    writeColor(true);
    glStencilFunc(GL_EQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_CLIP_DISTANCE0);
    scene.draw(2, 0, 2);
    glDisable(GL_CLIP_DISTANCE0);
    glDisable(GL_STENCIL_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    scene.draw(3, 0, 2, true);
    glDisable(GL_BLEND);
    scene.draw(4, 0, 2);
}

void shadows(HandScene& scene)
{
    startFrame(0.62F, 0.79F, 0.96F);
    glEnable(GL_DEPTH_TEST);
    scene.draw(1, 0, 0);
    glEnable(GL_STENCIL_TEST);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int light = 0; light < 2; ++light) {
        glClear(GL_STENCIL_BUFFER_BIT);
        writeColor(false);
        glDepthMask(GL_FALSE);
        glEnable(GL_DEPTH_CLAMP);
        glStencilFunc(GL_ALWAYS, 0, ~0U);
        glStencilOpSeparate(GL_BACK, GL_KEEP, GL_INCR_WRAP, GL_KEEP);
        glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_DECR_WRAP, GL_KEEP);
        scene.draw(3 + 3 * light, 0, 0);
        writeColor(true);
        glDepthMask(GL_TRUE);
        glDisable(GL_DEPTH_CLAMP);
        glStencilFunc(GL_EQUAL, 0, ~0U);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_BLEND);
        scene.draw(4 + 3 * light, light, 1);
        glDisable(GL_BLEND);
        glDepthFunc(GL_LESS);
    }
    glDisable(GL_STENCIL_TEST);
}

} // namespace

Work reflectionByHand(const Shot& shot)
{
    return [scene = std::make_shared<HandScene>(shot)] { reflection(*scene); };
}

Work shadowsByHand(const Shot& shot)
{
    return [scene = std::make_shared<HandScene>(shot)] { shadows(*scene); };
}

} // namespace frisket::bench
