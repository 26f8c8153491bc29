#include "common/create.h"
#include "common/texture_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "cocoa/CCString.h"
#include "textures/CCTextureAtlas.h"
#define ATLAS CCTextureAtlas
using Count = unsigned int;
using FileName = const char*;
#else
#include "renderer/CCTextureAtlas.h"
#define ATLAS TextureAtlas
using Count = ssize_t;
using FileName = const std::string&;
#endif

COCOS_RS_MIRROR_OBJECT(cocos2d::ATLAS, CocosAtlas)

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::Quad;
using cocos_rs::Texture;

ATLAS* ATLAS::create(FileName file, Count capacity) { return COCOS_RS_CREATE(ATLAS, initWithFile(file, capacity)); }
ATLAS* ATLAS::createWithTexture(Texture* texture, Count capacity) {
    return COCOS_RS_CREATE(ATLAS, initWithTexture(texture, capacity));
}

ATLAS::ATLAS() { cocos_texture_atlas_construct(abi(this)); }
ATLAS::~ATLAS() { cocos_texture_atlas_destruct(abi(this)); }

bool ATLAS::initWithFile(FileName file, Count capacity) {
    Texture* texture = facade(cocos_texture_cache_load(abi(file)));
    return texture && initWithTexture(texture, capacity);
}

bool ATLAS::initWithTexture(Texture* texture, Count capacity) {
    return cocos_texture_atlas_init(abi(this), abi(texture), capacity);
}

void ATLAS::updateQuad(Quad* quad, Count index) { cocos_texture_atlas_update(abi(this), index, abi(quad)); }
void ATLAS::insertQuads(Quad* quads, Count index, Count amount) {
    cocos_texture_atlas_insert(abi(this), index, abi(quads), amount);
}
void ATLAS::removeQuadsAtIndex(Count index, Count amount) { cocos_texture_atlas_remove(abi(this), index, amount); }
bool ATLAS::resizeCapacity(Count capacity) { return cocos_texture_atlas_set_capacity(abi(this), capacity); }
void ATLAS::increaseTotalQuadsWith(Count amount) { cocos_texture_atlas_grow_count(abi(this), amount); }
void ATLAS::moveQuadsFromIndex(Count oldIndex, Count amount, Count newIndex) {
    cocos_texture_atlas_shift(abi(this), oldIndex, amount, newIndex);
}
void ATLAS::moveQuadsFromIndex(Count index, Count newIndex) {
    cocos_texture_atlas_copy_tail(abi(this), index, newIndex);
}
void ATLAS::fillWithEmptyQuadsFromIndex(Count index, Count amount) {
    cocos_texture_atlas_blank(abi(this), index, amount);
}
void ATLAS::drawNumberOfQuads(Count amount, Count start) { cocos_texture_atlas_draw(abi(this), start, amount); }

void ATLAS::setTexture(Texture* texture) { cocos_texture_atlas_set_texture(abi(this), abi(texture)); }
Quad* ATLAS::getQuads() { return facade(cocos_texture_atlas_quads(abi(this))); }
void ATLAS::setQuads(Quad* quads) { cocos_texture_atlas_set_quads(abi(this), abi(quads)); }

#if COCOS_RS_DIALECT == 2
Count ATLAS::getTotalQuads() { return cocos_texture_atlas_count(abi(this)); }
Count ATLAS::getCapacity() { return cocos_texture_atlas_capacity(abi(this)); }
const char* ATLAS::description() {
    return CCString::createWithFormat("<CCTextureAtlas | totalQuads = %u>", getTotalQuads())->getCString();
}
#else
Count ATLAS::getTotalQuads() const { return cocos_texture_atlas_count(abi(this)); }
Count ATLAS::getCapacity() const { return cocos_texture_atlas_capacity(abi(this)); }
std::string ATLAS::getDescription() const {
    return "<TextureAtlas | totalQuads = " + std::to_string(getTotalQuads()) + ">";
}
#endif

}  // namespace cocos2d

struct cocos_rs::AtlasAccess {
#if COCOS_RS_DIALECT == 2
    COCOS_RS_PIN_FIELD(cocos2d::CCTextureAtlas, m_pTexture, 0, CocosAtlas, texture);
    COCOS_RS_PIN_FIELD(cocos2d::CCTextureAtlas, m_bDirty, 0, CocosAtlas, dirty);
#else
    COCOS_RS_PIN_FIELD(cocos2d::TextureAtlas, _texture, 0, CocosAtlas, texture);
    COCOS_RS_PIN_FIELD(cocos2d::TextureAtlas, _dirty, 0, CocosAtlas, dirty);
#endif
};
