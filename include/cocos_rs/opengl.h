// The system's OpenGL, with every function declared.
#pragma once

#ifndef GL_GLEXT_PROTOTYPES
#define GL_GLEXT_PROTOTYPES 1
#endif
#include <GL/gl.h>

#define CC_GL_DEPTH24_STENCIL8 GL_DEPTH24_STENCIL8
