// Vectors, rectangles and affine transforms.
#include <tuple>

#include "base/CCNS.h"
#include "common/result_in.h"
#include "legacy_values.h"
#include "math/TransformUtils.h"

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::resultIn;

float cocos_rs::maths::smoothingStep(float elapsed, float responseTime) {
    return cocos_smoothing_step(elapsed, responseTime);
}

namespace cocos2d {

const Vec2 Vec2::ZERO, Vec2::ONE(1, 1), Vec2::UNIT_X(1, 0), Vec2::UNIT_Y(0, 1);
const Vec2 Vec2::ANCHOR_TOP_LEFT(0, 1), Vec2::ANCHOR_MIDDLE_TOP(0.5f, 1), Vec2::ANCHOR_TOP_RIGHT(1, 1);
const Vec2 Vec2::ANCHOR_MIDDLE_LEFT(0, 0.5f), Vec2::ANCHOR_MIDDLE(0.5f, 0.5f), Vec2::ANCHOR_MIDDLE_RIGHT(1, 0.5f);
const Vec2 Vec2::ANCHOR_BOTTOM_LEFT, Vec2::ANCHOR_MIDDLE_BOTTOM(0.5f, 0), Vec2::ANCHOR_BOTTOM_RIGHT(1, 0);
const Vec3 Vec3::ZERO, Vec3::ONE(1, 1, 1), Vec3::UNIT_X(1, 0, 0), Vec3::UNIT_Y(0, 1, 0), Vec3::UNIT_Z(0, 0, 1);
const Vec4 Vec4::ZERO, Vec4::ONE(1, 1, 1, 1);
const Vec4 Vec4::UNIT_X(1, 0, 0, 0), Vec4::UNIT_Y(0, 1, 0, 0), Vec4::UNIT_Z(0, 0, 1, 0), Vec4::UNIT_W(0, 0, 0, 1);
const Size Size::ZERO;
const Rect Rect::ZERO;
const AffineTransform AffineTransform::IDENTITY = {1, 0, 0, 1, 0, 0};

namespace {

// The bias makes a right angle of the angle to a vector with no length.
float angleFrom(float sine, float cosine) { return std::atan2(sine + MATH_FLOAT_SMALL, cosine); }

CocosLineRelation relation(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    return cocos_lines_relation({abi(a), abi(b)}, {abi(c), abi(d)});
}

}  // namespace

float Vec2::angle(const Vec2& a, const Vec2& b) { return angleFrom(std::fabs(a.cross(b)), a.dot(b)); }

float Vec3::angle(const Vec3& a, const Vec3& b) {
    Vec3 normal;
    cross(a, b, &normal);
    return angleFrom(normal.length(), a.dot(b));
}

float Vec4::angle(const Vec4& a, const Vec4& b) {
    const Quaternion between = Quaternion(a.x, a.y, a.z, a.w).getConjugated() * Quaternion(b.x, b.y, b.z, b.w);
    return angleFrom(Vec3(between.x, between.y, between.z).length(), between.w);
}

bool Vec4::operator<(const Vec4& other) const {
    return std::tie(x, y, z, w) < std::tie(other.x, other.y, other.z, other.w);
}

bool Vec2::isLineIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, float* alongAB, float* alongCD) {
    return ccpLineIntersect(a, b, c, d, alongAB, alongCD);
}

bool Vec2::isLineOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    return relation(a, b, c, d) == CocosLineRelation_Coincident;
}

bool Vec2::isLineParallel(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    return relation(a, b, c, d) == CocosLineRelation_Parallel;
}

bool Vec2::isSegmentOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, Vec2* start, Vec2* end) {
    return cocos_segments_overlap({abi(a), abi(b)}, {abi(c), abi(d)}, resultIn(start), resultIn(end));
}

bool Vec2::isSegmentIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    return ccpSegmentIntersect(a, b, c, d);
}

Vec2 Vec2::getIntersectPoint(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    return ccpIntersectPoint(a, b, c, d);
}

bool Rect::intersectsCircle(const Vec2& center, float radius) const {
    return cocos_rect_intersects_circle(abi(*this), abi(center), radius);
}

Rect Rect::unionWithRect(const Rect& other) const { return facade(cocos_rect_union(abi(*this), abi(other))); }
void Rect::merge(const Rect& other) { *this = facade(cocos_rect_merged(abi(*this), abi(other))); }

Vec2 PointFromString(const std::string& text) { return facade(cocos_point_parse(abi(text))); }
Size SizeFromString(const std::string& text) { return facade(cocos_size_parse(abi(text))); }
Rect RectFromString(const std::string& text) { return facade(cocos_rect_parse(abi(text))); }

Vec2 PointApplyTransform(const Vec2& point, const Mat4& transform) {
    Vec3 moved(point.x, point.y, 0);
    transform.transformPoint(&moved);
    return Vec2(moved.x, moved.y);
}

Rect RectApplyTransform(const Rect& rect, const Mat4& transform) {
    return facade(cocos_affine_bounds(cocos_mat4_to_affine(abi(transform)), abi(rect)));
}

void CGAffineToGL(const AffineTransform& transform, GLfloat* matrix) {
    std::copy_n(cocos_mat4_from_affine(abi(transform)).m, 16, matrix);
}

void GLToCGAffine(const GLfloat* matrix, AffineTransform* transform) {
    *transform = facade(cocos_mat4_to_affine(abi(Mat4(matrix))));
}

}  // namespace cocos2d
