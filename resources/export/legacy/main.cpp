// A GLUT window round the effect.
#include "demo.h"
#include "fixed/opengl.h"
#include "fixed/pass.h"
#include "scene.h"

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace {

double startTime = 0;

void openWindow(int width, int height)
{
    // A window has no stencil buffer unless it asks.
    glutInitDisplayMode(GLUT_RGBA | GLUT_ALPHA | GLUT_DOUBLE | GLUT_DEPTH |
                        (sceneStencilBits > 0 ? GLUT_STENCIL : 0));
    glutInitWindowSize(width, height);
    glutCreateWindow(sceneTitle);
    setUpScene();
}

void checkStencil()
{
    GLint bits = 0;
    glGetIntegerv(GL_STENCIL_BITS, &bits);
    warnIfNoStencil(bits);
}

void display()
{
    drawScene(glutGet(GLUT_WINDOW_WIDTH), glutGet(GLUT_WINDOW_HEIGHT),
              startTime + glutGet(GLUT_ELAPSED_TIME) / 1000.0);
    glutSwapBuffers();
    glutPostRedisplay();
}

void quitOnEscape(unsigned char key, int /*x*/, int /*y*/)
{
    if (key == 27)
        std::exit(0);
}

void showWindow(const Options& options)
{
    startTime = options.time;
    openWindow(options.width, options.height);
    checkStencil();
    glutDisplayFunc(display);
    glutKeyboardFunc(quitOnEscape);
    glutMainLoop();
}

/// A window's own pixels are undefined where it is covered.
void drawOffScreen(const Options& options)
{
    fx::requireExtension("GL_ARB_framebuffer_object");
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const auto attach = [&](GLenum attachment, GLenum format) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, options.width, options.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    sceneStencilBits > 0 ? attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8)
                         : attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error("OpenGL can't make buffers of that size");
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/// With the top row first.
std::vector<std::uint8_t> readPixels(const Options& options, GLenum format, std::size_t channels)
{
    const std::size_t row = options.width * channels;
    std::vector<std::uint8_t> pixels(row * options.height);
    for (int y = 0; y < options.height && (format == GL_RGBA || sceneStencilBits > 0); ++y)
        glReadPixels(0, options.height - 1 - y, options.width, 1, format, GL_UNSIGNED_BYTE,
                     &pixels[y * row]);
    return pixels;
}

void takeScreenshot(const Options& options)
{
    openWindow(64, 64);
    glutHideWindow();
    drawOffScreen(options);
    checkStencil();
    for (int frame = 0; frame < 2; ++frame)
        drawScene(options.width, options.height, options.time);
    if (glGetError() != GL_NO_ERROR)
        throw std::runtime_error("OpenGL refused a call");
    saveScreenshot(options, readPixels(options, GL_RGBA, 4),
                   readPixels(options, GL_STENCIL_INDEX, 1));
}

} // namespace

int main(int argc, char** argv)
{
    glutInit(&argc, argv);
    return runDemo(argc, argv, showWindow, takeScreenshot);
}
