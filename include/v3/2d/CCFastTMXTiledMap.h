#pragma once

#include "2d/CCFastTMXLayer.h"
#include "2d/CCTMXTiledMap.h"

namespace cocos2d {
namespace experimental {

class TMXTiledMap : public cocos_rs::TileMapOf<TMXLayer> {
public:
    static TMXTiledMap* create(const std::string& file);
    static TMXTiledMap* createWithXML(const std::string& text, const std::string& folder);
};

}  // namespace experimental

// Their names in 4.0.
using FastTMXLayer = experimental::TMXLayer;
using FastTMXTiledMap = experimental::TMXTiledMap;

}  // namespace cocos2d
