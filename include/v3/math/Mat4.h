#pragma once

#include "base/ccMacros.h"
#include "math/Vec3.h"
#include "math/Vec4.h"

namespace cocos2d {

// Stored column by column. Angles are in radians, except for a field of view. A result may be one of the arguments.
class Mat4 {
public:
    float m[16];

    constexpr Mat4() : m{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1} {}
    // The arguments come row by row.
    constexpr Mat4(float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24, float m31,
                   float m32, float m33, float m34, float m41, float m42, float m43, float m44)
        : m{m11, m21, m31, m41, m12, m22, m32, m42, m13, m23, m33, m43, m14, m24, m34, m44} {}
    Mat4(const float* columns) { set(columns); }

    void set(float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24, float m31,
             float m32, float m33, float m34, float m41, float m42, float m43, float m44) {
        *this = Mat4(m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44);
    }
    void set(const float* columns) { memmove(m, columns, sizeof m); }
    void set(const Mat4& other) { *this = other; }
    void setIdentity() { *this = Mat4(); }
    void setZero() { *this = ZERO; }
    bool isIdentity() const { return memcmp(m, IDENTITY.m, sizeof m) == 0; }

    static void createLookAt(const Vec3& eye, const Vec3& target, const Vec3& up, Mat4* result);
    static void createLookAt(float eyeX, float eyeY, float eyeZ, float targetX, float targetY, float targetZ, float upX,
                             float upY, float upZ, Mat4* result) {
        createLookAt(Vec3(eyeX, eyeY, eyeZ), Vec3(targetX, targetY, targetZ), Vec3(upX, upY, upZ), result);
    }
    static void createPerspective(float degrees, float aspectRatio, float zNear, float zFar, Mat4* result);
    static void createOrthographic(float width, float height, float zNear, float zFar, Mat4* result) {
        createOrthographicOffCenter(-width / 2, width / 2, -height / 2, height / 2, zNear, zFar, result);
    }
    static void createOrthographicOffCenter(float left, float right, float bottom, float top, float zNear, float zFar,
                                            Mat4* result);
    static void createBillboard(const Vec3& object, const Vec3& camera, const Vec3& up, Mat4* result);
    static void createBillboard(const Vec3& object, const Vec3& camera, const Vec3& up, const Vec3& forward,
                                Mat4* result);

    static void createScale(const Vec3& factors, Mat4* result) { createScale(factors.x, factors.y, factors.z, result); }
    static void createScale(float x, float y, float z, Mat4* result);
    static void createRotation(const Quaternion& rotation, Mat4* result);
    static void createRotation(const Vec3& axis, float angle, Mat4* result);
    static void createRotationX(float angle, Mat4* result);
    static void createRotationY(float angle, Mat4* result);
    static void createRotationZ(float angle, Mat4* result);
    static void createTranslation(const Vec3& by, Mat4* result) { createTranslation(by.x, by.y, by.z, result); }
    static void createTranslation(float x, float y, float z, Mat4* result);

    // Any of the three may be null. Returns false if the rotation is asked for and an axis has no length.
    bool decompose(Vec3* scale, Quaternion* rotation, Vec3* translation) const;
    void getScale(Vec3* result) const { decompose(result, nullptr, nullptr); }
    bool getRotation(Quaternion* result) const { return decompose(nullptr, result, nullptr); }
    void getTranslation(Vec3* result) const { *result = Vec3(m + 12); }
    void getRightVector(Vec3* result) const { *result = Vec3(m); }
    void getLeftVector(Vec3* result) const { *result = -Vec3(m); }
    void getUpVector(Vec3* result) const { *result = Vec3(m + 4); }
    void getDownVector(Vec3* result) const { *result = -Vec3(m + 4); }
    void getBackVector(Vec3* result) const { *result = Vec3(m + 8); }
    void getForwardVector(Vec3* result) const { *result = -Vec3(m + 8); }

    float determinant() const;
    // Returns false, and changes nothing, if there is no inverse.
    bool inverse();
    Mat4 getInversed() const;
    Mat4 getTransposed() const;
    Mat4 getNegated() const { return -*this; }
    void transpose() { *this = getTransposed(); }
    void negate() { *this = -*this; }

    Mat4 operator+(const Mat4& other) const;
    Mat4 operator-(const Mat4& other) const { return *this + -other; }
    Mat4 operator-() const;
    Mat4 operator*(const Mat4& other) const;
    Mat4& operator+=(const Mat4& other) { return *this = *this + other; }
    Mat4& operator-=(const Mat4& other) { return *this = *this - other; }
    Mat4& operator*=(const Mat4& other) { return *this = *this * other; }

    void add(float term) { add(term, this); }
    void add(float term, Mat4* result);
    void add(const Mat4& other) { *this += other; }
    static void add(const Mat4& a, const Mat4& b, Mat4* result) { *result = a + b; }
    void subtract(const Mat4& other) { *this -= other; }
    static void subtract(const Mat4& a, const Mat4& b, Mat4* result) { *result = a - b; }
    void multiply(float factor) { multiply(factor, this); }
    void multiply(float factor, Mat4* result) const;
    static void multiply(const Mat4& matrix, float factor, Mat4* result) { matrix.multiply(factor, result); }
    void multiply(const Mat4& other) { *this *= other; }
    static void multiply(const Mat4& a, const Mat4& b, Mat4* result) { *result = a * b; }

    // Each multiplies by the new step on the right.
    void rotate(const Quaternion& rotation) { rotate(rotation, this); }
    void rotate(const Quaternion& rotation, Mat4* result) const;
    void rotate(const Vec3& axis, float angle) { rotate(axis, angle, this); }
    void rotate(const Vec3& axis, float angle, Mat4* result) const;
    void rotateX(float angle) { rotateX(angle, this); }
    void rotateX(float angle, Mat4* result) const;
    void rotateY(float angle) { rotateY(angle, this); }
    void rotateY(float angle, Mat4* result) const;
    void rotateZ(float angle) { rotateZ(angle, this); }
    void rotateZ(float angle, Mat4* result) const;
    void scale(float factor) { scale(factor, this); }
    void scale(float factor, Mat4* result) const { scale(factor, factor, factor, result); }
    void scale(const Vec3& factors) { scale(factors, this); }
    void scale(const Vec3& factors, Mat4* result) const { scale(factors.x, factors.y, factors.z, result); }
    void scale(float x, float y, float z) { scale(x, y, z, this); }
    void scale(float x, float y, float z, Mat4* result) const;
    void translate(const Vec3& by) { translate(by, this); }
    void translate(const Vec3& by, Mat4* result) const { translate(by.x, by.y, by.z, result); }
    void translate(float x, float y, float z) { translate(x, y, z, this); }
    void translate(float x, float y, float z, Mat4* result) const;

    void transformPoint(Vec3* point) const { transformPoint(*point, point); }
    void transformPoint(const Vec3& p, Vec3* result) const { transformVector(p.x, p.y, p.z, 1, result); }
    void transformVector(Vec3* vector) const { transformVector(*vector, vector); }
    void transformVector(const Vec3& v, Vec3* result) const { transformVector(v.x, v.y, v.z, 0, result); }
    void transformVector(float x, float y, float z, float w, Vec3* result) const {
        *result = Vec3(m) * x + Vec3(m + 4) * y + Vec3(m + 8) * z + Vec3(m + 12) * w;
    }
    void transformVector(Vec4* vector) const { transformVector(*vector, vector); }
    void transformVector(const Vec4& v, Vec4* result) const {
        *result = (Vec4(m) * v.x + Vec4(m + 4) * v.y) + (Vec4(m + 8) * v.z + Vec4(m + 12) * v.w);
    }

    static const Mat4 ZERO, IDENTITY;
};

inline Vec3& operator*=(Vec3& vector, const Mat4& matrix) {
    matrix.transformVector(&vector);
    return vector;
}
inline Vec4& operator*=(Vec4& vector, const Mat4& matrix) {
    matrix.transformVector(&vector);
    return vector;
}
inline Vec3 operator*(const Mat4& matrix, Vec3 vector) { return vector *= matrix; }
inline Vec4 operator*(const Mat4& matrix, Vec4 vector) { return vector *= matrix; }

}  // namespace cocos2d
