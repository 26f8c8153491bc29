// kazmath, as 3.x keeps it: on its own vectors and matrices.
#pragma once

#include "math/CCMath.h"

namespace cocos_rs {
namespace kazmath {

using kmScalar = float;
using kmVec2 = cocos2d::Vec2;
using kmVec3 = cocos2d::Vec3;
using kmVec4 = cocos2d::Vec4;
using kmMat4 = cocos2d::Mat4;

const unsigned int KM_GL_MODELVIEW = 0x1700, KM_GL_PROJECTION = 0x1701, KM_GL_TEXTURE = 0x1702;

const kmVec2 KM_VEC2_ZERO, KM_VEC2_POS_X(1, 0), KM_VEC2_NEG_X(-1, 0), KM_VEC2_POS_Y(0, 1), KM_VEC2_NEG_Y(0, -1);
const kmVec3 KM_VEC3_ZERO, KM_VEC3_POS_X(1, 0, 0), KM_VEC3_POS_Y(0, 1, 0), KM_VEC3_POS_Z(0, 0, 1);
const kmVec3 KM_VEC3_NEG_X(-1, 0, 0), KM_VEC3_NEG_Y(0, -1, 0), KM_VEC3_NEG_Z(0, 0, -1);

#include "cocos_rs/kazmath_functions.inl"

inline kmVec4* kmVec4MultiplyMat4(kmVec4* out, const kmVec4* vector, const kmMat4* matrix) {
    return kmVec4Transform(out, vector, matrix);
}

}  // namespace kazmath
}  // namespace cocos_rs

namespace cocos2d {
using namespace cocos_rs::kazmath;
}
