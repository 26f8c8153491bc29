// A game's own buffers. These classes are only a spelling of its OpenGL calls.
#include <algorithm>
#include <climits>

#include "base/CCDirector.h"
#include "common/create.h"
#include "renderer/CCPrimitiveCommand.h"
#include "renderer/CCRenderer.h"
#include "renderer/ccGLStateCache.h"

namespace cocos_rs {

ItemBuffer::~ItemBuffer() { glDeleteBuffers(1, &_vbo); }

// Indices are written through GL_ARRAY_BUFFER too, since the other binding belongs to the game's vertex array.
bool ItemBuffer::allocate(int itemSize, int capacity, GLenum usage) {
    if (itemSize <= 0 || capacity <= 0 || capacity > INT_MAX / itemSize) return false;
    _itemSize = itemSize;
    _capacity = capacity;
    if (!_vbo) glGenBuffers(1, &_vbo);
    glBindBuffer(GL_ARRAY_BUFFER, _vbo);
    glBufferData(GL_ARRAY_BUFFER, getSize(), nullptr, usage);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    return true;
}

bool ItemBuffer::write(const void* items, int count, int begin) {
    begin = std::max(begin, 0);
    count = std::min(count, _capacity - begin);
    if (!items || count <= 0) return false;
    glBindBuffer(GL_ARRAY_BUFFER, _vbo);
    glBufferSubData(GL_ARRAY_BUFFER, begin * _itemSize, count * _itemSize, items);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    return true;
}

}  // namespace cocos_rs

namespace cocos2d {

namespace {
const void* bufferOffset(std::intptr_t bytes) { return reinterpret_cast<const void*>(bytes); }
}  // namespace

VertexBuffer* VertexBuffer::create(int sizePerVertex, int vertexNumber, GLenum usage) {
    return COCOS_RS_CREATE(VertexBuffer, init(sizePerVertex, vertexNumber, usage));
}

IndexBuffer* IndexBuffer::create(IndexType type, int number, GLenum usage) {
    return COCOS_RS_CREATE(IndexBuffer, init(type, number, usage));
}

VertexData* VertexData::create() { return static_cast<VertexData*>((new VertexData)->autorelease()); }

bool VertexData::setStream(VertexBuffer* buffer, const VertexStreamAttribute& stream) {
    if (buffer) (*_vertexStreams)[stream._semantic] = {buffer, stream};
    return buffer;
}

const VertexStreamAttribute* VertexData::getStreamAttribute(int semantic) const {
    return const_cast<VertexData*>(this)->getStreamAttribute(semantic);
}

VertexStreamAttribute* VertexData::getStreamAttribute(int semantic) {
    return _vertexStreams->count(semantic) ? &_vertexStreams->at(semantic)._stream : nullptr;
}

VertexBuffer* VertexData::getStreamBuffer(int semantic) const {
    return _vertexStreams->count(semantic) ? _vertexStreams->at(semantic)._buffer.get() : nullptr;
}

void VertexData::use() {
    std::uint32_t attributes = 0;
    for (const auto& entry : *_vertexStreams) {
        const VertexStreamAttribute& stream = entry.second._stream;
        attributes |= 1u << stream._semantic;
        glBindBuffer(GL_ARRAY_BUFFER, entry.second._buffer->getVBO());
        glVertexAttribPointer(stream._semantic, stream._size, stream._type, stream._normalize,
                              entry.second._buffer->getSizePerVertex(), bufferOffset(stream._offset));
    }
    GL::enableVertexAttribs(attributes);
}

Primitive* Primitive::create(VertexData* verts, IndexBuffer* indices, int type) {
    return COCOS_RS_CREATE(Primitive, init(verts, indices, type));
}

bool Primitive::init(VertexData* verts, IndexBuffer* indices, int type) {
    _verts = verts;
    _indices = indices;
    _type = type;
    return verts;
}

void Primitive::draw() {
    if (!_verts) return;
    _verts->use();
    if (_indices) {
        const int size = _indices->getSizePerIndex();
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, _indices->getVBO());
        glDrawElements(_type, _count, size == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT, bufferOffset(_start * size));
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    } else {
        glDrawArrays(_type, _start, _count);
    }
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

void PrimitiveCommand::init(float globalOrder, GLuint texture, GLProgramState* state, BlendFunc blend,
                            Primitive* primitive, const Mat4& modelView, std::uint32_t) {
    initMaterial(globalOrder, texture, state, blend, modelView);
    _primitive = primitive;
}

void PrimitiveCommand::execute() const {
    useMaterial();
    _primitive->draw();
    CC_INCREMENT_GL_DRAWN_BATCHES_AND_VERTICES(1, _primitive->getCount());
}

size_t VertexData::getVertexStreamCount() const { return _vertexStreams->size(); }
void VertexData::removeStream(int semantic) { _vertexStreams->erase(semantic); }

}  // namespace cocos2d
