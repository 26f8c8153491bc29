#pragma once

#include "renderer/CCVertexIndexData.h"

namespace cocos2d {

// One OpenGL draw call: a range of vertices, or of indices if it has them. The type is such as GL_TRIANGLES.
class Primitive : public Ref {
public:
    static Primitive* create(VertexData* verts, IndexBuffer* indices, int type);

    const VertexData* getVertexData() const { return _verts; }
    const IndexBuffer* getIndexData() const { return _indices; }
    int getType() const { return _type; }
    int getStart() const { return _start; }
    void setStart(int start) { _start = start; }
    int getCount() const { return _count; }
    void setCount(int count) { _count = count; }
    void draw();

protected:
    Primitive() = default;
    bool init(VertexData* verts, IndexBuffer* indices, int type);

    RefPtr<VertexData> _verts;
    RefPtr<IndexBuffer> _indices;
    int _start = 0;
    int _count = 0;
    int _type = GL_POINTS;
};

}  // namespace cocos2d
