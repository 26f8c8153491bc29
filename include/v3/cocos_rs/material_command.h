#pragma once

#include "renderer/CCGLProgramState.h"
#include "renderer/CCRenderCommand.h"

namespace cocos_rs {

// A command that draws with one texture, program and blending.
class MaterialCommand : public cocos2d::RenderCommand {
public:
    GLuint getTextureID() const { return _textureID; }
    cocos2d::GLProgramState* getGLProgramState() const { return _glProgramState; }
    cocos2d::BlendFunc getBlendType() const { return _blendType; }
    const cocos2d::Mat4& getModelView() const { return _mv; }
    // Binds them, for a game that draws by itself.
    void useMaterial() const;

protected:
    explicit MaterialCommand(Type type) : RenderCommand(type) {}
    void initMaterial(float globalOrder, GLuint texture, cocos2d::GLProgramState* state, cocos2d::BlendFunc blend,
                      const cocos2d::Mat4& modelView);

    GLuint _textureID = 0;
    cocos2d::GLProgramState* _glProgramState = nullptr;
    cocos2d::BlendFunc _blendType = cocos2d::BlendFunc::DISABLE;
    cocos2d::Mat4 _mv;
};

}  // namespace cocos_rs
