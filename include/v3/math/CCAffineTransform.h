#pragma once

#include "math/CCGeometry.h"

namespace cocos2d {

struct AffineTransform {
    float a, b, c, d, tx, ty;

    static const AffineTransform IDENTITY;
};

inline AffineTransform __CCAffineTransformMake(float a, float b, float c, float d, float tx, float ty) {
    return {a, b, c, d, tx, ty};
}
Vec2 __CCPointApplyAffineTransform(const Vec2& point, const AffineTransform& transform);
Size __CCSizeApplyAffineTransform(const Size& size, const AffineTransform& transform);
#define AffineTransformMake __CCAffineTransformMake
#define PointApplyAffineTransform __CCPointApplyAffineTransform
#define SizeApplyAffineTransform __CCSizeApplyAffineTransform

extern const AffineTransform AffineTransformIdentity;
inline AffineTransform AffineTransformMakeIdentity() { return {1, 0, 0, 1, 0, 0}; }

// The smallest rectangle around the transformed one.
Rect RectApplyAffineTransform(const Rect& rect, const AffineTransform& transform);

// The new step comes before the transform's own.
AffineTransform AffineTransformTranslate(const AffineTransform& transform, float x, float y);
AffineTransform AffineTransformRotate(const AffineTransform& transform, float radians);
AffineTransform AffineTransformScale(const AffineTransform& transform, float x, float y);

AffineTransform AffineTransformConcat(const AffineTransform& first, const AffineTransform& second);
AffineTransform AffineTransformInvert(const AffineTransform& transform);
bool AffineTransformEqualToTransform(const AffineTransform& a, const AffineTransform& b);

Vec2 PointApplyTransform(const Vec2& point, const Mat4& transform);
Rect RectApplyTransform(const Rect& rect, const Mat4& transform);
inline Mat4 TransformConcat(const Mat4& outer, const Mat4& inner) { return outer * inner; }

}  // namespace cocos2d
