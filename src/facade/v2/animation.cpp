#include "cocoa/CCZone.h"
#include "common/create.h"
#include "common/object_list.h"
#include "common/plist_bridge.h"
#include "common/retain.h"
#include "common/sprite_bridge.h"
#include "sprite_nodes/CCAnimationCache.h"

using namespace cocos_rs;

struct cocos_rs::AnimationAccess {
    COCOS_RS_PIN_FIELD(AnimationFrame, m_pSpriteFrame, 0, CocosAnimationFrame, sprite_frame);
    COCOS_RS_PIN_FIELD(AnimationFrame, m_fDelayUnits, 0, CocosAnimationFrame, delay_units);
    COCOS_RS_PIN_FIELD(Animation, m_fTotalDelayUnits, 0, CocosAnimation, total_delay_units);
    COCOS_RS_PIN_FIELD(Animation, m_fDelayPerUnit, 0, CocosAnimation, delay_per_unit);
    COCOS_RS_PIN_FIELD(Animation, m_uLoops, 0, CocosAnimation, loops);
    COCOS_RS_PIN_FIELD(Animation, m_bRestoreOriginalFrame, 0, CocosAnimation, restores_original_frame);

    static CocosObjectList_AnimationFrame frames(const CocosAnimation* animation) {
        return objectList<CocosObjectList_AnimationFrame>(facade(animation)->m_pFrames);
    }

    static void pushFrame(const CocosAnimation* animation, const CocosSpriteFrame* picture, float units,
                          const CocosValue* info) {
        auto frame = new AnimationFrame;
        frame->initWithSpriteFrame(facade(picture), units, nullptr);
        frame->m_pUserInfo = newDictionaryOf(info);
        facade(animation)->m_pFrames->addObject(frame);
        frame->release();
    }
};

namespace cocos2d {
namespace {

// A subclass passes its own new object in the zone.
template <class T>
T* copyTarget(CCZone* zone) {
    return zone && zone->m_pCopyObject ? static_cast<T*>(zone->m_pCopyObject) : new T;
}

}  // namespace

CCAnimationFrame::CCAnimationFrame() { cocos_animation_frame_construct(abi(this)); }

CCAnimationFrame::~CCAnimationFrame() {
    setUserInfo(nullptr);
    cocos_animation_frame_destruct(abi(this));
}

void CCAnimationFrame::setSpriteFrame(CCSpriteFrame* frame) { replaceRetained(m_pSpriteFrame, frame); }
void CCAnimationFrame::setUserInfo(CCDictionary* userInfo) { replaceRetained(m_pUserInfo, userInfo); }

bool CCAnimationFrame::initWithSpriteFrame(CCSpriteFrame* frame, float delayUnits, CCDictionary* userInfo) {
    setSpriteFrame(frame);
    setDelayUnits(delayUnits);
    setUserInfo(userInfo);
    return true;
}

CCObject* CCAnimationFrame::copyWithZone(CCZone* zone) {
    auto copy = copyTarget<CCAnimationFrame>(zone);
    copy->initWithSpriteFrame(static_cast<CCSpriteFrame*>(m_pSpriteFrame->copy()->autorelease()), m_fDelayUnits,
                              m_pUserInfo);
    return copy;
}

CCAnimation::CCAnimation() : m_pFrames(new CCArray) {
    static const CocosAnimationClass table = {AnimationAccess::frames, AnimationAccess::pushFrame};
    cocos_animation_construct(abi(this), &table);
}

CCAnimation::~CCAnimation() { m_pFrames->release(); }

CCAnimation* CCAnimation::create(CCArray* animationFrames, float delayPerUnit, unsigned int loops) {
    return COCOS_RS_CREATE(CCAnimation, initWithAnimationFrames(animationFrames, delayPerUnit, loops));
}

CCAnimation* CCAnimation::createWithSpriteFrames(CCArray* spriteFrames, float delay) {
    return COCOS_RS_CREATE(CCAnimation, initWithSpriteFrames(spriteFrames, delay));
}

bool CCAnimation::initWithSpriteFrames(CCArray* spriteFrames, float delay) {
    initWithAnimationFrames(nullptr, delay, 1);
    cocos_animation_push_all(abi(this), objectList<CocosObjectList_SpriteFrame>(spriteFrames));
    return true;
}

bool CCAnimation::initWithAnimationFrames(CCArray* animationFrames, float delayPerUnit, unsigned int loops) {
    m_fDelayPerUnit = delayPerUnit;
    m_uLoops = loops;
    // The frames are shared with the array given, but the list is the animation's own.
    setFrames(nullptr);
    if (animationFrames) m_pFrames->addObjectsFromArray(animationFrames);
    cocos_animation_recount(abi(this));
    return true;
}

CCObject* CCAnimation::copyWithZone(CCZone* zone) {
    auto copy = copyTarget<CCAnimation>(zone);
    copy->initWithAnimationFrames(m_pFrames, m_fDelayPerUnit, m_uLoops);
    copy->setRestoreOriginalFrame(m_bRestoreOriginalFrame);
    return copy;
}

void CCAnimation::setFrames(CCArray* frames) {
    replaceRetained(m_pFrames, frames ? frames : CCArray::create());
    cocos_animation_recount(abi(this));
}

void CCAnimation::addSpriteFrame(CCSpriteFrame* frame) { cocos_animation_push(abi(this), abi(frame)); }

void CCAnimation::addSpriteFrameWithFileName(const char* filename) {
    if (CCTexture2D* texture = loadTexture(filename)) addSpriteFrameWithTexture(texture, wholeOf(texture));
}

CCAnimationCache* CCAnimationCache::sharedAnimationCache() {
    static auto* const cache = new CCAnimationCache;
    return cache;
}

void CCAnimationCache::purgeSharedAnimationCache() { cocos_animations_clear(); }
void CCAnimationCache::addAnimation(CCAnimation* animation, const char* name) {
    cocos_animations_insert(abi(name), abi(animation));
}
void CCAnimationCache::addAnimationsWithFile(const char* plist) { cocos_animations_load(abi(plist), makeAnimation); }
CCAnimation* CCAnimationCache::animationByName(const char* name) { return facade(cocos_animations_get(abi(name))); }
void CCAnimationCache::removeAnimationByName(const char* name) { cocos_animations_remove(abi(name)); }

void CCAnimationCache::addAnimationsWithDictionary(CCDictionary* dictionary, const char* plist) {
    cocos_animations_add_listed(plistOf(dictionary).get(), abi(plist), makeAnimation);
}

}  // namespace cocos2d
