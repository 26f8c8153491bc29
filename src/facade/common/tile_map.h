// What the dialects' tile maps share: filling the descriptions from a file, and a layer from those.
#pragma once

#include <vector>

#include "cocos_rs/abi/tilemap.h"
#include "common/plist_bridge.h"
#include "common/sprite_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "tilemap_parallax_nodes/CCTMXTiledMap.h"
#else
#include "2d/CCFastTMXTiledMap.h"
#endif

namespace cocos_rs {

using LayerInfo = cocos2d::COCOS_RS_NAMED(TMXLayerInfo);
using MapInfo = cocos2d::COCOS_RS_NAMED(TMXMapInfo);
using ObjectGroup = cocos2d::COCOS_RS_NAMED(TMXObjectGroup);
using TilesetInfo = cocos2d::COCOS_RS_NAMED(TMXTilesetInfo);

struct TileMapAccess {
    // Its target is a MapInfo.
    static const CocosMapReader* reader();
    // Gives the texture of `tileset`, or null if an image does not load.
    static Texture* fill(Node* node, TilesetInfo* tileset, LayerInfo* layer, MapInfo* map);

    // Adds the visible layers that have tiles, and returns how many are visible, or -1 if one does not load.
    template <class Layer>
    static int addLayers(Node* node, MapInfo* map) {
        int index = 0;
        const std::vector<TilesetInfo*> all = tilesets(map);
        for (LayerInfo* info : layers(map)) {
            if (!info->COCOS_RS_MEMBER(_visible, m_bVisible)) continue;
            const int z = index++;
            if (std::size_t(info->_engineTileset) >= all.size()) continue;
            Layer* layer = Layer::create(all[info->_engineTileset], info, map);
            if (!layer) return -1;
            layer->setupTiles();
            node->addChild(layer, z, z);
            const Size &size = node->getContentSize(), &own = layer->getContentSize();
            node->setContentSize(Size(std::max(size.width, own.width), std::max(size.height, own.height)));
        }
        return index;
    }

    // Each dialect defines these, for its own containers.
    static std::vector<LayerInfo*> layers(MapInfo* map);
    static std::vector<TilesetInfo*> tilesets(MapInfo* map);
    static void setProperties(WithProperties* owner, const CocosValue* properties);
    static void setTileProperties(MapInfo* map, std::uint32_t gid, const CocosValue* properties);
    static void setObjects(ObjectGroup* group, const CocosValue* objects);
};

inline void copyTiles(const std::uint32_t* tiles, const Size& size, std::uint32_t* target) {
    if (tiles) std::memmove(target, tiles, std::size_t(size.width) * std::size_t(size.height) * sizeof *tiles);
}

}  // namespace cocos_rs
