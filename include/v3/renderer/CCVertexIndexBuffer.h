#pragma once

#include "base/CCRef.h"
#include "platform/CCGL.h"

namespace cocos_rs {

// An OpenGL buffer of items of one size.
class ItemBuffer : public cocos2d::Ref {
public:
    ItemBuffer(const ItemBuffer&) = delete;
    ItemBuffer& operator=(const ItemBuffer&) = delete;

    int getSize() const { return _itemSize * _capacity; }
    GLuint getVBO() const { return _vbo; }

protected:
    ItemBuffer() = default;
    ~ItemBuffer() override;
    bool allocate(int itemSize, int capacity, GLenum usage);
    // What does not fit is left out.
    bool write(const void* items, int count, int begin);

    GLuint _vbo = 0;
    int _itemSize = 0;
    int _capacity = 0;
};

}  // namespace cocos_rs

namespace cocos2d {

class VertexBuffer : public cocos_rs::ItemBuffer {
public:
    static VertexBuffer* create(int sizePerVertex, int vertexNumber, GLenum usage = GL_STATIC_DRAW);

    int getSizePerVertex() const { return _itemSize; }
    int getVertexNumber() const { return _capacity; }
    bool updateVertices(const void* verts, int count, int begin) { return write(verts, count, begin); }

protected:
    VertexBuffer() = default;
    bool init(int sizePerVertex, int vertexNumber, GLenum usage = GL_STATIC_DRAW) {
        return allocate(sizePerVertex, vertexNumber, usage);
    }
};

class IndexBuffer : public cocos_rs::ItemBuffer {
public:
    enum class IndexType { INDEX_TYPE_SHORT_16, INDEX_TYPE_UINT_32 };

    static IndexBuffer* create(IndexType type, int number, GLenum usage = GL_STATIC_DRAW);

    IndexType getType() const {
        return _itemSize == 2 ? IndexType::INDEX_TYPE_SHORT_16 : IndexType::INDEX_TYPE_UINT_32;
    }
    int getSizePerIndex() const { return _itemSize; }
    int getIndexNumber() const { return _capacity; }
    bool updateIndices(const void* indices, int count, int begin) { return write(indices, count, begin); }

protected:
    IndexBuffer() = default;
    bool init(IndexType type, int number, GLenum usage = GL_STATIC_DRAW) {
        return allocate(type == IndexType::INDEX_TYPE_SHORT_16 ? 2 : 4, number, usage);
    }
};

}  // namespace cocos2d
