// The system's OpenGL, with its functions declared. A vendor's extension needs <GL/glext.h> as well.
#pragma once

#include "cocos_rs/win32.h"

#ifndef GL_GLEXT_PROTOTYPES
#define GL_GLEXT_PROTOTYPES 1
#endif

// CMake makes the digest. Without it, all of <GL/glext.h> is read.
#if __has_include(<cocos_rs/opengl_digest.h>) && !defined(__glew_h__)
#define GL_GLEXT_LEGACY
#include <GL/gl.h>
#include <KHR/khrplatform.h>
#ifndef GLAPI
#define GLAPI extern
#endif
extern "C" {
#include <cocos_rs/opengl_digest.h>
}
#else
#include <GL/gl.h>
#include <GL/glext.h>
#endif

#define CC_GL_DEPTH24_STENCIL8 GL_DEPTH24_STENCIL8
