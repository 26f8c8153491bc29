#pragma once

namespace cocos2d {

// A function that unpacks returns the length of `*out`.
class ZipUtils {
public:
    // gzip or zlib. The length is 0 on failure, and the caller does `delete[] *out`.
    static int ccInflateMemory(const unsigned char* in, unsigned int length, unsigned char** out);
    static int ccInflateMemoryWithHint(const unsigned char* in, unsigned int length, unsigned char** out,
                                       unsigned int) {
        return ccInflateMemory(in, length, out);
    }

    // The length is -1 on failure, and the caller does `free(*out)`.
    static int ccInflateGZipFile(const char* file, unsigned char** out);
    static int ccInflateCCZFile(const char* file, unsigned char** out) { return ccInflateGZipFile(file, out); }

    static void ccSetPvrEncryptionKeyPart(int index, unsigned int value);
    static void ccSetPvrEncryptionKey(unsigned int first, unsigned int second, unsigned int third, unsigned int fourth);
};

}  // namespace cocos2d
