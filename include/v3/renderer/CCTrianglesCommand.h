#pragma once

#include "renderer/CCGLProgramState.h"
#include "renderer/CCRenderCommand.h"

namespace cocos2d {

// Its vertices are copied when it is added to the renderer.
class TrianglesCommand : public RenderCommand {
public:
    struct Triangles {
        V3F_C4B_T2F* verts;
        unsigned short* indices;
        int vertCount;
        int indexCount;
    };

    TrianglesCommand() : RenderCommand(Type::TRIANGLES_COMMAND) {}
    void init(float globalOrder, GLuint texture, GLProgramState* state, BlendFunc blend, const Triangles& triangles,
              const Mat4& modelView, std::uint32_t flags = 0);
    void init(float globalOrder, Texture2D* texture, GLProgramState* state, BlendFunc blend, const Triangles& triangles,
              const Mat4& modelView, std::uint32_t flags);
    // Binds its texture, blending and program, for a game that draws by itself.
    void useMaterial() const;

    GLuint getTextureID() const { return _textureID; }
    const Triangles& getTriangles() const { return _triangles; }
    ssize_t getVertexCount() const { return _triangles.vertCount; }
    ssize_t getIndexCount() const { return _triangles.indexCount; }
    const V3F_C4B_T2F* getVertices() const { return _triangles.verts; }
    const unsigned short* getIndices() const { return _triangles.indices; }
    GLProgramState* getGLProgramState() const { return _glProgramState; }
    BlendFunc getBlendType() const { return _blendType; }
    const Mat4& getModelView() const { return _mv; }

protected:
    void enqueue() override;

    GLuint _textureID = 0;
    GLProgramState* _glProgramState = nullptr;
    BlendFunc _blendType = BlendFunc::DISABLE;
    Triangles _triangles = {};
    Mat4 _mv;
};

}  // namespace cocos2d
