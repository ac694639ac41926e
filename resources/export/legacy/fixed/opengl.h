// The one place that names GL's headers. On Windows, put GLEW's in front of GLUT's.
#pragma once

#define GL_GLEXT_PROTOTYPES
#define GL_SILENCE_DEPRECATION
#ifdef __APPLE__
#include <GLUT/glut.h>
#else
#include <GL/glut.h>
#endif
