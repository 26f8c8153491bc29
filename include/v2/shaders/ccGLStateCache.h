// The engine remembers none of OpenGL's state, so each of these reaches the driver.
#pragma once

#include "CCGL.h"

namespace cocos2d {

enum {
    kCCVertexAttribFlag_None = 0,
    kCCVertexAttribFlag_Position = 1 << 0,
    kCCVertexAttribFlag_Color = 1 << 1,
    kCCVertexAttribFlag_TexCoords = 1 << 2,
    kCCVertexAttribFlag_PosColorTex =
        kCCVertexAttribFlag_Position | kCCVertexAttribFlag_Color | kCCVertexAttribFlag_TexCoords,
};

typedef enum { CC_GL_ALL = 0 } ccGLServerState;

inline void ccGLInvalidateStateCache() {}
inline void ccSetProjectionMatrixDirty() {}
// It does nothing in 2.2 either.
inline void ccGLEnable(ccGLServerState) {}

void ccGLBlendFunc(GLenum source, GLenum destination);
// Restores the blend equation that the engine draws with.
void ccGLBlendResetToCache();
void ccGLEnableVertexAttribs(unsigned int flags);
void ccGLBindVAO(GLuint name);

inline void ccGLUseProgram(GLuint program) { glUseProgram(program); }
inline void ccGLDeleteProgram(GLuint program) { glDeleteProgram(program); }

inline void ccGLBindTexture2DN(GLuint unit, GLuint name) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name);
}
inline void ccGLBindTexture2D(GLuint name) { ccGLBindTexture2DN(0, name); }
inline void ccGLDeleteTexture(GLuint name) { glDeleteTextures(1, &name); }
inline void ccGLDeleteTextureN(GLuint, GLuint name) { ccGLDeleteTexture(name); }

}  // namespace cocos2d

// The draw calls that the game has reported so far. The engine's own are not among them.
extern unsigned int g_uNumberOfDraws;

namespace cocos_rs {
void countDraws(int draws);
}

#define CC_INCREMENT_GL_DRAWS(draws) ::cocos_rs::countDraws(draws)
