#pragma once

#include <functional>

#include "cocos_rs/plane_methods.h"
#include "math/VectorMethods.h"

namespace cocos2d {

class Mat4;

inline float clampf(float value, float low, float high) { return cocos_rs::maths::clampBetween(value, low, high); }

class Vec2 : public cocos_rs::maths::PointMethods<Vec2>, public cocos_rs::maths::VectorMethods<Vec2> {
public:
    float x;
    float y;

    constexpr Vec2() : x(0), y(0) {}
    constexpr Vec2(float xValue, float yValue) : x(xValue), y(yValue) {}
    Vec2(const float* components) : x(components[0]), y(components[1]) {}
    Vec2(const Vec2& from, const Vec2& to) : Vec2(to - from) {}

    using PointMethods::dot;
    using PointMethods::getAngle;
    using PointMethods::rotate;
    using VectorMethods::clamp;
    using VectorMethods::dot;
    using VectorMethods::scale;
    using VectorMethods::set;

    void set(float xValue, float yValue) { setPoint(xValue, yValue); }
    void scale(const Vec2& factors) { set(x * factors.x, y * factors.y); }
    void rotate(const Vec2& pivot, float radians) { *this = rotateByAngle(pivot, radians); }
    void clamp(const Vec2& low, const Vec2& high) {
        set(cocos_rs::maths::clampTo(x, low.x, high.x), cocos_rs::maths::clampTo(y, low.y, high.y));
    }

    bool operator==(const Vec2& other) const { return x == other.x && y == other.y; }
    // By x, then by y.
    bool operator<(const Vec2& other) const { return x < other.x || (x == other.x && y < other.y); }
    bool operator>(const Vec2& other) const { return other < *this; }

    Vec2 getMidpoint(const Vec2& other) const { return (*this + other) / 2; }
    Vec2 getClampPoint(const Vec2& low, const Vec2& high) const {
        return Vec2(clampf(x, low.x, high.x), clampf(y, low.y, high.y));
    }
    Vec2 compOp(std::function<float(float)> function) const { return Vec2(function(x), function(y)); }

    // The turn that takes this direction to the other.
    float getAngle(const Vec2& other) const;
    // Never negative.
    static float angle(const Vec2& a, const Vec2& b);

    // Each compares the line or segment from a to b with the one from c to d.
    static bool isLineIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, float* alongAB = nullptr,
                                float* alongCD = nullptr);
    static bool isLineOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);
    static bool isLineParallel(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);
    static bool isSegmentOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, Vec2* start = nullptr,
                                 Vec2* end = nullptr);
    static bool isSegmentIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);
    static Vec2 getIntersectPoint(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);

    static const Vec2 ZERO, ONE, UNIT_X, UNIT_Y;
    static const Vec2 ANCHOR_TOP_LEFT, ANCHOR_MIDDLE_TOP, ANCHOR_TOP_RIGHT;
    static const Vec2 ANCHOR_MIDDLE_LEFT, ANCHOR_MIDDLE, ANCHOR_MIDDLE_RIGHT;
    static const Vec2 ANCHOR_BOTTOM_LEFT, ANCHOR_MIDDLE_BOTTOM, ANCHOR_BOTTOM_RIGHT;
};

inline Vec2 operator*(float factor, const Vec2& vector) { return vector * factor; }

using Point = Vec2;

}  // namespace cocos2d
