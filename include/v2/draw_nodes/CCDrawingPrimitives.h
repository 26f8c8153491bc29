// These draw at once, under the matrix stacks, with the blending and line width that OpenGL has.
#pragma once

#include "ccTypes.h"

namespace cocos2d {

class CCPointArray;

// The engine makes and frees what these calls need by itself.
inline void ccDrawInit() {}
inline void ccDrawFree() {}

void ccDrawColor4F(GLfloat r, GLfloat g, GLfloat b, GLfloat a);
void ccDrawColor4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a);
void ccPointSize(GLfloat size);
void ccDrawPoint(const CCPoint& point);
void ccDrawPoints(const CCPoint* points, unsigned int count);
void ccDrawLine(const CCPoint& from, const CCPoint& to);
void ccDrawRect(CCPoint from, CCPoint to);
void ccDrawSolidRect(CCPoint from, CCPoint to, ccColor4F color);
void ccDrawPoly(const CCPoint* points, unsigned int count, bool closed);
void ccDrawSolidPoly(const CCPoint* points, unsigned int count, ccColor4F color);
void ccDrawCircle(const CCPoint& center, float radius, float angle, unsigned int segments, bool lineToCenter,
                  float scaleX = 1, float scaleY = 1);
void ccDrawQuadBezier(const CCPoint& from, const CCPoint& control, const CCPoint& to, unsigned int segments);
void ccDrawCubicBezier(const CCPoint& from, const CCPoint& control1, const CCPoint& control2, const CCPoint& to,
                       unsigned int segments);
void ccDrawCardinalSpline(CCPointArray* points, float tension, unsigned int segments);
void ccDrawCatmullRom(CCPointArray* points, unsigned int segments);

}  // namespace cocos2d
