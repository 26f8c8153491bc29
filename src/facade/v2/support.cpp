// Logging, the clock, text conversions and other small helpers.
#include <sys/time.h>

#include <cstdio>

#include "cocos_rs/abi/app.h"
#include "cocos_rs/abi/geometry.h"
#include "common/printf.h"
#include "common/unicode.h"
#include "platform/CCCommon.h"
#include "platform/platform.h"
#include "support/base64.h"
#include "support/ccUTF8.h"
#include "support/ccUtils.h"

using cocos_rs::abi;

namespace cocos2d {

const char* cocos2dVersion() { return "cocos2d-x 2.2.6"; }

void CCLog(const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(text, format);
    text.erase(text.find_last_not_of('\n') + 1);
    std::fprintf(stderr, "cocos2d-x debug info [%s]\n", text.c_str());
    cocos_app_tell_debugger(cocos_rs::abi(text));
}

int CCTime::gettimeofdayCocos2d(cc_timeval* now, void*) {
    timeval time;
    gettimeofday(&time, nullptr);
    if (now) {
        *now = {time.tv_sec, static_cast<int>(time.tv_usec)};
    }
    return 0;
}

double CCTime::timersubCocos2d(cc_timeval* start, cc_timeval* end) {
    return start && end ? (end->tv_sec - start->tv_sec) * 1000.0 + (end->tv_usec - start->tv_usec) / 1000.0 : 0;
}

unsigned long ccNextPOT(unsigned long value) { return cocos_next_power_of_two(value); }

int base64Decode(unsigned char* text, unsigned int length, unsigned char** bytes) {
    std::string decoded;
    const bool whole = cocos_base64_decode({reinterpret_cast<const char*>(text), length}, cocos_rs::into(decoded));
    *bytes = whole ? new unsigned char[decoded.size() + 1]() : nullptr;
    std::copy(decoded.begin(), decoded.end(), *bytes);
    return static_cast<int>(decoded.size());
}

long cc_utf8_strlen(const char* text) { return cocos_unicode_character_count(abi(text)); }

unsigned short* cc_utf8_to_utf16(const char* text, int* resultLength) {
    return cocos_rs::newConverted<unsigned short>(text, abi(text).length, resultLength);
}

char* cc_utf16_to_utf8(const unsigned short* text, int* resultLength) {
    return cocos_rs::newConverted<char>(text, cc_wcslen(text), resultLength);
}

}  // namespace cocos2d
