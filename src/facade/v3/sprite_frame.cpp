#include "2d/CCSpriteFrameCache.h"
#include "common/plist_bridge.h"
#include "common/sprite_bridge.h"
#include "platform/CCFileUtils.h"
#include "polygon_info.h"

using namespace cocos_rs;

struct cocos_rs::SpriteFrameAccess {
    static_assert(sizeof(SpriteFrameMembers) == sizeof(CocosSpriteFrame), "a frame must start with the engine's");
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _rect, offsetof(CocosSpriteFrame, points), CocosFrameShape, rect);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _offset, offsetof(CocosSpriteFrame, points), CocosFrameShape, offset);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _originalSize, offsetof(CocosSpriteFrame, points), CocosFrameShape,
                       original_size);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _rectInPixels, offsetof(CocosSpriteFrame, pixels), CocosFrameShape, rect);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _offsetInPixels, offsetof(CocosSpriteFrame, pixels), CocosFrameShape,
                       offset);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _originalSizeInPixels, offsetof(CocosSpriteFrame, pixels), CocosFrameShape,
                       original_size);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _anchorPoint, 0, CocosSpriteFrame, anchor);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _centerRect, 0, CocosSpriteFrame, center_rect);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _rotated, 0, CocosSpriteFrame, rotated);
    COCOS_RS_PIN_FIELD(SpriteFrameMembers, _texture, 0, CocosSpriteFrame, texture);
};

namespace cocos2d {

SpriteFrame::SpriteFrame() { cocos_frame_construct(abi(this)); }
SpriteFrame::~SpriteFrame() { cocos_frame_destruct(abi(this)); }
void SpriteFrame::setPolygonInfo(const PolygonInfo& info) { cocos_frame_set_mesh(abi(this), abi(info)); }

SpriteFrame* SpriteFrame::clone() const {
    auto copy = new SpriteFrame;
    cocos_frame_copy(abi(copy), abi(this));
    copy->autorelease();
    return copy;
}

void SpriteFrame::setCenterRectInPixels(const Rect& rect) {
    _centerRect = Rect(rect.origin / contentScale(), rect.size / contentScale());
}

const PolygonInfo& SpriteFrame::getPolygonInfo() const {
    cocos_frame_mesh(abi(this), &*_polygonCopy, putPolygon);
    return *_polygonCopy;
}

SpriteFrameCache::SpriteFrameCache() = default;

SpriteFrameCache* SpriteFrameCache::getInstance() {
    static auto* const cache = new SpriteFrameCache;
    return cache;
}

void SpriteFrameCache::destroyInstance() { cocos_frames_clear(); }
void SpriteFrameCache::addSpriteFramesWithFile(const std::string& plist) {
    cocos_frames_load(abi(plist), abi(""), nullptr);
}
void SpriteFrameCache::addSpriteFramesWithFile(const std::string& plist, const std::string& image) {
    cocos_frames_load(abi(plist), abi(image), nullptr);
}
void SpriteFrameCache::addSpriteFramesWithFile(const std::string& plist, Texture2D* texture) {
    cocos_frames_load(abi(plist), abi(""), abi(texture));
}
void SpriteFrameCache::addSpriteFrame(SpriteFrame* frame, const std::string& name) {
    cocos_frames_insert(abi(name), abi(frame));
}
SpriteFrame* SpriteFrameCache::getSpriteFrameByName(const std::string& name) {
    return facade(cocos_frames_get(abi(name)));
}
void SpriteFrameCache::removeUnusedSpriteFrames() { cocos_frames_remove_unused(); }
void SpriteFrameCache::removeSpriteFrameByName(const std::string& name) { cocos_frames_remove(abi(name)); }
void SpriteFrameCache::removeSpriteFramesFromFile(const std::string& plist) { cocos_frames_remove_sheet(abi(plist)); }
void SpriteFrameCache::removeSpriteFramesFromTexture(Texture2D* texture) {
    cocos_frames_remove_of_texture(abi(texture));
}
bool SpriteFrameCache::isSpriteFramesWithFileLoaded(const std::string& plist) const {
    return cocos_frames_has_sheet(abi(plist));
}
bool SpriteFrameCache::reloadTexture(const std::string& plist) { return cocos_frames_reload(abi(plist)); }
void SpriteFrameCache::removeSpriteFramesFromDictionary(ValueMap& sheet) {
    cocos_frames_remove_listed(plistOf(sheet).get());
}

void SpriteFrameCache::addSpriteFramesWithDictionary(ValueMap& sheet, Texture2D* texture, const std::string&) {
    cocos_frames_add_listed(plistOf(sheet).get(), abi(texture));
}

void SpriteFrameCache::addSpriteFramesWithFileContent(const std::string& content, Texture2D* texture) {
    ValueMap sheet = FileUtils::getInstance()->getValueMapFromData(content.data(), int(content.size()));
    addSpriteFramesWithDictionary(sheet, texture);
}

void SpriteFrameCache::removeSpriteFramesFromFileContent(const std::string& content) {
    ValueMap sheet = FileUtils::getInstance()->getValueMapFromData(content.data(), int(content.size()));
    removeSpriteFramesFromDictionary(sheet);
}

}  // namespace cocos2d
