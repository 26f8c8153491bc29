#include "cocos_rs/abi/render.h"
#include "common/texture_bridge.h"
#include "renderer/CCBatchCommand.h"
#include "renderer/CCCustomCommand.h"
#include "renderer/CCGroupCommand.h"
#include "renderer/CCRenderer.h"
#include "renderer/CCTextureAtlas.h"
#include "renderer/CCTrianglesCommand.h"
#include "renderer/ccGLStateCache.h"

using namespace cocos_rs;

void MaterialCommand::initMaterial(float globalOrder, GLuint texture, cocos2d::GLProgramState* state,
                                   cocos2d::BlendFunc blend, const cocos2d::Mat4& modelView) {
    _globalOrder = globalOrder;
    _textureID = texture;
    _glProgramState = state;
    _blendType = blend;
    _mv = modelView;
}

void MaterialCommand::useMaterial() const {
    cocos2d::GL::bindTexture2D(_textureID);
    cocos2d::GL::blendFunc(_blendType.src, _blendType.dst);
    _glProgramState->apply(_mv);
}

namespace cocos2d {

void Renderer::addCommand(RenderCommand* command) { command->enqueue(); }
int Renderer::createRenderQueue() { return cocos_render_new_group(); }
void Renderer::pushGroup(int id) { cocos_render_enter_group(id); }
void Renderer::popGroup() { cocos_render_end_group(); }

void Renderer::addCommand(RenderCommand* command, int group) {
    pushGroup(group);
    addCommand(command);
    popGroup();
}

void RenderCommand::enqueue() {
    if (!_self) _self.reset(this, [](RenderCommand*) {});
    const std::weak_ptr<RenderCommand> weak = _self;
    auto call = [weak] {
        if (RenderCommand* command = weak.lock().get()) command->run();
    };
    cocos_render_add_callback(_globalOrder, hostData(call), cocos_rs::invoke<decltype(call), void>);
}

// A copy is called, since the function may destroy its command.
void CustomCommand::execute() {
    if (func) std::function<void()>{func}();
}

GroupCommand::GroupCommand() : RenderCommand(Type::GROUP_COMMAND), _renderQueueID(cocos_render_new_group()) {}
void GroupCommand::enqueue() { cocos_render_add_group(_globalOrder, _renderQueueID); }

void GroupCommand::init(float globalOrder) {
    _globalOrder = globalOrder;
    _renderQueueID = cocos_render_new_group();
}

void TrianglesCommand::init(float globalOrder, GLuint texture, GLProgramState* state, BlendFunc blend,
                            const Triangles& triangles, const Mat4& modelView, std::uint32_t) {
    initMaterial(globalOrder, texture, state, blend, modelView);
    _triangles = triangles;
}

void TrianglesCommand::init(float globalOrder, Texture2D* texture, GLProgramState* state, BlendFunc blend,
                            const Triangles& triangles, const Mat4& modelView, std::uint32_t flags) {
    init(globalOrder, texture ? texture->getName() : 0, state, blend, triangles, modelView, flags);
}

void TrianglesCommand::enqueue() {
    const CocosTriangleList list = {reinterpret_cast<const CocosVertex*>(_triangles.verts),
                                    std::size_t(_triangles.vertCount),
                                    _triangles.indices,
                                    std::size_t(_triangles.indexCount),
                                    _textureID,
                                    abi(_blendType),
                                    _globalOrder,
                                    abi(_mv)};
    cocos_render_add_triangles(&list, _glProgramState ? _glProgramState->handle() : nullptr);
}

void BatchCommand::init(float globalOrder, GLProgram* program, BlendFunc blend, TextureAtlas* atlas,
                        const Mat4& modelView, std::uint32_t) {
    _globalOrder = globalOrder;
    _shader = program;
    _blendType = blend;
    _textureAtlas = atlas;
    _mv = modelView;
}

void BatchCommand::execute() {
    _shader->setUniformsForBuiltins(_mv);
    GL::blendFunc(_blendType.src, _blendType.dst);
    _textureAtlas->drawQuads();
}

}  // namespace cocos2d
