#include <cstdlib>

#include "cocos_rs/abi/compression.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "support/zip_support/ZipUtils.h"
#else
#include "base/ZipUtils.h"
#include "platform/CCFileUtils.h"
#endif

namespace cocos2d {
namespace {

using cocos_rs::abi;

CocosStr bytes(const unsigned char* in, ssize_t length) {
    return {reinterpret_cast<const char*>(in), std::size_t(std::max<ssize_t>(length, 0))};
}

template <void* (*allocate)(std::size_t)>
CocosStringSink copyTo(unsigned char** out) {
    *out = nullptr;
    return {out, [](void* target, CocosStr data) {
                void* copy = std::memcpy(allocate(data.length), data.data, data.length);
                *static_cast<unsigned char**>(target) = static_cast<unsigned char*>(copy);
            }};
}

void setKey(unsigned int first, unsigned int second, unsigned int third, unsigned int fourth) {
    cocos_set_ccz_key_part(0, first);
    cocos_set_ccz_key_part(1, second);
    cocos_set_ccz_key_part(2, third);
    cocos_set_ccz_key_part(3, fourth);
}

}  // namespace

#if COCOS_RS_DIALECT == 2
int ZipUtils::ccInflateMemory(const unsigned char* in, unsigned int length, unsigned char** out) {
    return cocos_inflate(bytes(in, length), copyTo < operator new[]>(out));
}
int ZipUtils::ccInflateGZipFile(const char* file, unsigned char** out) {
    return cocos_unwrap_file(abi(file), copyTo<std::malloc>(out));
}
void ZipUtils::ccSetPvrEncryptionKeyPart(int index, unsigned int value) { cocos_set_ccz_key_part(index, value); }
void ZipUtils::ccSetPvrEncryptionKey(unsigned int first, unsigned int second, unsigned int third, unsigned int fourth) {
    setKey(first, second, third, fourth);
}
#else
ssize_t ZipUtils::inflateMemory(Bytes in, ssize_t length, unsigned char** out) {
    return cocos_inflate(bytes(in, length), copyTo<std::malloc>(out));
}
int ZipUtils::inflateGZipFile(const char* file, unsigned char** out) {
    return cocos_unwrap_file(abi(file), copyTo<std::malloc>(out));
}
int ZipUtils::inflateCCZBuffer(Bytes in, ssize_t length, unsigned char** out) {
    return isCCZBuffer(in, length) ? cocos_unwrap(bytes(in, length), copyTo<std::malloc>(out)) : -1;
}

bool ZipUtils::isGZipFile(const char* file) {
    return cocos_is_gzip(abi(FileUtils::getInstance()->getStringFromFile(file)));
}
bool ZipUtils::isGZipBuffer(Bytes in, ssize_t length) { return cocos_is_gzip(bytes(in, length)); }
bool ZipUtils::isCCZFile(const char* file) {
    return cocos_is_ccz(abi(FileUtils::getInstance()->getStringFromFile(file)));
}
bool ZipUtils::isCCZBuffer(Bytes in, ssize_t length) { return cocos_is_ccz(bytes(in, length)); }

void ZipUtils::setPvrEncryptionKeyPart(int index, unsigned int value) { cocos_set_ccz_key_part(index, value); }
void ZipUtils::setPvrEncryptionKey(unsigned int first, unsigned int second, unsigned int third, unsigned int fourth) {
    setKey(first, second, third, fourth);
}
#endif

}  // namespace cocos2d
