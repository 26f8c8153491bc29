#include "2d/CCClippingNode.h"
#include "2d/CCClippingRectangleNode.h"
#include "cocos_rs/abi/clip.h"
#include "common/create.h"
#include "dialect.h"

struct cocos_rs::ClipAccess {
    using Stenciled = cocos2d::ClippingNode;
    using Boxed = cocos2d::ClippingRectangleNode;

    static CocosStencilClip* block(Stenciled* node) { return reinterpret_cast<CocosStencilClip*>(&node->_stencil); }
    static CocosRectangleClip* block(Boxed* node) {
        return reinterpret_cast<CocosRectangleClip*>(&node->_clippingRegion);
    }

    COCOS_RS_PIN_FIELD(Stenciled, _alphaThreshold, offsetof(Stenciled, _stencil), CocosStencilClip,
                       mode.alpha_threshold);
    COCOS_RS_PIN_FIELD(Stenciled, _inverted, offsetof(Stenciled, _stencil), CocosStencilClip, mode.inverted);
    COCOS_RS_PIN_FIELD(Boxed, _clippingEnabled, offsetof(Boxed, _clippingRegion), CocosRectangleClip, enabled);
};

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::ClipAccess;

ClippingNode* ClippingNode::create() { return COCOS_RS_CREATE(ClippingNode, init()); }
ClippingNode* ClippingNode::create(Node* stencil) { return COCOS_RS_CREATE(ClippingNode, init(stencil)); }
ClippingNode::ClippingNode() { cocos_stencil_clip_construct(abi(this), ClipAccess::block(this)); }

ClippingNode::~ClippingNode() {
    if (_stencil) _stencil->stopAllActions();
    cocos_stencil_clip_destruct(abi(this), ClipAccess::block(this));
}

bool ClippingNode::init(Node* stencil) {
    setStencil(stencil);
    return true;
}

void ClippingNode::setStencil(Node* stencil) {
    cocos_stencil_clip_set_stencil(ClipAccess::block(this), abi(this), abi(stencil));
}

ClippingRectangleNode* ClippingRectangleNode::create(const Rect& region) {
    ClippingRectangleNode* node = COCOS_RS_CREATE(ClippingRectangleNode, init());
    node->setClippingRegion(region);
    return node;
}

ClippingRectangleNode::ClippingRectangleNode() { cocos_rectangle_clip_construct(abi(this), ClipAccess::block(this)); }

}  // namespace cocos2d
