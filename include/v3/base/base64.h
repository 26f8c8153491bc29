#pragma once

#include "platform/CCPlatformMacros.h"

namespace cocos2d {

// Each returns the length of its result, which the caller passes to `free`. It is null if the text is cut short.
int base64Decode(const unsigned char* text, unsigned int length, unsigned char** bytes);
int base64Encode(const unsigned char* bytes, unsigned int length, char** text);

}  // namespace cocos2d
