#include "tile_map.h"

#include <cstdlib>

#define MEMBER COCOS_RS_MEMBER

namespace cocos_rs {
namespace {

CocosTilesetShape shapeOf(const TilesetInfo& tileset) {
    return {std::uint32_t(tileset.MEMBER(_firstGid, m_uFirstGid)), abi(tileset.MEMBER(_tileSize, m_tTileSize)),
            int(tileset.MEMBER(_spacing, m_uSpacing)), int(tileset.MEMBER(_margin, m_uMargin)),
            abi(tileset._tileOffset)};
}

MapInfo* info(void* target) { return static_cast<MapInfo*>(target); }

// Makes an object that only the list holds.
template <class T, class List>
T* addNew(List&& list) {
    T* item = new T;
    MEMBER(list.pushBack, list->addObject)(item);
    item->release();
    return item;
}

void addTileset(void* target, const CocosTilesetView* view) {
    TilesetInfo* tileset = addNew<TilesetInfo>(info(target)->getTilesets());
    tileset->MEMBER(_name, m_sName) = facade(view->name);
    tileset->MEMBER(_sourceImage, m_sSourceImage) = facade(view->image);
    tileset->_originSourceImage = facade(view->written_image);
    tileset->MEMBER(_firstGid, m_uFirstGid) = view->shape.first;
    tileset->MEMBER(_tileSize, m_tTileSize) = facade(view->shape.tile);
    tileset->MEMBER(_spacing, m_uSpacing) = view->shape.spacing;
    tileset->MEMBER(_margin, m_uMargin) = view->shape.margin;
    tileset->_tileOffset = facade(view->shape.offset);
}

void addGroup(void* target, CocosStr name, CocosVec2 offset, const CocosValue* properties, const CocosValue* objects) {
    ObjectGroup* group = addNew<ObjectGroup>(info(target)->getObjectGroups());
    group->setGroupName(facade(name).c_str());
    group->setPositionOffset(facade(offset));
    TileMapAccess::setProperties(group, properties);
    TileMapAccess::setObjects(group, objects);
}

}  // namespace

const CocosMapReader* TileMapAccess::reader() {
    static const CocosMapReader table = {
        [](void* target, CocosLattice lattice, const CocosValue* properties) {
            MapInfo* map = info(target);
            map->_orientation = lattice.orientation;
            map->_staggerAxis = !lattice.staggers_columns;
            map->_staggerIndex = !lattice.staggers_odd;
            map->_isEarlyHexagonal = lattice.is_early_hexagonal;
            map->_hexSideLength = int(lattice.hex_side);
            map->_tileSize = facade(lattice.cell);
            map->_mapSize = facade(lattice.extent);
            setProperties(map, properties);
        },
        addTileset,
        [](void* target, CocosGid gid, const CocosValue* values) { setTileProperties(info(target), gid, values); },
        [](void* target, const CocosLayerView* view) {
            LayerInfo* layer = addNew<LayerInfo>(info(target)->getLayers());
            const std::size_t count = std::size_t(view->extent.width) * std::size_t(view->extent.height);
            auto tiles = MEMBER(static_cast<std::uint32_t*>(std::calloc(count, 4)), new std::uint32_t[count]);
            copyTiles(view->cells, facade(view->extent), tiles);
            layer->MEMBER(_tiles, m_pTiles) = tiles;
            layer->MEMBER(_name, m_sName) = facade(view->name);
            layer->MEMBER(_layerSize, m_tLayerSize) = facade(view->extent);
            layer->MEMBER(_visible, m_bVisible) = view->is_visible;
            layer->MEMBER(_opacity, m_cOpacity) = view->opacity;
            layer->MEMBER(_offset, m_tOffset) = facade(view->offset_in_cells);
            layer->_engineShift = facade(view->shift);
            layer->_engineTileset = view->main_tileset;
            setProperties(layer, view->properties);
        },
        addGroup,
    };
    return &table;
}

Texture* TileMapAccess::fill(Node* node, TilesetInfo* tileset, LayerInfo* layer, MapInfo* map) {
    if (!tileset || !layer || !map) return nullptr;
    std::vector<TilesetInfo*> all = tilesets(map);
    all.push_back(tileset);
    std::vector<CocosTilesetView> views;
    for (TilesetInfo* each : all)
        views.push_back({{}, abi(each->MEMBER(_sourceImage, m_sSourceImage)), {}, shapeOf(*each)});
    const CocosLattice lattice = {map->_orientation,
                                  !map->_staggerAxis,
                                  !map->_staggerIndex,
                                  map->_isEarlyHexagonal,
                                  float(map->_hexSideLength),
                                  abi(map->_tileSize),
                                  abi(layer->MEMBER(_layerSize, m_tLayerSize))};
    const CocosLayerPlan plan = {lattice, abi(layer->MEMBER(_offset, m_tOffset)), abi(layer->_engineShift),
                                 layer->MEMBER(_opacity, m_cOpacity)};
    if (!cocos_tile_layer_fill(abi(node), plan, layer->MEMBER(_tiles, m_pTiles), views.data(), views.size()))
        return nullptr;
    Texture* texture = loadTexture(tileset->MEMBER(_sourceImage, m_sSourceImage).c_str());
    if (texture) tileset->MEMBER(_imageSize, m_tImageSize) = texture->getContentSizeInPixels();
    return texture;
}

}  // namespace cocos_rs

cocos2d::COCOS_RS_NAMED(TMXLayerInfo)::~COCOS_RS_NAMED(TMXLayerInfo)() {
    if (MEMBER(_ownTiles, m_bOwnTiles)) MEMBER(std::free(_tiles), delete[] m_pTiles);
}

cocos_rs::Rect cocos_rs::TilesetInfo::MEMBER(getRectForGID, rectForGID)(std::uint32_t gid) const {
    return cocos_rs::facade(cocos_tileset_rect(cocos_rs::shapeOf(*this), MEMBER(_imageSize, m_tImageSize).width, gid));
}
