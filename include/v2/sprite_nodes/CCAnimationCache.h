#pragma once

#include "sprite_nodes/CCAnimation.h"

namespace cocos2d {

class CCAnimationCache : public CCObject {
public:
    static CCAnimationCache* sharedAnimationCache();
    // Empties the cache.
    static void purgeSharedAnimationCache();

    void addAnimation(CCAnimation* animation, const char* name);
    void addAnimationsWithDictionary(CCDictionary* dictionary, const char* plist = nullptr);
    void addAnimationsWithFile(const char* plist);
    CCAnimation* animationByName(const char* name);
    void removeAnimationByName(const char* name);

private:
    CCAnimationCache() = default;
};

}  // namespace cocos2d
