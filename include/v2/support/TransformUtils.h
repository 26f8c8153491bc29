#pragma once

#include "CCGL.h"
#include "cocoa/CCAffineTransform.h"

namespace cocos2d {

// The matrix has 16 elements, column by column.
void CGAffineToGL(const CCAffineTransform* transform, GLfloat* matrix);
void GLToCGAffine(const GLfloat* matrix, CCAffineTransform* transform);

}  // namespace cocos2d
