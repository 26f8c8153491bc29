#pragma once

#include <string>

#include "2d/CCAnimation.h"

namespace cocos2d {

class AnimationCache : public Ref {
public:
    static AnimationCache* getInstance();
    // Empties the cache.
    static void destroyInstance();

    void addAnimation(Animation* animation, const std::string& name);
    void addAnimationsWithDictionary(const ValueMap& dictionary, const std::string& plist);
    void addAnimationsWithFile(const std::string& plist);
    Animation* getAnimation(const std::string& name);
    void removeAnimation(const std::string& name);

    // Older spellings.
    static AnimationCache* sharedAnimationCache() { return getInstance(); }
    static void purgeSharedAnimationCache() { destroyInstance(); }
    Animation* animationByName(const std::string& name) { return getAnimation(name); }
    void removeAnimationByName(const std::string& name) { removeAnimation(name); }

private:
    AnimationCache() = default;
};

}  // namespace cocos2d
