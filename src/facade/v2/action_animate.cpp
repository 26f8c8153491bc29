#include "common/action_animate.h"

#include "cocoa/CCArray.h"

using namespace cocos2d;

namespace cocos_rs {

static void copyAnimation(CocosCx*, const CocosAction* action, const CocosAnimation* source, CocosPlayback playback) {
    CCAnimation* copy = cloned(facade(source));
    if (playback == CocosPlayback_Reverse) {
        CCArray* frames = cloned(copy->getFrames());
        frames->reverseObjects();
        copy->setFrames(frames);
    }
    static_cast<CCAnimate*>(facade(action))->setAnimation(copy);
}

const CocosAnimateClass animateClass = {copyAnimation, nullptr};

}  // namespace cocos_rs
