#pragma once

#include <string>

#include "math/CCGeometry.h"

namespace cocos2d {

// These read "{x, y}" and "{{x, y}, {width, height}}". Malformed text gives zeros.
Vec2 PointFromString(const std::string& text);
Size SizeFromString(const std::string& text);
Rect RectFromString(const std::string& text);

}  // namespace cocos2d
