#pragma once

#include "cocoa/CCGeometry.h"

namespace cocos2d {

struct CCAffineTransform {
    float a, b, c, d, tx, ty;
};

inline CCAffineTransform __CCAffineTransformMake(float a, float b, float c, float d, float tx, float ty) {
    return {a, b, c, d, tx, ty};
}
CCPoint __CCPointApplyAffineTransform(const CCPoint& point, const CCAffineTransform& transform);
CCSize __CCSizeApplyAffineTransform(const CCSize& size, const CCAffineTransform& transform);
#define CCAffineTransformMake __CCAffineTransformMake
#define CCPointApplyAffineTransform __CCPointApplyAffineTransform
#define CCSizeApplyAffineTransform __CCSizeApplyAffineTransform

extern const CCAffineTransform CCAffineTransformIdentity;
inline CCAffineTransform CCAffineTransformMakeIdentity() { return {1, 0, 0, 1, 0, 0}; }

// The smallest rectangle around the transformed one.
CCRect CCRectApplyAffineTransform(const CCRect& rect, const CCAffineTransform& transform);

// The new step comes before the transform's own.
CCAffineTransform CCAffineTransformTranslate(const CCAffineTransform& transform, float x, float y);
CCAffineTransform CCAffineTransformRotate(const CCAffineTransform& transform, float radians);
CCAffineTransform CCAffineTransformScale(const CCAffineTransform& transform, float x, float y);

CCAffineTransform CCAffineTransformConcat(const CCAffineTransform& first, const CCAffineTransform& second);
CCAffineTransform CCAffineTransformInvert(const CCAffineTransform& transform);
bool CCAffineTransformEqualToTransform(const CCAffineTransform& a, const CCAffineTransform& b);

}  // namespace cocos2d
