#include "cocos_rs/abi/director.h"
#include "draw_bridge.h"

namespace cocos2d {
namespace {

using cocos_rs::abi;
using Spot = cocos_rs::Point;

CocosPen pen(CocosPenStyle style) { return {nullptr, style, *cocos_draw_ink()}; }
CocosPen brush(const cocos_rs::Color4F& color) { return {nullptr, CocosPenStyle_Solid, {abi(color), 1}}; }

}  // namespace

void ccDrawColor4F(GLfloat r, GLfloat g, GLfloat b, GLfloat a) { cocos_draw_ink()->color = {r, g, b, a}; }
void ccDrawColor4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a) {
    ccDrawColor4F(r / 255.0f, g / 255.0f, b / 255.0f, a / 255.0f);
}
void ccPointSize(GLfloat size) { cocos_draw_ink()->point_size = size * cocos_director_content_scale(); }

void ccDrawPoint(const Spot& point) { ccDrawPoints(&point, 1); }
void ccDrawPoints(const Spot* points, unsigned int count) {
    cocos_draw_points(pen(CocosPenStyle_Points), abi(points), count);
}

void ccDrawLine(const Spot& from, const Spot& to) {
    const Spot ends[] = {from, to};
    ccDrawPoly(ends, 2, false);
}

void ccDrawPoly(const Spot* points, unsigned int count, bool closed) {
    cocos_draw_points(pen(closed ? CocosPenStyle_Closed : CocosPenStyle_Open), abi(points), count);
}

void ccDrawRect(Spot from, Spot to) { cocos_draw_rectangle(pen(CocosPenStyle_Closed), abi(from), abi(to)); }
void ccDrawSolidRect(Spot from, Spot to, cocos_rs::Color4F color) {
    cocos_draw_rectangle(brush(color), abi(from), abi(to));
}
void ccDrawSolidPoly(const Spot* points, unsigned int count, cocos_rs::Color4F color) {
    cocos_draw_points(brush(color), abi(points), count);
}

void ccDrawCircle(const Spot& center, float radius, float angle, unsigned int segments, bool lineToCenter, float scaleX,
                  float scaleY) {
    cocos_draw_ellipse(pen(CocosPenStyle_Open), abi(center), {radius * scaleX, radius * scaleY}, angle, segments,
                       lineToCenter);
}

#if COCOS_RS_DIALECT == 3
void ccDrawSolidCircle(const Spot& center, float radius, float angle, unsigned int segments, float scaleX,
                       float scaleY) {
    cocos_draw_ellipse(pen(CocosPenStyle_Solid), abi(center), {radius * scaleX, radius * scaleY}, angle, segments,
                       false);
}
#endif

void ccDrawQuadBezier(const Spot& from, const Spot& control, const Spot& to, unsigned int segments) {
    cocos_draw_quadratic(pen(CocosPenStyle_Open), abi(from), abi(control), abi(to), segments);
}

void ccDrawCubicBezier(const Spot& from, const Spot& control1, const Spot& control2, const Spot& to,
                       unsigned int segments) {
    cocos_draw_cubic(pen(CocosPenStyle_Open), abi(from), abi(control1), abi(control2), abi(to), segments);
}

void ccDrawCardinalSpline(cocos_rs::PointArray* points, float tension, unsigned int segments) {
    cocos_rs::drawSpline(pen(CocosPenStyle_Open), points, tension, segments);
}

void ccDrawCatmullRom(cocos_rs::PointArray* points, unsigned int segments) {
    ccDrawCardinalSpline(points, 0.5f, segments);
}

}  // namespace cocos2d
