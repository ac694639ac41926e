/* A whole GLUT program: a pyramid over a glass floor. */
#include <GL/glut.h>

#define HALF 3.0f
#define MARK 0x01

static GLuint floorList;
static GLfloat lamp[] = {2.0f, 6.0f, 3.0f, 1.0f};
static const GLdouble under[4] = {0.0, -1.0, 0.0, 0.0};

static void pyramid(void)
{
    int side;
    glPushMatrix();
    glTranslatef(0.5f, 0.2f, 0);
    for (side = 0; side < 4; side++) {
        glRotatef(90, 0, 1, 0);
        glBegin(GL_TRIANGLES);
        glColor3ub(255, 60 * side, 0);
        glNormal3f(0, 0.447f, 0.894f);
        glVertex3f(-1, 0, 1); glVertex3f(1, 0, 1); glVertex3f(0, 2, 0);
        glEnd();
    }
    glPopMatrix();
}

void init(void)
{
    glClearColor(0.1, 0.1, 0.3, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glColorMaterial(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE);
    glEnable(GL_COLOR_MATERIAL);
    floorList = glGenLists(1);
    glNewList(floorList, GL_COMPILE);
    glBegin(GL_QUADS);
    glNormal3f(0, 1, 0);
    glVertex3f(-HALF, 0, HALF); glVertex3f(HALF, 0, HALF);
    glVertex3f(HALF, 0, -HALF); glVertex3f(-HALF, 0, -HALF);
    glEnd();
    glEndList();
}

void reshape(int w, int h)
{
    glViewport(0, 0, w, h);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(50.0, (GLfloat) w / (GLfloat) h, 0.5, 40.0);
    glMatrixMode(GL_MODELVIEW);
}

void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT
            | GL_STENCIL_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(4, 3, 7,  0, 0, 0,  0, 1, 0);

    glDisable(GL_DEPTH_TEST);
    glColorMask(0, 0, 0, 0);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, MARK, /* every bit */ ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glCallList(floorList);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_DEPTH_TEST);

    glStencilFunc(GL_LEQUAL, MARK, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glPushMatrix();
    glClipPlane(GL_CLIP_PLANE0, under);
    glEnable(GL_CLIP_PLANE0);
    glScalef(1, -1, 1);
    glLightfv(GL_LIGHT0, GL_POSITION, lamp);
    pyramid();
    glPopMatrix();
    glDisable(GL_CLIP_PLANE0);
    glDisable(GL_STENCIL_TEST);

    glLightfv(GL_LIGHT0, GL_POSITION, lamp);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glColor4f(0.7f, 0.7f, 0.8f, 0.5f);
    glCallList(floorList);
    glDisable(GL_BLEND);
    pyramid();
    glutSwapBuffers();
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);
    glutInitWindowSize(320, 240);
    glutCreateWindow("It's a reflection");
    init();
    glutReshapeFunc(reshape);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
