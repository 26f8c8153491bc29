#pragma once

#include "renderer/CCRenderCommand.h"

namespace cocos2d {

class GLProgram;
class TextureAtlas;

// Draws an atlas in its turn.
class BatchCommand : public RenderCommand {
public:
    BatchCommand() : RenderCommand(Type::BATCH_COMMAND) {}
    void init(float globalOrder, GLProgram* program, BlendFunc blend, TextureAtlas* atlas, const Mat4& modelView,
              std::uint32_t flags = 0);
    void execute();

protected:
    void run() override { execute(); }

    GLProgram* _shader = nullptr;
    BlendFunc _blendType = BlendFunc::DISABLE;
    TextureAtlas* _textureAtlas = nullptr;
    Mat4 _mv;
};

}  // namespace cocos2d
