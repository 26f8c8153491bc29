#include "cocos_rs/abi/render.h"
#include "shaders/ccGLStateCache.h"

namespace cocos2d {

void ccGLBlendFunc(GLenum source, GLenum destination) { cocos_gl_set_blend({source, destination}); }
void ccGLBlendResetToCache() { cocos_gl_reset_blend_equation(); }
void ccGLEnableVertexAttribs(unsigned int flags) { cocos_gl_enable_attributes(flags); }
void ccGLBindVAO(GLuint name) { cocos_gl_bind_vertex_array(name); }

}  // namespace cocos2d

unsigned int g_uNumberOfDraws = 0;

void cocos_rs::countDraws(int draws) {
    g_uNumberOfDraws += draws;
    cocos_render_statistics()->batches += draws;
}
