#pragma once

#include "math/Mat4.h"
#include "math/Vec3.h"

namespace cocos2d {

// Angles are in radians.
class Quaternion {
public:
    float x;
    float y;
    float z;
    float w;

    constexpr Quaternion() : x(0), y(0), z(0), w(1) {}
    constexpr Quaternion(float i, float j, float k, float real) : x(i), y(j), z(k), w(real) {}
    Quaternion(float* xyzw) : Quaternion(xyzw[0], xyzw[1], xyzw[2], xyzw[3]) {}
    Quaternion(const Mat4& matrix) : Quaternion() { set(matrix); }
    Quaternion(const Vec3& axis, float angle);

    static const Quaternion& identity();
    static const Quaternion& zero() { return ZERO; }
    static void createFromRotationMatrix(const Mat4& matrix, Quaternion* result) { matrix.getRotation(result); }
    static void createFromAxisAngle(const Vec3& axis, float angle, Quaternion* result) { result->set(axis, angle); }

    void set(float i, float j, float k, float real) { *this = Quaternion(i, j, k, real); }
    void set(float* xyzw) { *this = Quaternion(xyzw); }
    void set(const Mat4& matrix) { matrix.getRotation(this); }
    void set(const Vec3& axis, float angle) { *this = Quaternion(axis, angle); }
    void set(const Quaternion& other) { *this = other; }
    void setIdentity() { *this = Quaternion(); }

    bool isIdentity() const { return Vec4(x, y, z, w) == Vec4::UNIT_W; }
    bool isZero() const { return Vec4(x, y, z, w).isZero(); }
    float toAxisAngle(Vec3* axis) const;

    Quaternion getConjugated() const { return Quaternion(-x, -y, -z, w); }
    Quaternion getInversed() const;
    Quaternion getNormalized() const;
    void conjugate() { *this = getConjugated(); }
    // Returns false, and changes nothing, if there is no inverse.
    bool inverse();
    void normalize() { *this = getNormalized(); }

    Quaternion operator*(const Quaternion& other) const;
    Vec3 operator*(const Vec3& vector) const;
    Quaternion& operator*=(const Quaternion& other) { return *this = *this * other; }
    void multiply(const Quaternion& other) { *this *= other; }
    static void multiply(const Quaternion& a, const Quaternion& b, Quaternion* result) { *result = a * b; }

    static void lerp(const Quaternion& from, const Quaternion& to, float fraction, Quaternion* result);
    static void slerp(const Quaternion& from, const Quaternion& to, float fraction, Quaternion* result);
    static void squad(const Quaternion& from, const Quaternion& to, const Quaternion& fromControl,
                      const Quaternion& toControl, float fraction, Quaternion* result);

    static const Quaternion ZERO;
};

}  // namespace cocos2d
