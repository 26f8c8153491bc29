#pragma once

#include "math/CCMath.h"

namespace cocos2d {

class Size : public cocos_rs::maths::SizeMethods<Size> {
public:
    float width;
    float height;

    constexpr Size() : width(0), height(0) {}
    constexpr Size(float w, float h) : width(w), height(h) {}
    explicit constexpr Size(const Vec2& point) : width(point.x), height(point.y) {}

    Size& operator=(const Vec2& point) { return *this = Size(point); }
    operator Vec2() const { return Vec2(width, height); }

    static const Size ZERO;
};

class Rect : public cocos_rs::maths::RectMethods<Rect, Vec2> {
public:
    Vec2 origin;
    Size size;

    constexpr Rect() {}
    constexpr Rect(float x, float y, float width, float height) : origin(x, y), size(width, height) {}
    constexpr Rect(const Vec2& corner, const Size& extent) : origin(corner), size(extent) {}

    bool intersectsCircle(const Vec2& center, float radius) const;
    // Only `unionWithRect` makes sense of a negative width or height.
    Rect unionWithRect(const Rect& other) const;
    void merge(const Rect& other);

    static const Rect ZERO;
};

}  // namespace cocos2d
