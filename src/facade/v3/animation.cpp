#include "2d/CCAnimationCache.h"
#include "common/create.h"
#include "common/object_list.h"
#include "common/plist_bridge.h"
#include "common/retain.h"
#include "common/sprite_bridge.h"

using namespace cocos_rs;

struct cocos_rs::AnimationAccess {
    COCOS_RS_PIN_FIELD(AnimationFrameMembers, _spriteFrame, 0, CocosAnimationFrame, sprite_frame);
    COCOS_RS_PIN_FIELD(AnimationFrameMembers, _delayUnits, 0, CocosAnimationFrame, delay_units);
    COCOS_RS_PIN_FIELD(AnimationMembers, _totalDelayUnits, 0, CocosAnimation, total_delay_units);
    COCOS_RS_PIN_FIELD(AnimationMembers, _delayPerUnit, 0, CocosAnimation, delay_per_unit);
    COCOS_RS_PIN_FIELD(AnimationMembers, _loops, 0, CocosAnimation, loops);
    COCOS_RS_PIN_FIELD(AnimationMembers, _restoreOriginalFrame, 0, CocosAnimation, restores_original_frame);

    static CocosObjectList_AnimationFrame frames(const CocosAnimation* animation) {
        return objectList<CocosObjectList_AnimationFrame>(facade(animation)->_frames);
    }

    static void pushFrame(const CocosAnimation* animation, const CocosSpriteFrame* picture, float units,
                          const CocosValue* info) {
        auto frame = new AnimationFrame;
        frame->initWithSpriteFrame(facade(picture), units, valueMapOf(info));
        facade(animation)->_frames.pushBack(frame);
        frame->release();
    }
};

namespace cocos2d {

AnimationFrame::AnimationFrame() { cocos_animation_frame_construct(abi(this)); }
AnimationFrame::~AnimationFrame() { cocos_animation_frame_destruct(abi(this)); }
void AnimationFrame::setSpriteFrame(SpriteFrame* frame) { replaceRetained(_spriteFrame, frame); }

AnimationFrame* AnimationFrame::create(SpriteFrame* frame, float delayUnits, const ValueMap& userInfo) {
    return COCOS_RS_CREATE(AnimationFrame, initWithSpriteFrame(frame, delayUnits, userInfo));
}

bool AnimationFrame::initWithSpriteFrame(SpriteFrame* frame, float delayUnits, const ValueMap& userInfo) {
    setSpriteFrame(frame);
    _delayUnits = delayUnits;
    _userInfo = userInfo;
    return true;
}

Animation::Animation() {
    static const CocosAnimationClass table = {AnimationAccess::frames, AnimationAccess::pushFrame};
    cocos_animation_construct(abi(this), &table);
}

Animation* Animation::create() { return COCOS_RS_CREATE(Animation, init()); }

Animation* Animation::create(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops) {
    return COCOS_RS_CREATE(Animation, initWithAnimationFrames(frames, delayPerUnit, loops));
}

Animation* Animation::createWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay, unsigned int loops) {
    return COCOS_RS_CREATE(Animation, initWithSpriteFrames(frames, delay, loops));
}

bool Animation::initWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay, unsigned int loops) {
    cocos_animation_push_all(abi(this), objectList<CocosObjectList_SpriteFrame>(frames));
    return initWithAnimationFrames(_frames, delay, loops);
}

bool Animation::initWithAnimationFrames(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops) {
    _delayPerUnit = delayPerUnit;
    _loops = loops;
    setFrames(frames);
    return true;
}

Animation* Animation::clone() const {
    Animation* copy = create(_frames, _delayPerUnit, _loops);
    copy->_restoreOriginalFrame = _restoreOriginalFrame;
    return copy;
}

void Animation::setFrames(const Vector<AnimationFrame*>& frames) {
    _frames = frames;
    cocos_animation_recount(abi(this));
}

void Animation::addSpriteFrame(SpriteFrame* frame) { cocos_animation_push(abi(this), abi(frame)); }

void Animation::addSpriteFrameWithFile(const std::string& filename) {
    if (Texture2D* texture = loadTexture(filename)) addSpriteFrameWithTexture(texture, wholeOf(texture));
}

AnimationCache* AnimationCache::getInstance() {
    static auto* const cache = new AnimationCache;
    return cache;
}

void AnimationCache::destroyInstance() { cocos_animations_clear(); }
void AnimationCache::addAnimation(Animation* animation, const std::string& name) {
    cocos_animations_insert(abi(name), abi(animation));
}
void AnimationCache::addAnimationsWithFile(const std::string& plist) {
    cocos_animations_load(abi(plist), makeAnimation);
}
Animation* AnimationCache::getAnimation(const std::string& name) { return facade(cocos_animations_get(abi(name))); }
void AnimationCache::removeAnimation(const std::string& name) { cocos_animations_remove(abi(name)); }

void AnimationCache::addAnimationsWithDictionary(const ValueMap& dictionary, const std::string& plist) {
    cocos_animations_add_listed(plistOf(dictionary).get(), abi(plist), makeAnimation);
}

void AnimationFrame::setUserInfo(const ValueMap& userInfo) { _userInfo = userInfo; }

bool Animation::init() { return initWithSpriteFrames(Vector<SpriteFrame*>()); }

}  // namespace cocos2d
