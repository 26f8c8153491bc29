// The engine remembers none of OpenGL's state, so each of these reaches the driver.
#pragma once

#include <cstdint>

#include "platform/CCGL.h"

namespace cocos2d {

class Texture2D;

namespace GL {

enum {
    VERTEX_ATTRIB_FLAG_NONE = 0,
    VERTEX_ATTRIB_FLAG_POSITION = 1 << 0,
    VERTEX_ATTRIB_FLAG_COLOR = 1 << 1,
    VERTEX_ATTRIB_FLAG_TEX_COORD = 1 << 2,
    VERTEX_ATTRIB_FLAG_NORMAL = 1 << 3,
    VERTEX_ATTRIB_FLAG_BLEND_WEIGHT = 1 << 4,
    VERTEX_ATTRIB_FLAG_BLEND_INDEX = 1 << 5,
    VERTEX_ATTRIB_FLAG_POS_COLOR_TEX =
        VERTEX_ATTRIB_FLAG_POSITION | VERTEX_ATTRIB_FLAG_COLOR | VERTEX_ATTRIB_FLAG_TEX_COORD,
};

inline void invalidateStateCache() {}
inline void setProjectionMatrixDirty() {}

void blendFunc(GLenum source, GLenum destination);
// Restores the blend equation that the engine draws with.
void blendResetToCache();
void enableVertexAttribs(std::uint32_t flags);
void bindVAO(GLuint name);

inline void useProgram(GLuint program) { glUseProgram(program); }
inline void deleteProgram(GLuint program) { glDeleteProgram(program); }

inline void activeTexture(GLenum unit) { glActiveTexture(unit); }
inline void bindTextureN(GLuint unit, GLuint name, GLuint target = GL_TEXTURE_2D) {
    activeTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, name);
}
inline void bindTexture2DN(GLuint unit, GLuint name) { bindTextureN(unit, name); }
inline void bindTexture2D(GLuint name) { bindTextureN(0, name); }
void bindTexture2D(Texture2D* texture);
inline void deleteTexture(GLuint name) { glDeleteTextures(1, &name); }
inline void deleteTextureN(GLuint, GLuint name) { deleteTexture(name); }

}  // namespace GL
}  // namespace cocos2d
