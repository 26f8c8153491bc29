// Mat4 and Quaternion.
#include "common/result_in.h"

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::resultIn;

namespace cocos2d {

const Mat4 Mat4::IDENTITY, Mat4::ZERO(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

void Mat4::createLookAt(const Vec3& eye, const Vec3& target, const Vec3& up, Mat4* result) {
    *result = facade(cocos_mat4_look_at(abi(eye), abi(target), abi(up)));
}

void Mat4::createPerspective(float degrees, float aspectRatio, float zNear, float zFar, Mat4* result) {
    cocos_mat4_perspective(degrees, aspectRatio, zNear, zFar, resultIn(result));
}

void Mat4::createOrthographicOffCenter(float left, float right, float bottom, float top, float zNear, float zFar,
                                       Mat4* result) {
    *result = facade(cocos_mat4_orthographic({left, bottom, zNear}, {right, top, zFar}));
}

void Mat4::createBillboard(const Vec3& object, const Vec3& camera, const Vec3& up, Mat4* result) {
    *result = facade(cocos_mat4_billboard(abi(object), abi(camera), abi(up), nullptr));
}

void Mat4::createBillboard(const Vec3& object, const Vec3& camera, const Vec3& up, const Vec3& forward, Mat4* result) {
    const CocosVec3 direction = abi(forward);
    *result = facade(cocos_mat4_billboard(abi(object), abi(camera), abi(up), &direction));
}

void Mat4::createScale(float x, float y, float z, Mat4* result) { *result = facade(cocos_mat4_scale({x, y, z})); }
void Mat4::createRotationX(float angle, Mat4* result) { *result = facade(cocos_mat4_about_x(angle)); }
void Mat4::createRotationY(float angle, Mat4* result) { *result = facade(cocos_mat4_about_y(angle)); }
void Mat4::createRotationZ(float angle, Mat4* result) { *result = facade(cocos_mat4_about_z(angle)); }

void Mat4::createRotation(const Quaternion& rotation, Mat4* result) {
    *result = facade(cocos_mat4_rotation(abi(rotation)));
}

void Mat4::createRotation(const Vec3& axis, float angle, Mat4* result) {
    *result = facade(cocos_mat4_about_axis(abi(axis), angle));
}

void Mat4::createTranslation(float x, float y, float z, Mat4* result) {
    *result = facade(cocos_mat4_translation({x, y, z}));
}

bool Mat4::decompose(Vec3* scale, Quaternion* rotation, Vec3* translation) const {
    return cocos_mat4_decompose(abi(*this), resultIn(scale), resultIn(rotation), resultIn(translation));
}

float Mat4::determinant() const { return cocos_mat4_determinant(abi(*this)); }
bool Mat4::inverse() { return cocos_mat4_inverse(abi(*this), resultIn(this)); }
Mat4 Mat4::getTransposed() const { return facade(cocos_mat4_transposed(abi(*this))); }

Mat4 Mat4::getInversed() const {
    Mat4 result = *this;
    result.inverse();
    return result;
}

Mat4 Mat4::operator+(const Mat4& other) const { return facade(cocos_mat4_sum(abi(*this), abi(other))); }
Mat4 Mat4::operator-() const { return facade(cocos_mat4_map(abi(*this), -1, 0)); }
Mat4 Mat4::operator*(const Mat4& other) const { return facade(cocos_mat4_product(abi(*this), abi(other))); }
void Mat4::add(float term, Mat4* result) { *result = facade(cocos_mat4_map(abi(*this), 1, term)); }
void Mat4::multiply(float factor, Mat4* result) const { *result = facade(cocos_mat4_map(abi(*this), factor, 0)); }

void Mat4::rotateX(float angle, Mat4* result) const { *result = *this * facade(cocos_mat4_about_x(angle)); }
void Mat4::rotateY(float angle, Mat4* result) const { *result = *this * facade(cocos_mat4_about_y(angle)); }
void Mat4::rotateZ(float angle, Mat4* result) const { *result = *this * facade(cocos_mat4_about_z(angle)); }

void Mat4::rotate(const Quaternion& rotation, Mat4* result) const {
    *result = *this * facade(cocos_mat4_rotation(abi(rotation)));
}

void Mat4::rotate(const Vec3& axis, float angle, Mat4* result) const {
    *result = *this * facade(cocos_mat4_about_axis(abi(axis), angle));
}

void Mat4::scale(float x, float y, float z, Mat4* result) const {
    *result = *this * facade(cocos_mat4_scale({x, y, z}));
}

void Mat4::translate(float x, float y, float z, Mat4* result) const {
    *result = *this * facade(cocos_mat4_translation({x, y, z}));
}

const Quaternion Quaternion::ZERO(0, 0, 0, 0);

Quaternion::Quaternion(const Vec3& axis, float angle)
    : Quaternion(facade(cocos_quaternion_about_axis(abi(axis), angle))) {}

const Quaternion& Quaternion::identity() {
    static const Quaternion noRotation;
    return noRotation;
}

float Quaternion::toAxisAngle(Vec3* axis) const { return cocos_quaternion_to_axis_angle(abi(*this), resultIn(axis)); }
Quaternion Quaternion::getNormalized() const { return facade(cocos_quaternion_normalized(abi(*this))); }
bool Quaternion::inverse() { return cocos_quaternion_inverse(abi(*this), resultIn(this)); }

Quaternion Quaternion::getInversed() const {
    Quaternion result = *this;
    result.inverse();
    return result;
}

Quaternion Quaternion::operator*(const Quaternion& other) const {
    return facade(cocos_quaternion_product(abi(*this), abi(other)));
}

Vec3 Quaternion::operator*(const Vec3& vector) const {
    return facade(cocos_quaternion_rotate(abi(*this), abi(vector)));
}

void Quaternion::lerp(const Quaternion& from, const Quaternion& to, float fraction, Quaternion* result) {
    *result = facade(cocos_quaternion_lerp(abi(from), abi(to), fraction));
}

void Quaternion::slerp(const Quaternion& from, const Quaternion& to, float fraction, Quaternion* result) {
    *result = facade(cocos_quaternion_slerp(abi(from), abi(to), fraction));
}

void Quaternion::squad(const Quaternion& from, const Quaternion& to, const Quaternion& fromControl,
                       const Quaternion& toControl, float fraction, Quaternion* result) {
    *result = facade(cocos_quaternion_squad(abi(from), abi(to), abi(fromControl), abi(toControl), fraction));
}

}  // namespace cocos2d
