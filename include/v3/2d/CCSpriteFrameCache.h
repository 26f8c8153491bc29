#pragma once

#include <string>

#include "2d/CCSpriteFrame.h"
#include "base/CCValue.h"

namespace cocos2d {

class SpriteFrameCache : public Ref {
public:
    static SpriteFrameCache* getInstance();
    // Empties the cache.
    static void destroyInstance();

    void addSpriteFramesWithFile(const std::string& plist);
    void addSpriteFramesWithFile(const std::string& plist, const std::string& textureFileName);
    void addSpriteFramesWithFile(const std::string& plist, Texture2D* texture);
    void addSpriteFramesWithFileContent(const std::string& content, Texture2D* texture);
    void addSpriteFrame(SpriteFrame* frame, const std::string& name);
    bool isSpriteFramesWithFileLoaded(const std::string& plist) const;
    bool reloadTexture(const std::string& plist);
    SpriteFrame* getSpriteFrameByName(const std::string& name);

    void removeSpriteFrames() { destroyInstance(); }
    void removeUnusedSpriteFrames();
    void removeSpriteFrameByName(const std::string& name);
    void removeSpriteFramesFromFile(const std::string& plist);
    void removeSpriteFramesFromFileContent(const std::string& content);
    void removeSpriteFramesFromTexture(Texture2D* texture);

    // Older spellings.
    static SpriteFrameCache* sharedSpriteFrameCache() { return getInstance(); }
    static void purgeSharedSpriteFrameCache() { destroyInstance(); }
    SpriteFrame* spriteFrameByName(const std::string& name) { return getSpriteFrameByName(name); }

protected:
    SpriteFrameCache();
    void addSpriteFramesWithDictionary(ValueMap& sheet, Texture2D* texture, const std::string& plist = "");
    void removeSpriteFramesFromDictionary(ValueMap& sheet);
};

}  // namespace cocos2d
