#pragma once

#include "2d/CCTMXLayer.h"

namespace cocos2d {
namespace experimental {

// It is as fast as the classic one. Its sprites are ordinary children, drawn over all its tiles.
class TMXLayer : public cocos_rs::TileLayerOf<Node, int> {
public:
    enum { FAST_TMX_ORIENTATION_ORTHO, FAST_TMX_ORIENTATION_HEX, FAST_TMX_ORIENTATION_ISO };

    static TMXLayer* create(TMXTilesetInfo* tileset, TMXLayerInfo* layer, TMXMapInfo* map);
    TMXLayer();
};

}  // namespace experimental
}  // namespace cocos2d
