#include "cocos_rs/abi/render.h"
#include "common/texture_bridge.h"
#include "renderer/CCRenderer.h"
#include "renderer/ccGLStateCache.h"

namespace cocos2d {

using cocos_rs::abi;

const int Renderer::VBO_SIZE;
const int Renderer::INDEX_VBO_SIZE;

void Renderer::render() { cocos_render_flush(); }
void Renderer::clean() { cocos_render_discard(); }
void Renderer::clear() { cocos_render_clear(); }
void Renderer::setClearColor(const Color4F& color) { *cocos_render_clear_color() = abi(color); }
const Color4F& Renderer::getClearColor() const { return *reinterpret_cast<Color4F*>(cocos_render_clear_color()); }
void Renderer::setDepthTest(bool enable) { cocos_render_set_depth_test(enable); }
bool Renderer::checkVisibility(const Mat4& transform, const Size& size) {
    return cocos_render_is_visible(abi(transform), abi(size));
}

ssize_t Renderer::getDrawnBatches() const { return cocos_render_statistics()->batches; }
ssize_t Renderer::getDrawnVertices() const { return cocos_render_statistics()->vertices; }
void Renderer::addDrawnBatches(ssize_t number) { cocos_render_statistics()->batches += number; }
void Renderer::addDrawnVertices(ssize_t number) { cocos_render_statistics()->vertices += number; }
void Renderer::clearDrawStats() { *cocos_render_statistics() = {}; }

void GL::blendFunc(GLenum source, GLenum destination) { cocos_gl_set_blend({source, destination}); }
void GL::blendResetToCache() { cocos_gl_reset_blend_equation(); }
void GL::enableVertexAttribs(std::uint32_t flags) { cocos_gl_enable_attributes(flags); }
void GL::bindVAO(GLuint name) { cocos_gl_bind_vertex_array(name); }
void GL::bindTexture2D(Texture2D* texture) { bindTexture2D(texture ? texture->getName() : 0); }

}  // namespace cocos2d
