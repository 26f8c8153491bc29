#pragma once

#include "math/VectorMethods.h"

namespace cocos2d {

class Mat4;
class Quaternion;

class Vec3 : public cocos_rs::maths::VectorMethods<Vec3> {
public:
    float x;
    float y;
    float z;

    constexpr Vec3() : x(0), y(0), z(0) {}
    constexpr Vec3(float xValue, float yValue, float zValue) : x(xValue), y(yValue), z(zValue) {}
    Vec3(const float* components) : Vec3(components[0], components[1], components[2]) {}
    Vec3(const Vec3& from, const Vec3& to) : Vec3(to - from) {}
    // From 0xRRGGBB.
    static Vec3 fromColor(unsigned int rgb) { return Vec3(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff) / 255; }

    using VectorMethods::add;
    using VectorMethods::clamp;
    using VectorMethods::dot;
    using VectorMethods::set;

    void set(float xValue, float yValue, float zValue) { *this = Vec3(xValue, yValue, zValue); }
    void add(float dx, float dy, float dz) { *this += Vec3(dx, dy, dz); }
    void clamp(const Vec3& low, const Vec3& high) {
        using cocos_rs::maths::clampTo;
        set(clampTo(x, low.x, high.x), clampTo(y, low.y, high.y), clampTo(z, low.z, high.z));
    }

    Vec3 operator+(const Vec3& other) const { return Vec3(x + other.x, y + other.y, z + other.z); }
    Vec3 operator-(const Vec3& other) const { return Vec3(x - other.x, y - other.y, z - other.z); }
    Vec3 operator-() const { return Vec3(-x, -y, -z); }
    Vec3 operator*(float factor) const { return Vec3(x * factor, y * factor, z * factor); }
    Vec3 operator/(float divisor) const { return Vec3(x / divisor, y / divisor, z / divisor); }

    bool operator==(const Vec3& other) const { return x == other.x && y == other.y && z == other.z; }
    // True only if it holds for every component.
    bool operator<(const Vec3& other) const { return x < other.x && y < other.y && z < other.z; }
    bool operator>(const Vec3& other) const { return other < *this; }

    float dot(const Vec3& other) const { return x * other.x + y * other.y + z * other.z; }
    void cross(const Vec3& other) { cross(*this, other, this); }
    static void cross(const Vec3& a, const Vec3& b, Vec3* result) {
        result->set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }
    static float angle(const Vec3& a, const Vec3& b);
    Vec3 lerp(const Vec3& other, float fraction) const { return *this * (1 - fraction) + other * fraction; }

    static const Vec3 ZERO, ONE, UNIT_X, UNIT_Y, UNIT_Z;
};

inline Vec3 operator*(float factor, const Vec3& vector) { return vector * factor; }

}  // namespace cocos2d
