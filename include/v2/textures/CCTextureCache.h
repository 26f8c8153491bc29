#pragma once

#include <string>

#include "cocoa/CCDictionary.h"
#include "textures/CCTexture2D.h"

namespace cocos2d {

// The engine has one cache, and every object of this class stands for it.
class CCTextureCache : public CCObject {
public:
    static CCTextureCache* sharedTextureCache();
    static void purgeSharedTextureCache();
    // A desktop never loses its textures.
    static void reloadAllTextures() {}

    ~CCTextureCache() override;

    CCTexture2D* addImage(const char* path);
    CCTexture2D* addPVRImage(const char* path) { return addImage(path); }
    // With no key, the texture is not cached and the caller owns it.
    CCTexture2D* addUIImage(CCImage* image, const char* key);
    // The target is not called if the file cannot be loaded.
    void addImageAsync(const char* path, CCObject* target, SEL_CallFuncO selector);

    CCTexture2D* textureForKey(const char* key);
    bool reloadTexture(const char* fileName);
    CCDictionary* snapshotTextures();

    void removeAllTextures();
    void removeUnusedTextures();
    void removeTexture(CCTexture2D* texture);
    void removeTextureForKey(const char* key);

    void dumpCachedTextureInfo();
    const char* description();
};

}  // namespace cocos2d
