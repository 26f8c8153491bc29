#pragma once

#include "cocoa/CCGeometry.h"

namespace cocos2d {

// These read "{x, y}" and "{{x, y}, {width, height}}". Malformed text gives zeros.
CCPoint CCPointFromString(const char* text);
CCSize CCSizeFromString(const char* text);
CCRect CCRectFromString(const char* text);

}  // namespace cocos2d
