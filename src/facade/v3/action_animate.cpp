#include "common/action_animate.h"

#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"

using namespace cocos2d;

namespace cocos_rs {

static void copyAnimation(CocosCx*, const CocosAction* action, const CocosAnimation* source, CocosPlayback playback) {
    Animation* copy = facade(source)->clone();
    if (playback == CocosPlayback_Reverse) {
        Vector<AnimationFrame*> frames;
        for (const AnimationFrame* frame : copy->getFrames()) frames.pushBack(frame->clone());
        frames.reverse();
        copy->setFrames(frames);
    }
    static_cast<Animate*>(facade(action))->setAnimation(copy);
}

static void announce(CocosCx*, const CocosAction* action, const CocosAnimationFrame* frame) {
    AnimationFrame::DisplayedEventInfo info = {facade(action)->getTarget(), &facade(frame)->getUserInfo()};
    if (info.userInfo->empty()) return;
    Director::getInstance()->getEventDispatcher()->dispatchCustomEvent(AnimationFrameDisplayedNotification, &info);
}

const CocosAnimateClass animateClass = {copyAnimation, announce};

}  // namespace cocos_rs
