#pragma once

#include "renderer/CCTrianglesCommand.h"

namespace cocos2d {

// Its triangles have no indices: each four vertices are a quad.
class QuadCommand : public TrianglesCommand {
public:
    // The texture is a `Texture2D*` or OpenGL's name for one.
    template <class Texture>
    void init(float globalOrder, Texture texture, GLProgramState* state, const BlendFunc& blend,
              V3F_C4B_T2F_Quad* quads, ssize_t count, const Mat4& modelView, std::uint32_t flags = 0) {
        const Triangles corners = {reinterpret_cast<V3F_C4B_T2F*>(quads), nullptr, int(count) * 4, 0};
        TrianglesCommand::init(globalOrder, texture, state, blend, corners, modelView, flags);
    }

    // As 3.0 has it.
    void init(float globalOrder, GLuint texture, GLProgram* program, const BlendFunc& blend, V3F_C4B_T2F_Quad* quads,
              ssize_t count, const Mat4& modelView) {
        init(globalOrder, texture, GLProgramState::getOrCreateWithGLProgram(program), blend, quads, count, modelView);
    }
};

}  // namespace cocos2d
