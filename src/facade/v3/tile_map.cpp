#include "common/tile_map.h"

#include "2d/CCSprite.h"
#include "base/ccUTF8.h"
#include "common/create.h"
#include "common/retain.h"
#include "platform/CCFileUtils.h"

using cocos2d::TMXTileFlags;
using cocos2d::Value;

namespace cocos_rs {

std::vector<LayerInfo*> TileMapAccess::layers(MapInfo* map) {
    return {map->getLayers().begin(), map->getLayers().end()};
}
std::vector<TilesetInfo*> TileMapAccess::tilesets(MapInfo* map) {
    return {map->getTilesets().begin(), map->getTilesets().end()};
}
void TileMapAccess::setProperties(WithProperties* owner, const CocosValue* values) {
    owner->_properties = valueMapOf(values);
}
void TileMapAccess::setTileProperties(MapInfo* map, std::uint32_t gid, const CocosValue* values) {
    map->getTileProperties()[int(gid)] = valueMapOf(values);
}
void TileMapAccess::setObjects(ObjectGroup* group, const CocosValue* objects) {
    group->getObjects() = valueVectorOf(objects);
}

Value WithProperties::getProperty(const std::string& name) const {
    const auto found = _properties.find(name);
    return found == _properties.end() ? Value() : found->second;
}

#define LAYER(Result)                \
    template <class Base, class Gid> \
    Result TileLayerOf<Base, Gid>

LAYER()::~TileLayerOf() { replaceRetained(_tileSet, nullptr); }

LAYER(bool)::initWithTilesetInfo(TilesetInfo* tileset, LayerInfo* layer, MapInfo* map) {
    if (!TileMapAccess::fill(this, tileset, layer, map)) return false;
    _layerName = layer->_name;
    _layerSize = layer->_layerSize;
    _properties = layer->_properties;
    _mapTileSize = map->getTileSize();
    _layerOrientation = map->getOrientation();
    _tiles = cocos_tile_layer_cells(abi(this));
    replaceRetained(_tileSet, tileset);
    return true;
}

LAYER(void)::setupTiles() {
    cocos_tile_layer_set_depth(abi(this), abi(getProperty("cc_vertexz").asString()),
                               getProperty("cc_alpha_func").asFloat());
}

LAYER(Gid)::getTileGIDAt(const Point& cell, TMXTileFlags* flags) {
    const std::uint32_t tile = cocos_tile_layer_tile(abi(this), abi(cell));
    if (flags) *flags = TMXTileFlags(tile & cocos2d::kTMXFlipedAll);
    return tile & cocos2d::kTMXFlippedMask;
}

LAYER(cocos2d::Sprite*)::getTileAt(const Point& cell) {
    return static_cast<cocos2d::Sprite*>(facade(cocos_tile_layer_sprite(abi(this), abi(cell))));
}
LAYER(void)::setTileGID(Gid gid, const Point& cell, TMXTileFlags flags) {
    cocos_tile_layer_set_tile(abi(this), abi(cell), gid | flags);
}
LAYER(Point)::getPositionAt(const Point& cell) { return facade(cocos_tile_layer_position(abi(this), abi(cell))); }
LAYER(void)::setTiles(std::uint32_t* tiles) { copyTiles(tiles, _layerSize, cocos_tile_layer_cells(abi(this))); }
LAYER(std::string)::getDescription() const {
    return cocos2d::StringUtils::format("<TMXLayer | tag = %d, size = %d,%d>", this->_tag, int(_mapTileSize.width),
                                        int(_mapTileSize.height));
}

#define MAP(Result)        \
    template <class Layer> \
    Result TileMapOf<Layer>

MAP(bool)::initWithTMXFile(const std::string& file) { return buildWithMapInfo(MapInfo::create(_tmxFile = file)); }
MAP(bool)::initWithXML(const std::string& text, const std::string& folder) {
    return buildWithMapInfo(MapInfo::createWithXML(_tmxFile = text, folder));
}

MAP(bool)::buildWithMapInfo(MapInfo* map) {
    if (!map) return false;
    _mapSize = map->getMapSize();
    _tileSize = map->getTileSize();
    _mapOrientation = map->getOrientation();
    _objectGroups = map->getObjectGroups();
    _properties = map->getProperties();
    _tileProperties = map->getTileProperties();
    _tmxLayerNum = TileMapAccess::addLayers<Layer>(this, map);
    return _tmxLayerNum >= 0;
}

MAP(Layer*)::getLayer(const std::string& name) const {
    for (Node* child : _children) {
        Layer* layer = dynamic_cast<Layer*>(child);
        if (layer && layer->getLayerName() == name) return layer;
    }
    return nullptr;
}

MAP(ObjectGroup*)::getObjectGroup(const std::string& name) const {
    const auto found = std::find_if(_objectGroups.begin(), _objectGroups.end(),
                                    [&](ObjectGroup* group) { return group->getGroupName() == name; });
    return found == _objectGroups.end() ? nullptr : *found;
}

MAP(Value)::getPropertiesForGID(int gid) const {
    return _tileProperties.count(gid) ? _tileProperties.at(gid) : Value();
}
MAP(bool)::getPropertiesForGID(int gid, Value** value) {
    return _tileProperties.count(gid) && (*value = &_tileProperties.at(gid));
}
MAP(std::string)::getDescription() const {
    return cocos2d::StringUtils::format("<TMXTiledMap | Tag = %d, Layers = %d", _tag, int(_children.size()));
}

template class TileLayerOf<cocos2d::SpriteBatchNode, std::uint32_t>;
template class TileLayerOf<Node, int>;
template class TileMapOf<cocos2d::TMXLayer>;
template class TileMapOf<cocos2d::FastTMXLayer>;

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::TileMapAccess;

ValueMap TMXObjectGroup::getObject(const std::string& name) const {
    const auto found = std::find_if(_objects.begin(), _objects.end(), [&](const Value& object) {
        return object.asValueMap().count("name") && object.asValueMap().at("name").asString() == name;
    });
    return found == _objects.end() ? ValueMap() : found->asValueMap();
}

TMXMapInfo* TMXMapInfo::create(const std::string& file) { return COCOS_RS_CREATE(TMXMapInfo, initWithTMXFile(file)); }
TMXMapInfo* TMXMapInfo::createWithXML(const std::string& text, const std::string& folder) {
    return COCOS_RS_CREATE(TMXMapInfo, initWithXML(text, folder));
}
bool TMXMapInfo::initWithXML(const std::string& text, const std::string& folder) {
    return cocos_tile_map_parse(abi(text), abi(folder), TileMapAccess::reader(), this);
}

bool TMXMapInfo::initWithTMXFile(const std::string& file) {
    if (!cocos_tile_map_load(abi(file), TileMapAccess::reader(), this)) return false;
    _TMXFileName = FileUtils::getInstance()->fullPathForFilename(file);
    return true;
}

TMXLayer::TMXLayer() { cocos_tile_layer_construct(abi(this), CocosLayerStyle_Classic); }
TMXLayer* TMXLayer::create(TMXTilesetInfo* tileset, TMXLayerInfo* layer, TMXMapInfo* map) {
    return COCOS_RS_CREATE(TMXLayer, initWithTilesetInfo(tileset, layer, map));
}

bool TMXLayer::initWithTilesetInfo(TMXTilesetInfo* tileset, TMXLayerInfo* layer, TMXMapInfo* map) {
    if (!TileLayerOf::initWithTilesetInfo(tileset, layer, map)) return false;
    _textureAtlas->setTexture(cocos_rs::loadTexture(tileset->_sourceImage));
    return true;
}

void TMXLayer::setTexture(Texture2D* texture) {
    _textureAtlas->setTexture(texture);
    if (texture && _tileSet) cocos_tile_layer_replace_texture(abi(this), _tileSet->_firstGid, abi(texture));
}

void TMXLayer::setBlendFunc(const BlendFunc& blend) { cocos_tile_layer_set_blend(abi(this), abi(_blendFunc = blend)); }

TMXTiledMap* TMXTiledMap::create(const std::string& file) {
    return COCOS_RS_CREATE(TMXTiledMap, initWithTMXFile(file));
}
TMXTiledMap* TMXTiledMap::createWithXML(const std::string& text, const std::string& folder) {
    return COCOS_RS_CREATE(TMXTiledMap, initWithXML(text, folder));
}

experimental::TMXLayer::TMXLayer() { cocos_tile_layer_construct(abi(this), CocosLayerStyle_Fast); }
FastTMXLayer* FastTMXLayer::create(TMXTilesetInfo* tileset, TMXLayerInfo* layer, TMXMapInfo* map) {
    return COCOS_RS_CREATE(FastTMXLayer, initWithTilesetInfo(tileset, layer, map));
}
FastTMXTiledMap* FastTMXTiledMap::create(const std::string& file) {
    return COCOS_RS_CREATE(FastTMXTiledMap, initWithTMXFile(file));
}
FastTMXTiledMap* FastTMXTiledMap::createWithXML(const std::string& text, const std::string& folder) {
    return COCOS_RS_CREATE(FastTMXTiledMap, initWithXML(text, folder));
}

void TMXMapInfo::setLayers(const Vector<TMXLayerInfo*>& value) { _layers = value; }
void TMXMapInfo::setTilesets(const Vector<TMXTilesetInfo*>& value) { _tilesets = value; }
void TMXMapInfo::setObjectGroups(const Vector<TMXObjectGroup*>& value) { _objectGroups = value; }
void TMXMapInfo::setTileProperties(const ValueMapIntKey& value) { _tileProperties = value; }

void TMXObjectGroup::setObjects(const ValueVector& value) { _objects = value; }

ValueMap TMXObjectGroup::objectNamed(const std::string& name) const { return getObject(name); }

}  // namespace cocos2d

void cocos_rs::WithProperties::setProperties(const cocos2d::ValueMap& properties) { _properties = properties; }
