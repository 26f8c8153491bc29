#pragma once

#include "2d/CCNode.h"

namespace cocos_rs {
struct CanvasAccess;
}

namespace cocos2d {

class PointArray;

static const int DEFAULT_LINE_WIDTH = 2;

// Filled shapes are drawn first, then points, then lines.
class DrawNode : public Node {
public:
    static DrawNode* create(GLfloat defaultLineWidth = DEFAULT_LINE_WIDTH);
    DrawNode(GLfloat lineWidth = DEFAULT_LINE_WIDTH);
    ~DrawNode() override;
    bool init() override;

    // Points, with a size in pixels.
    void drawPoint(const Vec2& point, float size, const Color4F& color) { drawPoints(&point, 1, size, color); }
    void drawPoints(const Vec2* points, unsigned int count, const Color4F& color) {
        drawPoints(points, count, 1, color);
    }
    void drawPoints(const Vec2* points, unsigned int count, float size, const Color4F& color);

    // Lines.
    void drawLine(const Vec2& from, const Vec2& to, const Color4F& color);
    void drawRect(const Vec2& from, const Vec2& to, const Color4F& color);
    void drawRect(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Vec2& p4, const Color4F& color);
    void drawPoly(const Vec2* points, unsigned int count, bool closed, const Color4F& color);
    void drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool lineToCenter,
                    float scaleX, float scaleY, const Color4F& color);
    void drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool lineToCenter,
                    const Color4F& color) {
        drawCircle(center, radius, angle, segments, lineToCenter, 1, 1, color);
    }
    void drawQuadBezier(const Vec2& from, const Vec2& control, const Vec2& to, unsigned int segments,
                        const Color4F& color);
    void drawQuadraticBezier(const Vec2& from, const Vec2& control, const Vec2& to, unsigned int segments,
                             const Color4F& color) {
        drawQuadBezier(from, control, to, segments, color);
    }
    void drawCubicBezier(const Vec2& from, const Vec2& control1, const Vec2& control2, const Vec2& to,
                         unsigned int segments, const Color4F& color);
    void drawCardinalSpline(PointArray* points, float tension, unsigned int segments, const Color4F& color);
    void drawCatmullRom(PointArray* points, unsigned int segments, const Color4F& color) {
        drawCardinalSpline(points, 0.5f, segments, color);
    }
    void setLineWidth(GLfloat width) { _lineWidth = width; }
    GLfloat getLineWidth() const { return _lineWidth; }

    // Filled shapes. A polygon must be convex.
    void drawDot(const Vec2& center, float radius, const Color4F& color);
    void drawSegment(const Vec2& from, const Vec2& to, float radius, const Color4F& color);
    void drawPolygon(const Vec2* points, int count, const Color4F& fill, float borderWidth, const Color4F& border);
    void drawTriangle(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Color4F& color);
    void drawSolidRect(const Vec2& from, const Vec2& to, const Color4F& color);
    void drawSolidPoly(const Vec2* points, unsigned int count, const Color4F& color);
    void drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX,
                         float scaleY, const Color4F& color);
    void drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, const Color4F& color) {
        drawSolidCircle(center, radius, angle, segments, 1, 1, color);
    }

    void clear();
    const BlendFunc& getBlendFunc() const { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) { _blendFunc = blend; }
    // An isolated node ignores the transforms of its ancestors.
    void setIsolated(bool isolated) { _isolated = isolated; }
    bool isIsolated() const { return _isolated; }

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    virtual void onDraw(const Mat4& transform, uint32_t flags);
    virtual void onDrawGLLine(const Mat4& transform, uint32_t flags);
    virtual void onDrawGLPoint(const Mat4& transform, uint32_t flags);

private:
    friend struct cocos_rs::CanvasAccess;
    // From here on is the engine's CocosCanvas.
    void* _engineShapes[2];

protected:
    BlendFunc _blendFunc;
    GLfloat _lineWidth;
    GLfloat _defaultLineWidth;
    bool _isolated;

private:
    bool _enginePadding[7];
};

}  // namespace cocos2d
