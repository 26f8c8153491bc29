// What Vec2, Vec3 and Vec4 derive from their own arithmetic operators, `dot` and `clamp`.
#pragma once

#include <algorithm>
#include <cmath>

#include "math/CCMathBase.h"

namespace cocos_rs {
namespace maths {

// The upper bound wins if the two cross.
inline float clampTo(float value, float low, float high) { return std::min(std::max(value, low), high); }

// The part of the way to its target that a smoothed value covers.
float smoothingStep(float elapsed, float responseTime);

template <class Vector>
class VectorMethods {
public:
    void set(const Vector& other) { self() = other; }
    void set(const float* components) { self() = Vector(components); }
    void set(const Vector& from, const Vector& to) { self() = to - from; }
    void setZero() { self() = Vector(); }

    bool isZero() const { return self() == Vector(); }
    bool isOne() const { return self() == Vector::ONE; }
    bool operator!=(const Vector& other) const { return !(self() == other); }

    Vector& operator+=(const Vector& other) { return self() = self() + other; }
    Vector& operator-=(const Vector& other) { return self() = self() - other; }
    Vector& operator*=(float factor) { return self() = self() * factor; }
    void add(const Vector& other) { *this += other; }
    void subtract(const Vector& other) { *this -= other; }
    void scale(float factor) { *this *= factor; }
    void negate() { self() = -self(); }
    static void add(const Vector& a, const Vector& b, Vector* result) { *result = a + b; }
    static void subtract(const Vector& a, const Vector& b, Vector* result) { *result = a - b; }
    static float dot(const Vector& a, const Vector& b) { return a.dot(b); }

    static void clamp(const Vector& vector, const Vector& low, const Vector& high, Vector* result) {
        Vector clamped = vector;
        clamped.clamp(low, high);
        *result = clamped;
    }

    float lengthSquared() const { return self().dot(self()); }
    float length() const { return std::sqrt(lengthSquared()); }
    float distanceSquared(const Vector& other) const { return (other - self()).lengthSquared(); }
    float distance(const Vector& other) const { return (other - self()).length(); }

    // A vector too short to have a direction stays as it is.
    Vector getNormalized() const {
        const float size = length();
        return size < MATH_TOLERANCE ? self() : self() * (1 / size);
    }
    void normalize() { self() = getNormalized(); }

    void smooth(const Vector& target, float elapsed, float responseTime) {
        *this += (target - self()) * smoothingStep(elapsed, responseTime);
    }

private:
    Vector& self() { return static_cast<Vector&>(*this); }
    const Vector& self() const { return static_cast<const Vector&>(*this); }
};

}  // namespace maths
}  // namespace cocos_rs
