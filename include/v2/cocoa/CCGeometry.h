#pragma once

#include <math.h>

#include "cocos_rs/plane_methods.h"
#include "platform/CCPlatformMacros.h"

namespace cocos2d {

class CCSize;

class CCPoint : public cocos_rs::maths::PointMethods<CCPoint> {
public:
    float x;
    float y;

    constexpr CCPoint() : x(0), y(0) {}
    constexpr CCPoint(float xValue, float yValue) : x(xValue), y(yValue) {}
    constexpr CCPoint(const CCSize& size);

    using PointMethods::getAngle;
    // The turn that takes this direction to the other.
    float getAngle(const CCPoint& other) const;
    // The origin gives (1, 0).
    CCPoint normalize() const;
};

class CCSize : public cocos_rs::maths::SizeMethods<CCSize> {
public:
    float width;
    float height;

    constexpr CCSize() : width(0), height(0) {}
    constexpr CCSize(float w, float h) : width(w), height(h) {}
    constexpr CCSize(const CCPoint& point) : width(point.x), height(point.y) {}
};

constexpr CCPoint::CCPoint(const CCSize& size) : x(size.width), y(size.height) {}

class CCRect : public cocos_rs::maths::RectMethods<CCRect, CCPoint> {
public:
    CCPoint origin;
    CCSize size;

    constexpr CCRect() {}
    constexpr CCRect(float x, float y, float width, float height) : origin(x, y), size(width, height) {}
};

const CCPoint CCPointZero;
const CCSize CCSizeZero;
const CCRect CCRectZero;

}  // namespace cocos2d

// Unqualified, because games write `cocos2d::CCPointMake(x, y)`.
#define CCPointMake(x, y) CCPoint((float)(x), (float)(y))
#define CCSizeMake(w, h) CCSize((float)(w), (float)(h))
#define CCRectMake(x, y, w, h) CCRect((float)(x), (float)(y), (float)(w), (float)(h))
