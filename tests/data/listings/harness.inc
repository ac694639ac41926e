/* Goes in front of a C listing. It writes the second frame's stencil and colour, and exits. */
#ifdef __cplusplus
#include <epoxy/gl.h>
#include <GLFW/glfw3.h>
#define glfwSwapBuffers(window) endFrame()
#else
#include <GL/glut.h>
#define glutSwapBuffers() (glutPostRedisplay(), endFrame())
#endif
#include <stdio.h>
#include <stdlib.h>

static void endFrame(void)
{
    static unsigned char pixels[320 * 240 * 4];
    static int frames;
    if (++frames < 2)
        return;
    glReadPixels(0, 0, 320, 240, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, pixels);
    glReadPixels(0, 0, 320, 240, GL_RGB, GL_UNSIGNED_BYTE, pixels + 320 * 240);
    FILE* file = fopen(getenv("PIXELS"), "wb");
    exit(fwrite(pixels, sizeof pixels, 1, file) == 1 && fclose(file) == 0 ? 0 : 1);
}
