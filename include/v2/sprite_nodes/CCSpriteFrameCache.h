#pragma once

#include "sprite_nodes/CCSpriteFrame.h"

namespace cocos2d {

class CCSpriteFrameCache : public CCObject {
public:
    static CCSpriteFrameCache* sharedSpriteFrameCache();
    // Empties the cache.
    static void purgeSharedSpriteFrameCache();

    void addSpriteFramesWithFile(const char* plist);
    void addSpriteFramesWithFile(const char* plist, const char* textureFileName);
    void addSpriteFramesWithFile(const char* plist, CCTexture2D* texture);
    void addSpriteFrame(CCSpriteFrame* frame, const char* name);
    CCSpriteFrame* spriteFrameByName(const char* name);

    void removeSpriteFrames() { purgeSharedSpriteFrameCache(); }
    void removeUnusedSpriteFrames();
    void removeSpriteFrameByName(const char* name);
    void removeSpriteFramesFromFile(const char* plist);
    void removeSpriteFramesFromTexture(CCTexture2D* texture);

protected:
    CCSpriteFrameCache();
};

}  // namespace cocos2d
