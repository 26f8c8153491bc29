// kazmath's vectors, its 4x4 matrices and its matrix stacks. They stand in the global namespace.
#pragma once

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "platform/CCPlatformMacros.h"

#define KM_FALSE 0
#define KM_TRUE 1
#define KM_GL_MODELVIEW 0x1700
#define KM_GL_PROJECTION 0x1701
#define KM_GL_TEXTURE 0x1702
#define kmPI 3.141592f
#define kmPIOver180 0.017453f
#define kmPIUnder180 57.295779f
#define kmEpsilon (1.0 / 64)

using kmScalar = float;
using kmBool = unsigned char;
using kmEnum = unsigned int;
using kmGLEnum = unsigned int;

// clang-format off
struct kmVec2 { kmScalar x, y; };
struct kmVec3 { kmScalar x, y, z; };
struct kmVec4 { kmScalar x, y, z, w; };
// Column by column.
struct kmMat4 { kmScalar mat[16]; };
// clang-format on

namespace cocos_rs {
namespace kazmath {

#include "cocos_rs/kazmath_functions.inl"

inline float kmSQR(float value) { return value * value; }
inline float kmDegreesToRadians(float degrees) { return degrees * kmPIOver180; }
inline float kmRadiansToDegrees(float radians) { return radians * kmPIUnder180; }
inline float kmMin(float a, float b) { return std::min(a, b); }
inline float kmMax(float a, float b) { return std::max(a, b); }

// These compare to within kmEpsilon.
inline kmBool kmAlmostEqual(float a, float b) { return std::fabs(a - b) < kmEpsilon; }
int kmVec2AreEqual(const kmVec2* a, const kmVec2* b);
int kmVec3AreEqual(const kmVec3* a, const kmVec3* b);
int kmVec4AreEqual(const kmVec4* a, const kmVec4* b);
int kmMat4AreEqual(const kmMat4* a, const kmMat4* b);

int kmMat4IsIdentity(const kmMat4* matrix);
kmMat4* kmMat4RotationPitchYawRoll(kmMat4* out, float pitch, float yaw, float roll);
kmVec3* kmMat4GetRightVec3(kmVec3* out, const kmMat4* matrix);
kmVec3* kmMat4GetUpVec3(kmVec3* out, const kmMat4* matrix);
kmVec3* kmMat4GetForwardVec3(kmVec3* out, const kmMat4* matrix);

// These undo a matrix that only turns and moves.
kmVec3* kmVec3InverseTransform(kmVec3* out, const kmVec3* point, const kmMat4* matrix);
kmVec3* kmVec3InverseTransformNormal(kmVec3* out, const kmVec3* direction, const kmMat4* matrix);

}  // namespace kazmath
}  // namespace cocos_rs

using namespace cocos_rs::kazmath;
