#pragma once

#include <string>

#include "cocos_rs/utf16_functions.h"
#include "platform/CCPlatformMacros.h"

namespace cocos2d {

// In characters. Malformed text has none.
long cc_utf8_strlen(const char* text);

// The caller frees the result with delete[]. It is null if the text is malformed.
unsigned short* cc_utf8_to_utf16(const char* text, int* resultLength = nullptr);
char* cc_utf16_to_utf8(const unsigned short* text, int* resultLength = nullptr);

}  // namespace cocos2d
