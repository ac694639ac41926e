/* A planar shadow, with a matrix that a helper works out, and a camera made of moves. */
#include <GL/glut.h>

enum { X, Y, Z, W };

int shadows = 1;
GLfloat ground[4] = {0, 1, 0, 0}, sun[4] = {-2, 7, 1, 1};
GLfloat flat[4][4];

void
flatten(GLfloat out[4][4], GLfloat plane[4], GLfloat light[4])
{
  GLfloat dot = plane[X] * light[X] + plane[Y] * light[Y] +
                plane[Z] * light[Z] + plane[W] * light[W];
  for (int column = 0; column < 4; ++column)
    for (int row = 0; row < 4; ++row)
      out[column][row] = (row == column ? dot : 0.f) - light[row] * plane[column];
}

void drawTower(float size)
{
  for (int level = 0; level < 3; level += 1) {
    glPushMatrix();
      glTranslated(0, size * (level + 0.5), 0);
      glRotatef(level * 30.f, 0.2, 1, 0);
      glutSolidCube(size);
    glPopMatrix();
  }
}

void redraw(void)
{
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  glFrustum(-0.6, 0.7, -0.5, 0.5, 1, 50);
  glMatrixMode(GL_MODELVIEW);
  glLoadIdentity();
  glTranslatef(0, -1, -9);
  glRotatef(25, 1, 0, 0);
  glRotatef(-40, 0, 1, 0);
  glClearStencil(1 << 2);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_ALWAYS, 3, (GLuint) -1);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  glPushMatrix();
  glRotatef(-90, 1, 0, 0);
  glRectf(-3, -3, 3, 3);
  glPopMatrix();

  if (shadows) {
    glPushAttrib(GL_ENABLE_BIT | GL_STENCIL_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glStencilFunc(GL_EQUAL, 3, 0xFFu);
    glStencilOp(GL_KEEP, GL_KEEP, GL_DECR);
    flatten(flat, ground, sun);
    glPushMatrix();
    glMultMatrixf((GLfloat *) flat);
    drawTower(1);
    glPopMatrix();
    glPopAttrib();
  }
  glStencilFunc(GL_ALWAYS, 9, ~0);
  drawTower(1);
  glutSwapBuffers();
}

void key(unsigned char c, int x, int y)
{
  if (c == 's') shadows = !shadows;
}

int main(int argc, char *argv[])
{
  glutInit(&argc, argv);
  glutInitDisplayString("stencil>=8 rgb double depth");
  glutInitWindowSize(320, 240);
  glutCreateWindow("shadow");
  glEnable(GL_DEPTH_TEST);
  glutDisplayFunc(redraw);
  glutKeyboardFunc(key);
  glutMainLoop();
}
