#pragma once

#include "math/CCAffineTransform.h"
#include "platform/CCGL.h"

namespace cocos2d {

// The matrix has 16 elements, column by column.
void CGAffineToGL(const AffineTransform& transform, GLfloat* matrix);
void GLToCGAffine(const GLfloat* matrix, AffineTransform* transform);

}  // namespace cocos2d
