#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <queue>
#include <string>
#include <thread>

#include "platform/CCImage.h"
#include "renderer/CCTexture2D.h"

namespace cocos2d {

// The engine has one cache, and every object of this class stands for it.
class TextureCache : public Ref {
public:
    static TextureCache* getInstance();
    static TextureCache* sharedTextureCache() { return getInstance(); }
    // These three do nothing in 3.x: the director owns the cache, and a desktop never loses its textures.
    static void destroyInstance() {}
    static void purgeSharedTextureCache() {}
    static void reloadAllTextures() {}

    ~TextureCache() override;

    Texture2D* addImage(const std::string& path);
    Texture2D* addImage(Image* image, const std::string& key);
    Texture2D* addUIImage(Image* image, const std::string& key) { return addImage(image, key); }

    virtual void addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback);
    void addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback,
                       const std::string& callbackKey);
    virtual void unbindImageAsync(const std::string& callbackKey);
    virtual void unbindAllImageAsync();
    void waitForQuit();

    Texture2D* getTextureForKey(const std::string& key) const;
    Texture2D* textureForKey(const std::string& key) const { return getTextureForKey(key); }
    std::string getTextureFilePath(Texture2D* texture) const;
    bool reloadTexture(const std::string& fileName);
    void renameTextureWithKey(const std::string& srcName, const std::string& dstName);

    void removeAllTextures();
    void removeUnusedTextures();
    void removeTexture(Texture2D* texture);
    void removeTextureForKey(const std::string& key);

    std::string getCachedTextureInfo() const;
    virtual std::string getDescription() const;
};

}  // namespace cocos2d
