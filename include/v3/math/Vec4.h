#pragma once

#include "math/VectorMethods.h"

namespace cocos2d {

class Mat4;

class Vec4 : public cocos_rs::maths::VectorMethods<Vec4> {
public:
    float x;
    float y;
    float z;
    float w;

    constexpr Vec4() : x(0), y(0), z(0), w(0) {}
    constexpr Vec4(float xValue, float yValue, float zValue, float wValue)
        : x(xValue), y(yValue), z(zValue), w(wValue) {}
    Vec4(const float* components) : Vec4(components[0], components[1], components[2], components[3]) {}
    Vec4(const Vec4& from, const Vec4& to) : Vec4(to - from) {}
    // From 0xRRGGBBAA.
    static Vec4 fromColor(unsigned int rgba) {
        return Vec4(rgba >> 24, rgba >> 16 & 0xff, rgba >> 8 & 0xff, rgba & 0xff) / 255;
    }

    using VectorMethods::clamp;
    using VectorMethods::dot;
    using VectorMethods::set;

    void set(float xValue, float yValue, float zValue, float wValue) { *this = Vec4(xValue, yValue, zValue, wValue); }
    void clamp(const Vec4& low, const Vec4& high) {
        using cocos_rs::maths::clampTo;
        set(clampTo(x, low.x, high.x), clampTo(y, low.y, high.y), clampTo(z, low.z, high.z), clampTo(w, low.w, high.w));
    }

    Vec4 operator+(const Vec4& other) const { return Vec4(x + other.x, y + other.y, z + other.z, w + other.w); }
    Vec4 operator-(const Vec4& other) const { return Vec4(x - other.x, y - other.y, z - other.z, w - other.w); }
    Vec4 operator-() const { return Vec4(-x, -y, -z, -w); }
    Vec4 operator*(float factor) const { return Vec4(x * factor, y * factor, z * factor, w * factor); }
    Vec4 operator/(float divisor) const { return Vec4(x / divisor, y / divisor, z / divisor, w / divisor); }

    bool operator==(const Vec4& other) const { return x == other.x && y == other.y && z == other.z && w == other.w; }
    // By x, then y, z and w.
    bool operator<(const Vec4& other) const;

    float dot(const Vec4& other) const { return x * other.x + y * other.y + z * other.z + w * other.w; }
    static float angle(const Vec4& a, const Vec4& b);

    static const Vec4 ZERO, ONE, UNIT_X, UNIT_Y, UNIT_Z, UNIT_W;
};

inline Vec4 operator*(float factor, const Vec4& vector) { return vector * factor; }

}  // namespace cocos2d
