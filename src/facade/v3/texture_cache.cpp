#include "base/CCDirector.h"
#include "common/image_bridge.h"
#include "common/texture_bridge.h"
#include "renderer/CCTextureCache.h"

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::stringFrom;

TextureCache* TextureCache::getInstance() { return Director::getInstance()->getTextureCache(); }

TextureCache::~TextureCache() {
    waitForQuit();
    removeAllTextures();
}

Texture2D* TextureCache::addImage(const std::string& path) { return facade(cocos_texture_cache_load(abi(path))); }

Texture2D* TextureCache::addImage(Image* image, const std::string& key) {
    return facade(cocos_texture_cache_add_image(abi(key), cocos_rs::viewOf(image)));
}

void TextureCache::addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback) {
    addImageAsync(path, callback, path);
}

void TextureCache::addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback,
                                 const std::string& callbackKey) {
    auto deliver = [callback](const CocosTexture* texture) {
        if (callback) callback(facade(texture));
    };
    cocos_texture_cache_load_in_background(abi(path), abi(callbackKey), cocos_rs::hostData(deliver),
                                           cocos_rs::invoke<decltype(deliver), void, const CocosTexture*>);
}

void TextureCache::unbindImageAsync(const std::string& callbackKey) { cocos_texture_cache_unbind(abi(callbackKey)); }
void TextureCache::unbindAllImageAsync() { cocos_texture_cache_unbind_all(); }
void TextureCache::waitForQuit() { cocos_texture_cache_stop_loading(); }

Texture2D* TextureCache::getTextureForKey(const std::string& key) const {
    return facade(cocos_texture_cache_find(abi(key)));
}
std::string TextureCache::getTextureFilePath(Texture2D* texture) const {
    return stringFrom(cocos_texture_cache_key_of, abi(texture));
}
bool TextureCache::reloadTexture(const std::string& fileName) { return cocos_texture_cache_reload(abi(fileName)); }
void TextureCache::renameTextureWithKey(const std::string& srcName, const std::string& dstName) {
    cocos_texture_cache_rename(abi(srcName), abi(dstName));
}

void TextureCache::removeAllTextures() { cocos_texture_cache_remove_all(); }
void TextureCache::removeUnusedTextures() { cocos_texture_cache_remove_unused(); }
void TextureCache::removeTexture(Texture2D* texture) { cocos_texture_cache_remove(abi(texture)); }
void TextureCache::removeTextureForKey(const std::string& key) { cocos_texture_cache_remove_key(abi(key)); }

std::string TextureCache::getCachedTextureInfo() const { return stringFrom(cocos_texture_cache_report); }
std::string TextureCache::getDescription() const {
    return "<TextureCache | Number of textures = " + std::to_string(cocos_texture_cache_count()) + ">";
}

}  // namespace cocos2d
