#pragma once

#include "cocos_rs/material_command.h"
#include "renderer/CCPrimitive.h"

namespace cocos2d {

// Draws a primitive in its turn.
class PrimitiveCommand : public cocos_rs::MaterialCommand {
public:
    PrimitiveCommand() : MaterialCommand(Type::PRIMITIVE_COMMAND) {}
    void init(float globalOrder, GLuint texture, GLProgramState* state, BlendFunc blend, Primitive* primitive,
              const Mat4& modelView, std::uint32_t flags = 0);

    // Primitives are never batched.
    std::uint32_t getMaterialID() const { return 0; }
    void execute() const;

protected:
    void run() override { execute(); }

    Primitive* _primitive = nullptr;
};

}  // namespace cocos2d
