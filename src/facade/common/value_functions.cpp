// Functions of points, colours and affine transforms.
#include "legacy_values.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::mathsDialect;

namespace {
CocosLineSegment line(const CCPoint& start, const CCPoint& end) { return {abi(start), abi(end)}; }
}  // namespace

float CCPoint::getAngle(const CCPoint& other) const {
    return cocos_point_turn_to(abi(*this), abi(other), mathsDialect);
}

CCPoint cocos2d::ccpNormalize(const CCPoint& point) { return facade(cocos_point_normalized(abi(point), mathsDialect)); }

bool cocos2d::ccpLineIntersect(const CCPoint& a, const CCPoint& b, const CCPoint& c, const CCPoint& d, float* alongAB,
                               float* alongCD) {
    return cocos_lines_meet(line(a, b), line(c, d), mathsDialect, alongAB, alongCD);
}

bool cocos2d::ccpSegmentIntersect(const CCPoint& a, const CCPoint& b, const CCPoint& c, const CCPoint& d) {
    return cocos_segments_intersect(line(a, b), line(c, d), mathsDialect);
}

CCPoint cocos2d::ccpIntersectPoint(const CCPoint& a, const CCPoint& b, const CCPoint& c, const CCPoint& d) {
    return facade(cocos_lines_meeting_point(line(a, b), line(c, d), mathsDialect));
}

ccColor4B cocos2d::ccc4BFromccc4F(ccColor4F color) { return facade(cocos_color_to_bytes(abi(color))); }

const CCAffineTransform COCOS_RS_GEOMETRY(AffineTransformIdentity) = {1, 0, 0, 1, 0, 0};

CCPoint cocos2d::__CCPointApplyAffineTransform(const CCPoint& point, const CCAffineTransform& transform) {
    return facade(cocos_affine_apply(abi(transform), abi(point)));
}

CCSize cocos2d::__CCSizeApplyAffineTransform(const CCSize& size, const CCAffineTransform& transform) {
    return CCSize(__CCPointApplyAffineTransform(size, {transform.a, transform.b, transform.c, transform.d, 0, 0}));
}

CCRect COCOS_RS_GEOMETRY(RectApplyAffineTransform)(const CCRect& rect, const CCAffineTransform& transform) {
    return facade(cocos_affine_bounds(abi(transform), abi(rect)));
}

CCAffineTransform COCOS_RS_GEOMETRY(AffineTransformTranslate)(const CCAffineTransform& transform, float x, float y) {
    return CCAffineTransformConcat({1, 0, 0, 1, x, y}, transform);
}

CCAffineTransform COCOS_RS_GEOMETRY(AffineTransformRotate)(const CCAffineTransform& transform, float radians) {
    const CCPoint turn = CCPoint::forAngle(radians);
    return CCAffineTransformConcat({turn.x, turn.y, -turn.y, turn.x, 0, 0}, transform);
}

CCAffineTransform COCOS_RS_GEOMETRY(AffineTransformScale)(const CCAffineTransform& transform, float x, float y) {
    return CCAffineTransformConcat({x, 0, 0, y, 0, 0}, transform);
}

CCAffineTransform COCOS_RS_GEOMETRY(AffineTransformConcat)(const CCAffineTransform& first,
                                                           const CCAffineTransform& second) {
    return facade(cocos_affine_then(abi(first), abi(second)));
}

CCAffineTransform COCOS_RS_GEOMETRY(AffineTransformInvert)(const CCAffineTransform& transform) {
    return facade(cocos_affine_inverse(abi(transform)));
}

bool COCOS_RS_GEOMETRY(AffineTransformEqualToTransform)(const CCAffineTransform& a, const CCAffineTransform& b) {
    return cocos_affine_equals(abi(a), abi(b));
}
