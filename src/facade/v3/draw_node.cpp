#include "2d/CCDrawNode.h"
#include "common/create.h"
#include "common/draw_bridge.h"

using cocos2d::DrawNode;

struct cocos_rs::CanvasAccess {
    static CocosCanvas* block(DrawNode* node) { return reinterpret_cast<CocosCanvas*>(node->_engineShapes); }

    COCOS_RS_PIN_FIELD(DrawNode, _blendFunc, offsetof(DrawNode, _engineShapes), CocosCanvas, blend);
    COCOS_RS_PIN_FIELD(DrawNode, _lineWidth, offsetof(DrawNode, _engineShapes), CocosCanvas, line_width);
    COCOS_RS_PIN_FIELD(DrawNode, _defaultLineWidth, offsetof(DrawNode, _engineShapes), CocosCanvas, default_line_width);
    COCOS_RS_PIN_FIELD(DrawNode, _isolated, offsetof(DrawNode, _engineShapes), CocosCanvas, isolated);
};

namespace cocos2d {
namespace {

using cocos_rs::abi;
using cocos_rs::facade;

CocosCanvas* canvas(DrawNode* node) { return cocos_rs::CanvasAccess::block(node); }
CocosPen pen(DrawNode* node, CocosPenStyle style, const Color4F& color, float pointSize = 1) {
    return {canvas(node), style, {abi(color), pointSize}};
}

void drawLayer(CocosCx*, const CocosNode* node, CocosCanvasLayer layer, const CocosMatrix* transform, uint32_t flags) {
    const decltype(&DrawNode::onDraw) layers[] = {&DrawNode::onDraw, &DrawNode::onDrawGLPoint, &DrawNode::onDrawGLLine};
    (static_cast<DrawNode*>(facade(node))->*layers[layer])(facade(*transform), flags);
}

}  // namespace

DrawNode* DrawNode::create(GLfloat defaultLineWidth) {
    return cocos_rs::created(new DrawNode(defaultLineWidth), [](DrawNode* node) { return node->init(); });
}

DrawNode::DrawNode(GLfloat lineWidth) {
    cocos_canvas_construct(abi(this), canvas(this));
    canvas(this)->draw_layer = drawLayer;
    _lineWidth = _defaultLineWidth = lineWidth;
}

DrawNode::~DrawNode() { cocos_canvas_destruct(abi(this), canvas(this)); }

bool DrawNode::init() {
    _blendFunc = BlendFunc::ALPHA_PREMULTIPLIED;
    return true;
}

void DrawNode::drawPoints(const Vec2* points, unsigned int count, float size, const Color4F& color) {
    cocos_draw_points(pen(this, CocosPenStyle_Points, color, size), abi(points), count);
}

void DrawNode::drawLine(const Vec2& from, const Vec2& to, const Color4F& color) {
    const Vec2 ends[] = {from, to};
    drawPoly(ends, 2, false, color);
}

void DrawNode::drawRect(const Vec2& from, const Vec2& to, const Color4F& color) {
    cocos_draw_rectangle(pen(this, CocosPenStyle_Closed, color), abi(from), abi(to));
}

void DrawNode::drawRect(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Vec2& p4, const Color4F& color) {
    const Vec2 corners[] = {p1, p2, p3, p4};
    drawPoly(corners, 4, true, color);
}

void DrawNode::drawPoly(const Vec2* points, unsigned int count, bool closed, const Color4F& color) {
    cocos_draw_points(pen(this, closed ? CocosPenStyle_Closed : CocosPenStyle_Open, color), abi(points), count);
}

void DrawNode::drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool lineToCenter,
                          float scaleX, float scaleY, const Color4F& color) {
    cocos_draw_ellipse(pen(this, CocosPenStyle_Closed, color), abi(center), {radius * scaleX, radius * scaleY}, angle,
                       segments, lineToCenter);
}

void DrawNode::drawQuadBezier(const Vec2& from, const Vec2& control, const Vec2& to, unsigned int segments,
                              const Color4F& color) {
    cocos_draw_quadratic(pen(this, CocosPenStyle_Open, color), abi(from), abi(control), abi(to), segments);
}

void DrawNode::drawCubicBezier(const Vec2& from, const Vec2& control1, const Vec2& control2, const Vec2& to,
                               unsigned int segments, const Color4F& color) {
    cocos_draw_cubic(pen(this, CocosPenStyle_Open, color), abi(from), abi(control1), abi(control2), abi(to), segments);
}

void DrawNode::drawCardinalSpline(PointArray* points, float tension, unsigned int segments, const Color4F& color) {
    cocos_rs::drawSpline(pen(this, CocosPenStyle_Open, color), points, tension, segments);
}

void DrawNode::drawDot(const Vec2& center, float radius, const Color4F& color) {
    cocos_canvas_dot(canvas(this), abi(center), radius, abi(color));
}

void DrawNode::drawSegment(const Vec2& from, const Vec2& to, float radius, const Color4F& color) {
    cocos_canvas_segment(canvas(this), abi(from), abi(to), radius, abi(color));
}

void DrawNode::drawPolygon(const Vec2* points, int count, const Color4F& fill, float borderWidth,
                           const Color4F& border) {
    cocos_canvas_polygon(canvas(this), abi(points), count, abi(fill), borderWidth, abi(border));
}

void DrawNode::drawTriangle(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Color4F& color) {
    const Vec2 corners[] = {p1, p2, p3};
    drawSolidPoly(corners, 3, color);
}

void DrawNode::drawSolidRect(const Vec2& from, const Vec2& to, const Color4F& color) {
    cocos_draw_rectangle(pen(this, CocosPenStyle_Solid, color), abi(from), abi(to));
}

void DrawNode::drawSolidPoly(const Vec2* points, unsigned int count, const Color4F& color) {
    drawPolygon(points, count, color, 0, color);
}

void DrawNode::drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX,
                               float scaleY, const Color4F& color) {
    cocos_draw_ellipse(pen(this, CocosPenStyle_Solid, color), abi(center), {radius * scaleX, radius * scaleY}, angle,
                       segments, false);
}

void DrawNode::clear() { cocos_canvas_clear(canvas(this)); }
void DrawNode::draw(Renderer*, const Mat4& transform, uint32_t flags) { drawEnginePart(transform, flags); }

void DrawNode::onDraw(const Mat4& transform, uint32_t) {
    cocos_canvas_draw_layer(canvas(this), abi(this), CocosCanvasLayer_Fills, abi(transform));
}
void DrawNode::onDrawGLLine(const Mat4& transform, uint32_t) {
    cocos_canvas_draw_layer(canvas(this), abi(this), CocosCanvasLayer_Lines, abi(transform));
}
void DrawNode::onDrawGLPoint(const Mat4& transform, uint32_t) {
    cocos_canvas_draw_layer(canvas(this), abi(this), CocosCanvasLayer_Points, abi(transform));
}

}  // namespace cocos2d
