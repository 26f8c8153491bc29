#include "common/tile_map.h"

#include "common/create.h"
#include "common/retain.h"
#include "platform/CCFileUtils.h"
#include "sprite_nodes/CCSprite.h"

using namespace cocos_rs;
using namespace cocos2d;

namespace {

template <class T>
std::vector<T*> itemsOf(CCArray* array) {
    return array ? std::vector<T*>((T**)array->data->arr, (T**)array->data->arr + array->count()) : std::vector<T*>();
}

template <class T>
T* autoreleased(T* object) {
    return static_cast<T*>(object->autorelease());
}

}  // namespace

std::vector<LayerInfo*> TileMapAccess::layers(MapInfo* map) { return itemsOf<LayerInfo>(map->getLayers()); }
std::vector<TilesetInfo*> TileMapAccess::tilesets(MapInfo* map) { return itemsOf<TilesetInfo>(map->getTilesets()); }
void TileMapAccess::setProperties(WithProperties* owner, const CocosValue* values) {
    owner->setProperties(autoreleased(newDictionaryOf(values)));
}
void TileMapAccess::setTileProperties(MapInfo* map, std::uint32_t gid, const CocosValue* values) {
    map->getTileProperties()->setObject(autoreleased(newDictionaryOf(values)), intptr_t(gid));
}
void TileMapAccess::setObjects(ObjectGroup* group, const CocosValue* objects) {
    group->setObjects(autoreleased(newArrayOf(objects)));
}

void WithProperties::setProperties(CCDictionary* properties) { replaceRetained(m_pProperties, properties); }
CCString* WithProperties::propertyNamed(const char* name) const {
    return m_pProperties ? static_cast<CCString*>(m_pProperties->objectForKey(name)) : nullptr;
}

void CCTMXObjectGroup::setObjects(CCArray* objects) { replaceRetained(m_pObjects, objects); }

CCDictionary* CCTMXObjectGroup::objectNamed(const char* name) const {
    for (CCDictionary* object : itemsOf<CCDictionary>(m_pObjects)) {
        if (object->valueForKey("name")->m_sString == name) return object;
    }
    return nullptr;
}

CCTMXMapInfo* CCTMXMapInfo::formatWithTMXFile(const char* file) {
    return COCOS_RS_CREATE(CCTMXMapInfo, initWithTMXFile(file));
}
CCTMXMapInfo* CCTMXMapInfo::formatWithXML(const char* text, const char* folder) {
    return COCOS_RS_CREATE(CCTMXMapInfo, initWithXML(text, folder));
}
bool CCTMXMapInfo::initWithXML(const char* text, const char* folder) {
    return cocos_tile_map_parse(abi(text), abi(folder), TileMapAccess::reader(), this);
}
void CCTMXMapInfo::setLayers(CCArray* layers) { replaceRetained(m_pLayers, layers); }
void CCTMXMapInfo::setTilesets(CCArray* tilesets) { replaceRetained(m_pTilesets, tilesets); }
void CCTMXMapInfo::setObjectGroups(CCArray* groups) { replaceRetained(m_pObjectGroups, groups); }
void CCTMXMapInfo::setTileProperties(CCDictionary* properties) { replaceRetained(m_pTileProperties, properties); }

bool CCTMXMapInfo::initWithTMXFile(const char* file) {
    if (!cocos_tile_map_load(abi(file), TileMapAccess::reader(), this)) return false;
    m_sTMXFileName = CCFileUtils::sharedFileUtils()->fullPathForFilename(file);
    return true;
}

CCTMXMapInfo::~CCTMXMapInfo() {
    setLayers(nullptr);
    setTilesets(nullptr);
    setObjectGroups(nullptr);
    setTileProperties(nullptr);
}

CCTMXLayer::CCTMXLayer() { cocos_tile_layer_construct(abi(this), CocosLayerStyle_Classic); }
CCTMXLayer::~CCTMXLayer() { replaceRetained(m_pTileSet, nullptr); }
CCTMXLayer* CCTMXLayer::create(CCTMXTilesetInfo* tileset, CCTMXLayerInfo* layer, CCTMXMapInfo* map) {
    return COCOS_RS_CREATE(CCTMXLayer, initWithTilesetInfo(tileset, layer, map));
}

bool CCTMXLayer::initWithTilesetInfo(CCTMXTilesetInfo* tileset, CCTMXLayerInfo* layer, CCTMXMapInfo* map) {
    CCTexture2D* texture = TileMapAccess::fill(this, tileset, layer, map);
    if (!texture) return false;
    m_pobTextureAtlas->setTexture(texture);
    m_sLayerName = layer->m_sName;
    m_tLayerSize = layer->m_tLayerSize;
    m_tMapTileSize = map->getTileSize();
    m_uLayerOrientation = map->getOrientation();
    m_pTiles = cocos_tile_layer_cells(abi(this));
    setProperties(layer->getProperties());
    replaceRetained(m_pTileSet, tileset);
    return true;
}

void CCTMXLayer::setupTiles() {
    cocos_tile_layer_set_depth(abi(this), abi(m_pProperties->valueForKey("cc_vertexz")->getCString()),
                               m_pProperties->valueForKey("cc_alpha_func")->floatValue());
}

unsigned int CCTMXLayer::tileGIDAt(const CCPoint& cell, ccTMXTileFlags* flags) {
    const std::uint32_t tile = cocos_tile_layer_tile(abi(this), abi(cell));
    if (flags) *flags = ccTMXTileFlags(tile & kCCFlipedAll);
    return tile & kCCFlippedMask;
}

CCSprite* CCTMXLayer::tileAt(const CCPoint& cell) {
    return static_cast<CCSprite*>(facade(cocos_tile_layer_sprite(abi(this), abi(cell))));
}
void CCTMXLayer::setTileGID(unsigned int gid, const CCPoint& cell, ccTMXTileFlags flags) {
    cocos_tile_layer_set_tile(abi(this), abi(cell), gid | flags);
}
CCPoint CCTMXLayer::positionAt(const CCPoint& cell) { return facade(cocos_tile_layer_position(abi(this), abi(cell))); }
void CCTMXLayer::setTiles(unsigned int* tiles) { copyTiles(tiles, m_tLayerSize, cocos_tile_layer_cells(abi(this))); }
void CCTMXLayer::setBlendFunc(ccBlendFunc blend) { cocos_tile_layer_set_blend(abi(this), abi(m_blendFunc = blend)); }

void CCTMXLayer::setTexture(CCTexture2D* texture) {
    m_pobTextureAtlas->setTexture(texture);
    if (texture && m_pTileSet) cocos_tile_layer_replace_texture(abi(this), m_pTileSet->m_uFirstGid, abi(texture));
}

CCTMXTiledMap* CCTMXTiledMap::create(const char* file) { return COCOS_RS_CREATE(CCTMXTiledMap, initWithTMXFile(file)); }
CCTMXTiledMap* CCTMXTiledMap::createWithXML(const char* text, const char* folder) {
    return COCOS_RS_CREATE(CCTMXTiledMap, initWithXML(text, folder));
}
void CCTMXTiledMap::setObjectGroups(CCArray* groups) { replaceRetained(m_pObjectGroups, groups); }
CCDictionary* CCTMXTiledMap::propertiesForGID(int gid) {
    return m_pTileProperties ? static_cast<CCDictionary*>(m_pTileProperties->objectForKey(intptr_t(gid))) : nullptr;
}

CCTMXTiledMap::~CCTMXTiledMap() {
    setObjectGroups(nullptr);
    replaceRetained(m_pTileProperties, nullptr);
}

bool CCTMXTiledMap::build(CCTMXMapInfo* map) {
    if (!map) return false;
    m_tMapSize = map->getMapSize();
    m_tTileSize = map->getTileSize();
    m_nMapOrientation = map->getOrientation();
    setObjectGroups(map->getObjectGroups());
    setProperties(map->getProperties());
    replaceRetained(m_pTileProperties, map->getTileProperties());
    return TileMapAccess::addLayers<CCTMXLayer>(this, map) >= 0;
}

CCTMXLayer* CCTMXTiledMap::layerNamed(const char* name) {
    for (CCNode* child : itemsOf<CCNode>(m_pChildren)) {
        CCTMXLayer* layer = dynamic_cast<CCTMXLayer*>(child);
        if (layer && !std::strcmp(layer->getLayerName(), name)) return layer;
    }
    return nullptr;
}

CCTMXObjectGroup* CCTMXTiledMap::objectGroupNamed(const char* name) {
    for (CCTMXObjectGroup* group : itemsOf<CCTMXObjectGroup>(m_pObjectGroups)) {
        if (!std::strcmp(group->getGroupName(), name)) return group;
    }
    return nullptr;
}
