// These draw at once, under the matrix stacks, with the blending and line width that OpenGL has.
#pragma once

#include "base/ccTypes.h"

namespace cocos2d {

class PointArray;

// The engine makes and frees what these calls need by itself.
inline void ccDrawInit() {}
inline void ccDrawFree() {}

void ccDrawColor4F(GLfloat r, GLfloat g, GLfloat b, GLfloat a);
void ccDrawColor4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a);
void ccPointSize(GLfloat size);
void ccDrawPoint(const Vec2& point);
void ccDrawPoints(const Vec2* points, unsigned int count);
void ccDrawLine(const Vec2& from, const Vec2& to);
void ccDrawRect(Vec2 from, Vec2 to);
void ccDrawSolidRect(Vec2 from, Vec2 to, Color4F color);
void ccDrawPoly(const Vec2* points, unsigned int count, bool closed);
void ccDrawSolidPoly(const Vec2* points, unsigned int count, Color4F color);
void ccDrawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool lineToCenter,
                  float scaleX = 1, float scaleY = 1);
void ccDrawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX = 1,
                       float scaleY = 1);
void ccDrawQuadBezier(const Vec2& from, const Vec2& control, const Vec2& to, unsigned int segments);
void ccDrawCubicBezier(const Vec2& from, const Vec2& control1, const Vec2& control2, const Vec2& to,
                       unsigned int segments);
void ccDrawCardinalSpline(PointArray* points, float tension, unsigned int segments);
void ccDrawCatmullRom(PointArray* points, unsigned int segments);

namespace DrawPrimitives {

inline void init() { ccDrawInit(); }
inline void free() { ccDrawFree(); }
inline void setDrawColor4F(GLfloat r, GLfloat g, GLfloat b, GLfloat a) { ccDrawColor4F(r, g, b, a); }
inline void setDrawColor4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a) { ccDrawColor4B(r, g, b, a); }
inline void setPointSize(GLfloat size) { ccPointSize(size); }
inline void drawPoint(const Vec2& point) { ccDrawPoint(point); }
inline void drawPoints(const Vec2* points, unsigned int count) { ccDrawPoints(points, count); }
inline void drawLine(const Vec2& from, const Vec2& to) { ccDrawLine(from, to); }
inline void drawRect(Vec2 from, Vec2 to) { ccDrawRect(from, to); }
inline void drawSolidRect(Vec2 from, Vec2 to, Color4F color) { ccDrawSolidRect(from, to, color); }
inline void drawPoly(const Vec2* points, unsigned int count, bool closed) { ccDrawPoly(points, count, closed); }
inline void drawSolidPoly(const Vec2* points, unsigned int count, Color4F color) {
    ccDrawSolidPoly(points, count, color);
}
inline void drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool lineToCenter,
                       float scaleX = 1, float scaleY = 1) {
    ccDrawCircle(center, radius, angle, segments, lineToCenter, scaleX, scaleY);
}
inline void drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX = 1,
                            float scaleY = 1) {
    ccDrawSolidCircle(center, radius, angle, segments, scaleX, scaleY);
}
inline void drawQuadBezier(const Vec2& from, const Vec2& control, const Vec2& to, unsigned int segments) {
    ccDrawQuadBezier(from, control, to, segments);
}
inline void drawCubicBezier(const Vec2& from, const Vec2& control1, const Vec2& control2, const Vec2& to,
                            unsigned int segments) {
    ccDrawCubicBezier(from, control1, control2, to, segments);
}
inline void drawCardinalSpline(PointArray* points, float tension, unsigned int segments) {
    ccDrawCardinalSpline(points, tension, segments);
}
inline void drawCatmullRom(PointArray* points, unsigned int segments) { ccDrawCatmullRom(points, segments); }

}  // namespace DrawPrimitives
}  // namespace cocos2d
