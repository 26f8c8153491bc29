#include "legacy_values.h"

namespace cocos_rs {
namespace kazmath {

namespace {

kmMat4* store(kmMat4* out, const CocosMatrix& matrix) { return &(*out = facade(matrix)); }

kmVec4 transformed(const kmVec3* v, float w, const kmMat4* matrix) {
    kmVec4 result{v->x, v->y, v->z, w};
    return *kmVec4Transform(&result, &result, matrix);
}

kmVec3* storeDivided(kmVec3* out, const kmVec4& v, float by) { return kmVec3Fill(out, v.x / by, v.y / by, v.z / by); }

}  // namespace

kmVec4* kmVec4Transform(kmVec4* out, const kmVec4* vector, const kmMat4* matrix) {
    const CocosMatrix columns = abi(*matrix);
    const auto row = [&](const float* m) {
        return m[0] * vector->x + m[4] * vector->y + m[8] * vector->z + m[12] * vector->w;
    };
    return kmVec4Fill(out, row(columns.m), row(columns.m + 1), row(columns.m + 2), row(columns.m + 3));
}

kmVec3* kmVec3Transform(kmVec3* out, const kmVec3* point, const kmMat4* matrix) {
    return storeDivided(out, transformed(point, 1, matrix), 1);
}

kmVec3* kmVec3TransformNormal(kmVec3* out, const kmVec3* direction, const kmMat4* matrix) {
    return storeDivided(out, transformed(direction, 0, matrix), 1);
}

kmVec3* kmVec3TransformCoord(kmVec3* out, const kmVec3* point, const kmMat4* matrix) {
    const kmVec4 clip = transformed(point, 1, matrix);
    return storeDivided(out, clip, clip.w);
}

kmMat4* kmMat4Fill(kmMat4* out, const float* columns) {
    return static_cast<kmMat4*>(std::memmove(static_cast<void*>(out), columns, sizeof *out));
}

kmMat4* kmMat4Assign(kmMat4* out, const kmMat4* matrix) { return &(*out = *matrix); }
kmMat4* kmMat4Identity(kmMat4* out) { return kmMat4Scaling(out, 1, 1, 1); }
kmMat4* kmMat4Transpose(kmMat4* out, const kmMat4* matrix) { return store(out, cocos_mat4_transposed(abi(*matrix))); }
kmMat4* kmMat4Translation(kmMat4* out, float x, float y, float z) {
    return store(out, cocos_mat4_translation({x, y, z}));
}
kmMat4* kmMat4Scaling(kmMat4* out, float x, float y, float z) { return store(out, cocos_mat4_scale({x, y, z})); }
kmMat4* kmMat4RotationX(kmMat4* out, float radians) { return store(out, cocos_mat4_about_x(radians)); }
kmMat4* kmMat4RotationY(kmMat4* out, float radians) { return store(out, cocos_mat4_about_y(radians)); }
kmMat4* kmMat4RotationZ(kmMat4* out, float radians) { return store(out, cocos_mat4_about_z(radians)); }

kmMat4* kmMat4Multiply(kmMat4* out, const kmMat4* outer, const kmMat4* inner) {
    return store(out, cocos_mat4_product(abi(*outer), abi(*inner)));
}

kmMat4* kmMat4RotationAxisAngle(kmMat4* out, const kmVec3* axis, float radians) {
    return store(out, cocos_mat4_about_axis(abi(*axis), radians));
}

kmMat4* kmMat4LookAt(kmMat4* out, const kmVec3* eye, const kmVec3* target, const kmVec3* up) {
    return store(out, cocos_mat4_look_at(abi(*eye), abi(*target), abi(*up)));
}

kmMat4* kmMat4OrthographicProjection(kmMat4* out, float left, float right, float bottom, float top, float zNear,
                                     float zFar) {
    return store(out, cocos_mat4_orthographic({left, bottom, zNear}, {right, top, zFar}));
}

void kmGLMatrixMode(unsigned int mode) { cocos_kazmath_choose(mode); }
void kmGLGetMatrix(unsigned int mode, kmMat4* out) { store(out, cocos_kazmath_top(mode)); }
void kmGLFreeAll() { cocos_kazmath_reset(); }
void kmGLPushMatrix() { cocos_kazmath_push(); }
void kmGLPopMatrix() { cocos_kazmath_pop(); }
void kmGLLoadIdentity() { cocos_kazmath_load(cocos_mat4_scale({1, 1, 1})); }
void kmGLLoadMatrix(const kmMat4* matrix) { cocos_kazmath_load(abi(*matrix)); }
void kmGLMultMatrix(const kmMat4* matrix) { cocos_kazmath_multiply(abi(*matrix)); }
void kmGLTranslatef(float x, float y, float z) { cocos_kazmath_multiply(cocos_mat4_translation({x, y, z})); }
void kmGLScalef(float x, float y, float z) { cocos_kazmath_multiply(cocos_mat4_scale({x, y, z})); }

}  // namespace kazmath
}  // namespace cocos_rs
