#pragma once

#include "platform/CCPlatformMacros.h"

namespace cocos2d {

static const int MAX_LOG_LENGTH = 16 * 1024;

// Writes a line to the standard output.
void log(const char* format, ...) CC_FORMAT_PRINTF(1, 2);
// Its 2.x name.
void CCLog(const char* format, ...) CC_FORMAT_PRINTF(1, 2);

}  // namespace cocos2d
