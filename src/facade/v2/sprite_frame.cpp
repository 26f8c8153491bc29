#include "common/sprite_bridge.h"
#include "sprite_nodes/CCSpriteFrameCache.h"

using namespace cocos_rs;

struct cocos_rs::SpriteFrameAccess {
    static_assert(sizeof(SpriteFrame) == sizeof(CocosSpriteFrame), "a frame must be the engine's");
    COCOS_RS_PIN_FIELD(SpriteFrame, m_obRect, offsetof(CocosSpriteFrame, points), CocosFrameShape, rect);
    COCOS_RS_PIN_FIELD(SpriteFrame, m_obOffset, offsetof(CocosSpriteFrame, points), CocosFrameShape, offset);
    COCOS_RS_PIN_FIELD(SpriteFrame, m_obOriginalSize, offsetof(CocosSpriteFrame, points), CocosFrameShape,
                       original_size);
    COCOS_RS_PIN_FIELD(SpriteFrame, m_obRectInPixels, offsetof(CocosSpriteFrame, pixels), CocosFrameShape, rect);
    COCOS_RS_PIN_FIELD(SpriteFrame, m_obOffsetInPixels, offsetof(CocosSpriteFrame, pixels), CocosFrameShape, offset);
    COCOS_RS_PIN_FIELD(SpriteFrame, m_obOriginalSizeInPixels, offsetof(CocosSpriteFrame, pixels), CocosFrameShape,
                       original_size);
    COCOS_RS_PIN_FIELD(SpriteFrame, m_bRotated, 0, CocosSpriteFrame, rotated);
    COCOS_RS_PIN_FIELD(SpriteFrame, m_pobTexture, 0, CocosSpriteFrame, texture);
};

namespace cocos2d {

CCSpriteFrame::CCSpriteFrame() { cocos_frame_construct(abi(this)); }
CCSpriteFrame::~CCSpriteFrame() { cocos_frame_destruct(abi(this)); }

CCObject* CCSpriteFrame::copyWithZone(CCZone*) {
    auto copy = new CCSpriteFrame;
    cocos_frame_copy(abi(copy), abi(this));
    return copy;
}

CCSpriteFrameCache::CCSpriteFrameCache() = default;

CCSpriteFrameCache* CCSpriteFrameCache::sharedSpriteFrameCache() {
    static auto* const cache = new CCSpriteFrameCache;
    return cache;
}

void CCSpriteFrameCache::purgeSharedSpriteFrameCache() { cocos_frames_clear(); }
void CCSpriteFrameCache::addSpriteFramesWithFile(const char* plist) { cocos_frames_load(abi(plist), abi(""), nullptr); }
void CCSpriteFrameCache::addSpriteFramesWithFile(const char* plist, const char* image) {
    cocos_frames_load(abi(plist), abi(image), nullptr);
}
void CCSpriteFrameCache::addSpriteFramesWithFile(const char* plist, CCTexture2D* texture) {
    cocos_frames_load(abi(plist), abi(""), abi(texture));
}
void CCSpriteFrameCache::addSpriteFrame(CCSpriteFrame* frame, const char* name) {
    cocos_frames_insert(abi(name), abi(frame));
}
CCSpriteFrame* CCSpriteFrameCache::spriteFrameByName(const char* name) { return facade(cocos_frames_get(abi(name))); }
void CCSpriteFrameCache::removeUnusedSpriteFrames() { cocos_frames_remove_unused(); }
void CCSpriteFrameCache::removeSpriteFrameByName(const char* name) { cocos_frames_remove(abi(name)); }
void CCSpriteFrameCache::removeSpriteFramesFromFile(const char* plist) { cocos_frames_remove_sheet(abi(plist)); }
void CCSpriteFrameCache::removeSpriteFramesFromTexture(CCTexture2D* texture) {
    cocos_frames_remove_of_texture(abi(texture));
}

}  // namespace cocos2d
