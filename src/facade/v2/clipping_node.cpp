#include "cocos_rs/abi/clip.h"
#include "common/create.h"
#include "dialect.h"
#include "misc_nodes/CCClippingNode.h"

struct cocos_rs::ClipAccess {
    using Stenciled = cocos2d::CCClippingNode;

    static CocosStencilClip* block(Stenciled* node) { return reinterpret_cast<CocosStencilClip*>(&node->m_pStencil); }

    COCOS_RS_PIN_FIELD(Stenciled, m_fAlphaThreshold, offsetof(Stenciled, m_pStencil), CocosStencilClip,
                       mode.alpha_threshold);
    COCOS_RS_PIN_FIELD(Stenciled, m_bInverted, offsetof(Stenciled, m_pStencil), CocosStencilClip, mode.inverted);
};

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::ClipAccess;

CCClippingNode* CCClippingNode::create() { return COCOS_RS_CREATE(CCClippingNode, init()); }
CCClippingNode* CCClippingNode::create(CCNode* stencil) { return COCOS_RS_CREATE(CCClippingNode, init(stencil)); }
CCClippingNode::CCClippingNode() { cocos_stencil_clip_construct(abi(this), ClipAccess::block(this)); }
CCClippingNode::~CCClippingNode() { cocos_stencil_clip_destruct(abi(this), ClipAccess::block(this)); }

bool CCClippingNode::init(CCNode* stencil) {
    setStencil(stencil);
    m_fAlphaThreshold = 1;
    m_bInverted = false;
    return true;
}

void CCClippingNode::setStencil(CCNode* stencil) {
    cocos_stencil_clip_set_stencil(ClipAccess::block(this), abi(this), abi(stencil));
}

}  // namespace cocos2d
