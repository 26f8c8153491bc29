#pragma once

#include "cocos_rs/material_command.h"

namespace cocos2d {

// Its vertices are copied when it is added to the renderer.
class TrianglesCommand : public cocos_rs::MaterialCommand {
public:
    struct Triangles {
        V3F_C4B_T2F* verts;
        unsigned short* indices;
        int vertCount;
        int indexCount;
    };

    TrianglesCommand() : MaterialCommand(Type::TRIANGLES_COMMAND) {}
    void init(float globalOrder, GLuint texture, GLProgramState* state, BlendFunc blend, const Triangles& triangles,
              const Mat4& modelView, std::uint32_t flags = 0);
    void init(float globalOrder, Texture2D* texture, GLProgramState* state, BlendFunc blend, const Triangles& triangles,
              const Mat4& modelView, std::uint32_t flags);

    const Triangles& getTriangles() const { return _triangles; }
    ssize_t getVertexCount() const { return _triangles.vertCount; }
    ssize_t getIndexCount() const { return _triangles.indexCount; }
    const V3F_C4B_T2F* getVertices() const { return _triangles.verts; }
    const unsigned short* getIndices() const { return _triangles.indices; }

protected:
    void enqueue() override;

    Triangles _triangles = {};
};

}  // namespace cocos2d
