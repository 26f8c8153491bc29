// Logging, random numbers and base64.
#include "base/base64.h"
#include "base/ccRandom.h"
#include "cocos_rs/abi/app.h"
#include "cocos_rs/abi/strings.h"
#include "common/bridge.h"
#include "common/printf.h"

namespace cocos2d {

namespace {
void* mallocCopy(const std::string& text) { return memcpy(malloc(text.size() + 1), text.c_str(), text.size() + 1); }
CocosStr bytesAt(const unsigned char* start, size_t length) { return {reinterpret_cast<const char*>(start), length}; }
}  // namespace

const char* cocos2dVersion() { return "cocos2d-x-3.17.2"; }

void log(const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(text, format);
    puts(text.c_str());
    fflush(stdout);
    cocos_app_tell_debugger(cocos_rs::abi(text));
}

void CCLog(const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(text, format);
    log("%s", text.c_str());
}

std::mt19937& RandomHelper::getEngine() {
    static std::mt19937 engine{std::random_device()()};
    return engine;
}

int random() { return random(0, RAND_MAX); }

int base64Decode(const unsigned char* text, unsigned int length, unsigned char** bytes) {
    std::string decoded;
    const bool whole = cocos_base64_decode(bytesAt(text, length), cocos_rs::into(decoded));
    *bytes = whole ? static_cast<unsigned char*>(mallocCopy(decoded)) : nullptr;
    return static_cast<int>(decoded.size());
}

int base64Encode(const unsigned char* bytes, unsigned int length, char** text) {
    const std::string encoded = cocos_rs::stringFrom(cocos_base64_encode, bytesAt(bytes, length));
    *text = static_cast<char*>(mallocCopy(encoded));
    return static_cast<int>(encoded.size());
}

}  // namespace cocos2d
