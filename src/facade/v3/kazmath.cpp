#include "legacy_values.h"

namespace cocos_rs {
namespace kazmath {

kmMat4* kmMat4Inverse(kmMat4* out, const kmMat4* matrix) { return &(*out = matrix->getInversed()); }

kmMat4* kmMat4PerspectiveProjection(kmMat4* out, float degrees, float aspectRatio, float zNear, float zFar) {
    kmMat4::createPerspective(degrees, aspectRatio, zNear, zFar, out);
    return out;
}

void kmGLRotatef(float radians, float x, float y, float z) {
    cocos_kazmath_multiply(cocos_mat4_about_axis({x, y, z}, radians));
}

}  // namespace kazmath
}  // namespace cocos_rs
