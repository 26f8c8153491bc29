#include "common/sprite.h"

#include "common/create.h"

using namespace cocos_rs;

void cocos_rs::SpriteAccess::checkLayout() {
    static_assert(offsetof(Sprite, m_sQuad) % alignof(CocosSprite) == 0, "the engine's block must be aligned");
    static_assert(offsetof(Sprite, m_bDirty) >= offsetof(Sprite, m_sQuad) + sizeof(CocosSprite), "and must fit");
    COCOS_RS_PIN_FIELD(Sprite, m_sBlendFunc, offsetof(Sprite, m_sQuad), CocosPicture, blend);
    COCOS_RS_PIN_FIELD(Sprite, m_pobTexture, offsetof(Sprite, m_sQuad), CocosPicture, texture);
    COCOS_RS_PIN_FIELD(Sprite, m_pobBatchNode, offsetof(Sprite, m_sQuad), CocosSprite, batch);
    COCOS_RS_PIN_FIELD(Sprite, m_pobTextureAtlas, offsetof(Sprite, m_sQuad), CocosSprite, atlas);
    COCOS_RS_PIN_FIELD(Sprite, m_obRect, offsetof(Sprite, m_sQuad), CocosSprite, rect);
    COCOS_RS_PIN_FIELD(Sprite, m_obOffsetPosition, offsetof(Sprite, m_sQuad), CocosSprite, offset);
    COCOS_RS_PIN_FIELD(Sprite, m_obUnflippedOffsetPositionFromCenter, offsetof(Sprite, m_sQuad), CocosSprite,
                       unflipped_offset);
    COCOS_RS_PIN_FIELD(Sprite, m_uAtlasIndex, offsetof(Sprite, m_sQuad), CocosSprite, atlas_index);
    COCOS_RS_PIN_FIELD(Sprite, m_bRectRotated, offsetof(Sprite, m_sQuad), CocosSprite, rotated);
    COCOS_RS_PIN_FIELD(Sprite, m_bOpacityModifyRGB, offsetof(Sprite, m_sQuad), CocosSprite, opacity_modifies_rgb);
    COCOS_RS_PIN_FIELD(Sprite, m_bFlipX, offsetof(Sprite, m_sQuad), CocosSprite, flipped_x);
    COCOS_RS_PIN_FIELD(Sprite, m_bFlipY, offsetof(Sprite, m_sQuad), CocosSprite, flipped_y);
}

namespace cocos2d {

CCSprite::CCSprite() {
    static const CocosSpriteClass table = SpriteAccess::makeTable();
    cocos_sprite_construct(abi(this), reinterpret_cast<CocosSprite*>(&m_sQuad), &table);
}

CCSprite::~CCSprite() { cocos_sprite_destruct(abi(this), reinterpret_cast<CocosSprite*>(&m_sQuad)); }

CCSprite* CCSprite::createWithTexture(CCTexture2D* texture, const CCRect& rect) {
    return COCOS_RS_CREATE(CCSprite, initWithTexture(texture, rect));
}
bool CCSprite::initWithTexture(CCTexture2D* texture) { return initWithTexture(texture, wholeOf(texture)); }
bool CCSprite::initWithSpriteFrameName(const char* name) {
    return initWithSpriteFrame(facade(cocos_frames_require(abi(name))));
}

bool CCSprite::initWithFile(const char* filename) {
    CCTexture2D* texture = loadTexture(filename);
    return texture && initWithTexture(texture, wholeOf(texture));
}

bool CCSprite::initWithFile(const char* filename, const CCRect& rect) {
    CCTexture2D* texture = loadTexture(filename);
    return texture && initWithTexture(texture, rect);
}

bool CCSprite::initWithSpriteFrame(CCSpriteFrame* frame) {
    return frame && initWithTexture(frame->getTexture(), frame->getRect()) && (setDisplayFrame(frame), true);
}

void CCSprite::setTextureCoords(CCRect rect) { cocos_sprite_set_texture_coords(abi(this), abi(rect)); }
void CCSprite::setDisplayFrame(CCSpriteFrame* frame) { cocos_sprite_set_frame(abi(this), abi(frame)); }
CCSpriteFrame* CCSprite::displayFrame() { return facade(cocos_sprite_current_frame(abi(this))); }
bool CCSprite::isFrameDisplayed(CCSpriteFrame* frame) { return cocos_sprite_shows(abi(this), abi(frame)); }
void CCSprite::setBlendFunc(ccBlendFunc blend) { cocos_sprite_set_blend(abi(this), abi(blend)); }
void CCSprite::setFlipX(bool flipped) { cocos_sprite_set_flipped(abi(this), flipped, m_bFlipY); }
void CCSprite::setFlipY(bool flipped) { cocos_sprite_set_flipped(abi(this), m_bFlipX, flipped); }
unsigned int CCSprite::getAtlasIndex() { return cocos_sprite_atlas_index(abi(this)); }
void CCSprite::reorderChild(CCNode* child, int zOrder) {
    cocos_node_reorder_child_if_moved(abi(this), abi(child), zOrder);
}

void CCSprite::setDisplayFrameWithAnimationName(const char* animationName, int frameIndex) {
    cocos_sprite_show_animation_frame(abi(this), abi(animationName), frameIndex);
}

}  // namespace cocos2d
