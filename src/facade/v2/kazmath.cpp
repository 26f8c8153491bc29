#include "common/result_in.h"

namespace cocos_rs {
namespace kazmath {

namespace {

template <class Floats>
int almostEqual(const Floats* a, const Floats* b) {
    const float* first = reinterpret_cast<const float*>(a);
    return std::equal(first, first + sizeof *a / sizeof(float), reinterpret_cast<const float*>(b), kmAlmostEqual);
}

kmVec3 column(const kmMat4* matrix, int index) {
    const float* top = matrix->mat + 4 * index;
    return {top[0], top[1], top[2]};
}

kmVec3* unitColumn(kmVec3* out, const kmMat4* matrix, int index) {
    *out = column(matrix, index);
    return kmVec3Normalize(out, out);
}

}  // namespace

int kmVec2AreEqual(const kmVec2* a, const kmVec2* b) { return almostEqual(a, b); }
int kmVec3AreEqual(const kmVec3* a, const kmVec3* b) { return almostEqual(a, b); }
int kmVec4AreEqual(const kmVec4* a, const kmVec4* b) { return almostEqual(a, b); }
int kmMat4AreEqual(const kmMat4* a, const kmMat4* b) { return almostEqual(a, b); }

int kmMat4IsIdentity(const kmMat4* matrix) {
    kmMat4 identity;
    return std::equal(matrix->mat, matrix->mat + 16, kmMat4Identity(&identity)->mat);
}

kmMat4* kmMat4Inverse(kmMat4* out, const kmMat4* matrix) {
    return cocos_mat4_inverse(abi(*matrix), resultIn(out)) ? out : nullptr;
}

kmMat4* kmMat4PerspectiveProjection(kmMat4* out, float degrees, float aspectRatio, float zNear, float zFar) {
    return cocos_mat4_perspective(degrees, aspectRatio, zNear, zFar, resultIn(out)) ? out : nullptr;
}

kmMat4* kmMat4RotationPitchYawRoll(kmMat4* out, float pitch, float yaw, float roll) {
    const CocosMatrix pitchAndYaw = cocos_mat4_product(cocos_mat4_about_x(-pitch), cocos_mat4_about_y(-yaw));
    return &(*out = facade(cocos_mat4_product(pitchAndYaw, cocos_mat4_about_z(-roll))));
}

kmVec3* kmMat4GetRightVec3(kmVec3* out, const kmMat4* matrix) { return unitColumn(out, matrix, 0); }
kmVec3* kmMat4GetUpVec3(kmVec3* out, const kmMat4* matrix) { return unitColumn(out, matrix, 1); }
kmVec3* kmMat4GetForwardVec3(kmVec3* out, const kmMat4* matrix) { return unitColumn(out, matrix, 2); }

kmVec3* kmVec3InverseTransform(kmVec3* out, const kmVec3* point, const kmMat4* matrix) {
    const kmVec3 translation = column(matrix, 3);
    return kmVec3InverseTransformNormal(out, kmVec3Subtract(out, point, &translation), matrix);
}

kmVec3* kmVec3InverseTransformNormal(kmVec3* out, const kmVec3* direction, const kmMat4* matrix) {
    kmMat4 transposed;
    return kmVec3TransformNormal(out, direction, kmMat4Transpose(&transposed, matrix));
}

void kmGLRotatef(float degrees, float x, float y, float z) {
    cocos_kazmath_multiply(cocos_mat4_about_axis({x, y, z}, kmDegreesToRadians(degrees)));
}

}  // namespace kazmath
}  // namespace cocos_rs
