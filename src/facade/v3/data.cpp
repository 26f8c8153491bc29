#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/CCData.h"

namespace cocos2d {

const Data Data::Null;

Data::Data(const Data& other) { copy(other._bytes, other._size); }
Data::Data(Data&& other) noexcept { _bytes = other.takeBuffer(&_size); }
Data::~Data() { std::free(_bytes); }

Data& Data::operator=(const Data& other) { return *this = Data(other); }

Data& Data::operator=(Data&& other) noexcept {
    Data incoming(std::move(other));
    std::swap(_bytes, incoming._bytes);
    std::swap(_size, incoming._size);
    return *this;
}

ssize_t Data::copy(const unsigned char* bytes, ssize_t size) {
    if (!bytes || size <= 0) return 0;
    // The source may lie in the buffer that is being replaced.
    void* buffer = std::memcpy(std::malloc(size), bytes, size);
    clear();
    fastSet(static_cast<unsigned char*>(buffer), size);
    return size;
}

void Data::fastSet(unsigned char* bytes, ssize_t size) {
    _bytes = bytes;
    _size = size;
}

unsigned char* Data::takeBuffer(ssize_t* size) {
    unsigned char* bytes = _bytes;
    if (size) *size = _size;
    fastSet(nullptr, 0);
    return bytes;
}

void Data::clear() { std::free(takeBuffer(nullptr)); }

}  // namespace cocos2d
