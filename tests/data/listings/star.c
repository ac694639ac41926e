// A star filled by the even-odd rule, in two dimensions. It never clears the stencil's top bit.
#include <math.h>
#include <GL/glut.h>

#define CHECKED(call) do { call; if (glGetError()) return; } while (0)
#define BIT(n) (1u << (n))
#define POINTS 5

void star(double radius)
{
    glBegin(GL_TRIANGLE_FAN);
    for (int i = 0; i < POINTS; i++) {
        double a = 2 * M_PI * (2 * i) / POINTS;
        glVertex2d(160 + radius * sin(a), 120 + radius * cos(a));
    }
    glEnd();
}

void paint()
{
    CHECKED(glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT));
    glEnable(GL_STENCIL_TEST);
    glStencilMask(BIT(0));
    glStencilFunc(GL_NEVER, 0, 0);
    CHECKED(glStencilOp(GL_INVERT,
                        GL_KEEP,
                        GL_KEEP));
    star(100);
    glStencilMask(BIT(7));
    glStencilFunc(GL_EQUAL, 0x81, BIT(0));
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glBegin(GL_QUAD_STRIP);
    glColor3f(1, 1, 0); glVertex2i(0, 240); glVertex2i(0, 0);
    glColor3f(1, 0, 0); glVertex2i(170, 240); glVertex2i(170, 0);
    glEnd();
    glStencilMask(0x7F);
    glutSwapBuffers();
}

int main(int argc, char** argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_STENCIL);
    glutInitWindowSize(320, 240);
    glutCreateWindow("star");
    glClear(GL_STENCIL_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 320, 0, 240);
    glutDisplayFunc(paint);
    glutMainLoop();
}
