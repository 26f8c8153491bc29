#include "cocos_rs/abi/control.h"
#include "common/ext/members.h"
#include "extensions/GUI/CCControlExtension/CCScale9Sprite.h"
#include "sprite_nodes/CCSpriteFrameCache.h"

using namespace cocos2d;
using cocos2d::extension::CCScale9Sprite;
using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::PanelBridge;

struct cocos_rs::PanelBridge {
    static CocosSlicedPanel view(CCScale9Sprite* self) {
        return {abi(self),
                nodeField(self->_scale9Image),
                {nodeField(self->_topLeft), nodeField(self->_top), nodeField(self->_topRight), nodeField(self->_left),
                 nodeField(self->_centre), nodeField(self->_right), nodeField(self->_bottomLeft),
                 nodeField(self->_bottom), nodeField(self->_bottomRight)},
                field<CocosRect>(self->m_spriteRect),
                &self->m_bSpriteFrameRotated,
                field<CocosSize>(self->m_originalSize),
                field<CocosSize>(self->m_preferredSize),
                field<CocosRect>(self->m_capInsets)};
    }
};

static const unsigned int pieceCount = 9;

static CCSpriteBatchNode* batchFor(CCTexture2D* texture) {
    return CCSpriteBatchNode::createWithTexture(texture, pieceCount);
}

CCScale9Sprite* CCScale9Sprite::create() { return COCOS_RS_CREATE(CCScale9Sprite, init()); }
CCScale9Sprite* CCScale9Sprite::create(const char* file, CCRect rect, CCRect capInsets) {
    return COCOS_RS_CREATE(CCScale9Sprite, initWithFile(file, rect, capInsets));
}
CCScale9Sprite* CCScale9Sprite::createWithSpriteFrame(CCSpriteFrame* frame, CCRect capInsets) {
    return COCOS_RS_CREATE(CCScale9Sprite, initWithSpriteFrame(frame, capInsets));
}
CCScale9Sprite* CCScale9Sprite::createWithSpriteFrameName(const char* name, CCRect capInsets) {
    return COCOS_RS_CREATE(CCScale9Sprite, initWithSpriteFrameName(name, capInsets));
}

CCScale9Sprite* CCScale9Sprite::resizableSpriteWithCapInsets(CCRect capInsets) {
    CCSpriteBatchNode* batch = _scale9Image ? batchFor(_scale9Image->getTexture()) : nullptr;
    return COCOS_RS_CREATE(CCScale9Sprite, initWithBatchNode(batch, m_spriteRect, m_bSpriteFrameRotated, capInsets));
}

CCScale9Sprite::~CCScale9Sprite() {
    cocos_rs::releaseAll(
        {_topLeft, _top, _topRight, _left, _centre, _right, _bottomLeft, _bottom, _bottomRight, _scale9Image});
}

bool CCScale9Sprite::initWithFile(const char* file, CCRect rect, CCRect capInsets) {
    return initWithBatchNode(CCSpriteBatchNode::create(file, pieceCount), rect, capInsets);
}

bool CCScale9Sprite::initWithSpriteFrame(CCSpriteFrame* frame, CCRect capInsets) {
    return frame && initWithBatchNode(batchFor(frame->getTexture()), frame->getRect(), frame->isRotated(), capInsets);
}

bool CCScale9Sprite::initWithSpriteFrameName(const char* name, CCRect capInsets) {
    return initWithSpriteFrame(CCSpriteFrameCache::sharedSpriteFrameCache()->spriteFrameByName(name), capInsets);
}

bool CCScale9Sprite::initWithBatchNode(CCSpriteBatchNode* batch, CCRect rect, CCRect capInsets) {
    return initWithBatchNode(batch, rect, false, capInsets);
}

// Without a picture it is an empty node.
bool CCScale9Sprite::initWithBatchNode(CCSpriteBatchNode* batch, CCRect rect, bool rotated, CCRect capInsets) {
    if (updateWithBatchNode(batch, rect, rotated, capInsets)) setAnchorPoint(CCPoint(0.5f, 0.5f));
    return true;
}

bool CCScale9Sprite::updateWithBatchNode(CCSpriteBatchNode* batch, CCRect rect, bool rotated, CCRect capInsets) {
    return cocos_panel_slice(PanelBridge::view(this), abi(batch), abi(rect), rotated, abi(capInsets));
}

void CCScale9Sprite::setSpriteFrame(CCSpriteFrame* frame) {
    if (frame) updateWithBatchNode(batchFor(frame->getTexture()), frame->getRect(), frame->isRotated(), CCRect());
    m_insetLeft = m_insetTop = m_insetRight = m_insetBottom = 0;
}

void CCScale9Sprite::setContentSize(const CCSize& size) {
    CCNode::setContentSize(size);
    updatePositions();
}

void CCScale9Sprite::setPreferredSize(CCSize size) {
    setContentSize(size);
    m_preferredSize = size;
}

void CCScale9Sprite::updatePositions() { cocos_panel_lay_out(PanelBridge::view(this)); }
void CCScale9Sprite::setCapInsets(CCRect capInsets) {
    cocos_panel_set_cap_insets(PanelBridge::view(this), abi(capInsets));
}

void CCScale9Sprite::updateCapInset() {
    setCapInsets(facade(
        cocos_panel_insets_within(PanelBridge::view(this), m_insetLeft, m_insetTop, m_insetRight, m_insetBottom)));
}

void CCScale9Sprite::setOpacity(GLubyte opacity) {
    cocos_panel_share_opacity(PanelBridge::view(this), _opacity = opacity);
}
void CCScale9Sprite::setColor(const ccColor3B& color) {
    cocos_panel_share_color(PanelBridge::view(this), abi(_color = color));
}
void CCScale9Sprite::setOpacityModifyRGB(bool modifies) {
    cocos_panel_set_opacity_modifies_rgb(PanelBridge::view(this), _opacityModifyRGB = modifies);
}

void CCScale9Sprite::updateDisplayedOpacity(GLubyte parentOpacity) {
    CCNodeRGBA::updateDisplayedOpacity(parentOpacity);
    setOpacity(parentOpacity);
}

void CCScale9Sprite::updateDisplayedColor(const ccColor3B& parentColor) {
    CCNodeRGBA::updateDisplayedColor(parentColor);
    setColor(parentColor);
}
