#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

namespace cocos2d {

// Owns a buffer that came from malloc.
class Data {
public:
    static const Data Null;

    Data() {}
    Data(const Data& other);
    Data(Data&& other) noexcept;
    ~Data();
    Data& operator=(const Data& other);
    Data& operator=(Data&& other) noexcept;

    unsigned char* getBytes() const { return _bytes; }
    ssize_t getSize() const { return _size; }
    bool isNull() const { return !_bytes || _size == 0; }

    ssize_t copy(const unsigned char* bytes, ssize_t size);
    // Takes over a buffer from malloc. The previous one is not freed.
    void fastSet(unsigned char* bytes, ssize_t size);
    // Hands the buffer to the caller, who frees it.
    unsigned char* takeBuffer(ssize_t* size);
    void clear();

private:
    unsigned char* _bytes = nullptr;
    ssize_t _size = 0;
};

}  // namespace cocos2d
