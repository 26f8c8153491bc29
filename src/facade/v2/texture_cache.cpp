#include <memory>

#include "cocoa/CCString.h"
#include "common/image_bridge.h"
#include "common/retain.h"
#include "common/texture_bridge.h"
#include "platform/CCCommon.h"
#include "textures/CCTextureCache.h"

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::facade;

static CCTextureCache* sharedCache = nullptr;

CCTextureCache* CCTextureCache::sharedTextureCache() {
    if (!sharedCache) sharedCache = new CCTextureCache;
    return sharedCache;
}

void CCTextureCache::purgeSharedTextureCache() {
    // The engine may have loaded textures without the game ever asking for the cache.
    sharedTextureCache()->release();
    sharedCache = nullptr;
}

CCTextureCache::~CCTextureCache() {
    cocos_texture_cache_stop_loading();
    removeAllTextures();
}

CCTexture2D* CCTextureCache::addImage(const char* path) { return facade(cocos_texture_cache_load(abi(path))); }

CCTexture2D* CCTextureCache::addUIImage(CCImage* image, const char* key) {
    if (key) return facade(cocos_texture_cache_add_image(abi(key), cocos_rs::viewOf(image)));
    CCTexture2D* texture = new CCTexture2D;
    texture->initWithImage(image);
    return texture;
}

void CCTextureCache::addImageAsync(const char* path, CCObject* target, SEL_CallFuncO selector) {
    const std::shared_ptr<CCObject> kept(cocos_rs::retained(target), [](CCObject* object) { CC_SAFE_RELEASE(object); });
    auto deliver = [kept, selector](const CocosTexture* texture) {
        if (kept && selector && texture) (*kept.*selector)(facade(texture));
    };
    cocos_texture_cache_load_in_background(abi(path), abi(path), cocos_rs::hostData(deliver),
                                           cocos_rs::invoke<decltype(deliver), void, const CocosTexture*>);
}

CCTexture2D* CCTextureCache::textureForKey(const char* key) { return facade(cocos_texture_cache_find(abi(key))); }
bool CCTextureCache::reloadTexture(const char* fileName) { return cocos_texture_cache_reload(abi(fileName)); }

CCDictionary* CCTextureCache::snapshotTextures() {
    std::vector<std::string> keys;
    cocos_texture_cache_keys(cocos_rs::into(keys));
    CCDictionary* textures = CCDictionary::create();
    for (const std::string& key : keys) textures->setObject(textureForKey(key.c_str()), key);
    return textures;
}

void CCTextureCache::removeAllTextures() { cocos_texture_cache_remove_all(); }
void CCTextureCache::removeUnusedTextures() { cocos_texture_cache_remove_unused(); }
void CCTextureCache::removeTexture(CCTexture2D* texture) { cocos_texture_cache_remove(abi(texture)); }
void CCTextureCache::removeTextureForKey(const char* key) { cocos_texture_cache_remove_key(abi(key)); }

void CCTextureCache::dumpCachedTextureInfo() { CCLog("%s", cocos_rs::stringFrom(cocos_texture_cache_report).c_str()); }

const char* CCTextureCache::description() {
    return CCString::createWithFormat("<CCTextureCache | Number of textures = %zu>", cocos_texture_cache_count())
        ->getCString();
}

}  // namespace cocos2d
