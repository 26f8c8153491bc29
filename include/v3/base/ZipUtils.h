#pragma once

#include <sys/types.h>

namespace cocos2d {

// A function that unpacks returns the length of `*out`, which the caller frees.
class ZipUtils {
public:
    using Bytes = const unsigned char*;

    // gzip or zlib. The length is 0 on failure.
    static ssize_t inflateMemory(Bytes in, ssize_t length, unsigned char** out);
    static ssize_t inflateMemoryWithHint(Bytes in, ssize_t length, unsigned char** out, ssize_t) {
        return inflateMemory(in, length, out);
    }

    // The length is -1 on failure.
    static int inflateGZipFile(const char* file, unsigned char** out);
    static int inflateCCZFile(const char* file, unsigned char** out) { return inflateGZipFile(file, out); }
    static int inflateCCZBuffer(Bytes in, ssize_t length, unsigned char** out);

    static bool isGZipFile(const char* file);
    static bool isGZipBuffer(Bytes in, ssize_t length);
    static bool isCCZFile(const char* file);
    static bool isCCZBuffer(Bytes in, ssize_t length);

    static void setPvrEncryptionKeyPart(int index, unsigned int value);
    static void setPvrEncryptionKey(unsigned int first, unsigned int second, unsigned int third, unsigned int fourth);

    // The 2.x names.
    static constexpr auto& ccInflateMemory = inflateMemory;
    static constexpr auto& ccInflateMemoryWithHint = inflateMemoryWithHint;
    static constexpr auto& ccInflateGZipFile = inflateGZipFile;
    static constexpr auto& ccInflateCCZFile = inflateCCZFile;
    static constexpr auto& ccInflateCCZBuffer = inflateCCZBuffer;
    static constexpr auto& ccIsGZipFile = isGZipFile;
    static constexpr auto& ccIsGZipBuffer = isGZipBuffer;
    static constexpr auto& ccIsCCZFile = isCCZFile;
    static constexpr auto& ccIsCCZBuffer = isCCZBuffer;
    static constexpr auto& ccSetPvrEncryptionKeyPart = setPvrEncryptionKeyPart;
    static constexpr auto& ccSetPvrEncryptionKey = setPvrEncryptionKey;
};

}  // namespace cocos2d
