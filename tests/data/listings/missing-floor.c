glNewList(FLOOR, GL_COMPILE);
    glBegin(GL_QUADS);
        glColor4f(0.4, 0.4, 0.5, 1.0);
        glVertex3f(-4, 0, 4); glVertex3f(4, 0, 4); glVertex3f(4, 0, -4); glVertex3f(-4, 0, -4);
    glEnd();
glEndList();

glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
glEnable(GL_STENCIL_TEST);
glStencilFunc(GL_ALWAYS, 1, 1);
glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
glDisable(GL_DEPTH_TEST);
DrawFloor();

glEnable(GL_DEPTH_TEST);
glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
glStencilFunc(GL_EQUAL, 1, 1);
glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
glEnable(GL_CLIP_PLANE0);
GLdouble below[] = {0.0, -1.0, 0.0, 0.0};
glClipPlane(GL_CLIP_PLANE0, below);
glPushMatrix();
    glScalef(1.0, -1.0, 1.0);
    PlaceLights();
    DrawObjects();
glPopMatrix();
glDisable(GL_CLIP_PLANE0);
glDisable(GL_STENCIL_TEST);

PlaceLights();
glEnable(GL_BLEND);
glColor4f(0.4, 0.4, 0.5, 0.8);
DrawFloor;
glDisable(GL_BLEND);
DrawObjects();
