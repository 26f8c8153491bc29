#pragma once

#include "renderer/CCPrimitive.h"
#include "renderer/CCRenderCommand.h"

namespace cocos2d {

class GLProgramState;

// Draws a primitive in its turn.
class PrimitiveCommand : public RenderCommand {
public:
    PrimitiveCommand() : RenderCommand(Type::PRIMITIVE_COMMAND) {}
    void init(float globalOrder, GLuint texture, GLProgramState* state, BlendFunc blend, Primitive* primitive,
              const Mat4& modelView, std::uint32_t flags = 0);

    // Primitives are never batched.
    std::uint32_t getMaterialID() const { return 0; }
    GLuint getTextureID() const { return _textureID; }
    GLProgramState* getGLProgramState() const { return _glProgramState; }
    BlendFunc getBlendType() const { return _blendType; }
    const Mat4& getModelView() const { return _mv; }
    void execute() const;

protected:
    void run() override { execute(); }

    GLuint _textureID = 0;
    GLProgramState* _glProgramState = nullptr;
    BlendFunc _blendType = BlendFunc::DISABLE;
    Primitive* _primitive = nullptr;
    Mat4 _mv;
};

}  // namespace cocos2d
