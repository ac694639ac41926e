import pygame
from OpenGL.GL import *
from OpenGL.GLU import *

WINDOW = 0b100  # the bit that the window's shape marks


class Viewer:
    """Draws a room through a window; don't call glClear() elsewhere."""

    def draw_opening(self, size: float = 1.0) -> None:
        glBegin(GL_QUADS)
        for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]:
            glVertex3f(x * size, y * size, 0)
        glEnd()

    def paint(self) -> None:
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT)
        glEnable(GL_STENCIL_TEST)
        glStencilFunc(GL_ALWAYS, WINDOW, 0xFF)
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE)
        glDepthMask(False)
        self.draw_opening()
        glDepthMask(True)
        glStencilFunc(GL_EQUAL, 9 // 2,
                      WINDOW)
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP)
        for i in range(3):
            glPushMatrix()
            glTranslatef(i * 2 - 2, 0, -3)
            draw_crate()
            glPopMatrix()


def main() -> None:
    pygame.init()
    pygame.display.gl_set_attribute(pygame.GL_STENCIL_SIZE, 8)
    pygame.display.set_mode((800, 600), DOUBLEBUF | OPENGL)
    gluPerspective(45, 800 / 600, 0.1, 50.0)
    glTranslatef(0.0, 0.0, -5)
    glEnable(GL_DEPTH_TEST)
    viewer = Viewer()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
        viewer.paint()
        pygame.display.flip()


if __name__ == "__main__":
    main()
