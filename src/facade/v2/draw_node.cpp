#include "common/create.h"
#include "common/draw_bridge.h"
#include "draw_nodes/CCDrawNode.h"

using cocos2d::CCDrawNode;

struct cocos_rs::CanvasAccess {
    static CocosCanvas* block(CCDrawNode* node) { return reinterpret_cast<CocosCanvas*>(node->m_engineShapes); }

    COCOS_RS_PIN_FIELD(CCDrawNode, m_sBlendFunc, offsetof(CCDrawNode, m_engineShapes), CocosCanvas, blend);
    static_assert(offsetof(CCDrawNode, m_engineShapes) + sizeof(CocosCanvas) == sizeof(CCDrawNode),
                  "it must hold the block");
};

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::CanvasAccess;

CCDrawNode* CCDrawNode::create() { return COCOS_RS_CREATE(CCDrawNode, init()); }
CCDrawNode::CCDrawNode() { cocos_canvas_construct(abi(this), CanvasAccess::block(this)); }
CCDrawNode::~CCDrawNode() { cocos_canvas_destruct(abi(this), CanvasAccess::block(this)); }

bool CCDrawNode::init() {
    m_sBlendFunc = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
    return true;
}

void CCDrawNode::draw() { drawEnginePart(); }
void CCDrawNode::clear() { cocos_canvas_clear(CanvasAccess::block(this)); }

void CCDrawNode::drawDot(const CCPoint& center, float radius, const ccColor4F& color) {
    cocos_canvas_dot(CanvasAccess::block(this), abi(center), radius, abi(color));
}

void CCDrawNode::drawSegment(const CCPoint& from, const CCPoint& to, float radius, const ccColor4F& color) {
    cocos_canvas_segment(CanvasAccess::block(this), abi(from), abi(to), radius, abi(color));
}

void CCDrawNode::drawPolygon(const CCPoint* points, unsigned int count, const ccColor4F& fill, float borderWidth,
                             const ccColor4F& border) {
    cocos_canvas_polygon(CanvasAccess::block(this), abi(points), count, abi(fill), borderWidth, abi(border));
}

}  // namespace cocos2d
