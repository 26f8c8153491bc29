#include "cocoa/CCNS.h"
#include "legacy_values.h"
#include "support/TransformUtils.h"

using cocos_rs::abi;
using cocos_rs::facade;

namespace cocos2d {

CCPoint CCPoint::normalize() const { return ccpNormalize(*this); }

CCPoint CCPointFromString(const char* text) { return facade(cocos_point_parse(abi(text))); }
CCSize CCSizeFromString(const char* text) { return facade(cocos_size_parse(abi(text))); }
CCRect CCRectFromString(const char* text) { return facade(cocos_rect_parse(abi(text))); }

void CGAffineToGL(const CCAffineTransform* transform, GLfloat* matrix) {
    std::copy_n(cocos_mat4_from_affine(abi(*transform)).m, 16, matrix);
}

void GLToCGAffine(const GLfloat* matrix, CCAffineTransform* transform) {
    kmMat4 whole;
    *transform = facade(cocos_mat4_to_affine(abi(*kmMat4Fill(&whole, matrix))));
}

}  // namespace cocos2d
