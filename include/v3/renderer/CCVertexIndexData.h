#pragma once

#include <map>

#include "base/CCRefPtr.h"
#include "cocos_rs/lazy.h"
#include "renderer/CCVertexIndexBuffer.h"

namespace cocos2d {

// The arguments of glVertexAttribPointer. The semantic is the attribute's location.
struct VertexStreamAttribute {
    VertexStreamAttribute() = default;
    VertexStreamAttribute(int offset, int semantic, int type, int size, bool normalize = false)
        : _normalize(normalize), _offset(offset), _semantic(semantic), _type(type), _size(size) {}

    bool _normalize = false;
    int _offset = 0;
    int _semantic = 0;
    int _type = 0;
    int _size = 0;
};

// Says which buffer each vertex attribute comes from.
class VertexData : public Ref {
public:
    static VertexData* create();

    size_t getVertexStreamCount() const;
    bool setStream(VertexBuffer* buffer, const VertexStreamAttribute& stream);
    void removeStream(int semantic);
    const VertexStreamAttribute* getStreamAttribute(int semantic) const;
    VertexStreamAttribute* getStreamAttribute(int semantic);
    VertexBuffer* getStreamBuffer(int semantic) const;
    void use();

protected:
    struct BufferAttribute {
        RefPtr<VertexBuffer> _buffer;
        VertexStreamAttribute _stream;
    };

    VertexData() = default;

    cocos_rs::Lazy<std::map<int, BufferAttribute>> _vertexStreams;
};

}  // namespace cocos2d
