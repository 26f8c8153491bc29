#pragma once

#include "cocoa/CCGeometry.h"

#define ccp(x, y) cocos2d::CCPointMake(x, y)

namespace cocos2d {

inline float clampf(float value, float low, float high) { return cocos_rs::maths::clampBetween(value, low, high); }

#include "cocos_rs/point_functions.inl"

inline float ccpAngle(const CCPoint& a, const CCPoint& b) { return std::fabs(a.getAngle(b)); }

}  // namespace cocos2d
