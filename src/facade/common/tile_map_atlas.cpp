#include "cocos_rs/abi/label.h"
#include "create.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "tilemap_parallax_nodes/CCTileMapAtlas.h"
#else
#include "2d/CCTileMapAtlas.h"
#endif

#define MAP COCOS_RS_NAMED(TileMapAtlas)

using cocos_rs::abi;

namespace cocos2d {

MAP* MAP::create(const std::string& tiles, const std::string& map, int tileWidth, int tileHeight) {
    return COCOS_RS_CREATE(MAP, initWithTileFile(tiles, map, tileWidth, tileHeight));
}

bool MAP::initWithTileFile(const std::string& tiles, const std::string& map, int tileWidth, int tileHeight) {
    const CocosSize size = cocos_tile_picture_load(abi(map), cocos_rs::into(_pixels));
    if (_pixels.empty() || !COCOS_RS_NAMED(AtlasNode)::initWithTileFile(tiles.c_str(), tileWidth, tileHeight, 1))
        return false;
    _picture = {short(size.width), short(size.height), reinterpret_cast<unsigned char*>(&_pixels[0])};
    setContentSize(cocos_rs::Size(size.width * tileWidth, size.height * tileHeight));
    updateAtlasValues();
    return true;
}

cocos_rs::Color3B* MAP::pixelAt(const cocos_rs::Point& cell) const {
    const bool isInside = cell.x >= 0 && cell.y >= 0 && cell.x < _picture.width && cell.y < _picture.height;
    return isInside
               ? reinterpret_cast<cocos_rs::Color3B*>(_picture.imageData) + int(cell.y) * _picture.width + int(cell.x)
               : nullptr;
}

cocos_rs::Color3B MAP::getTileAt(const cocos_rs::Point& cell) const {
    return pixelAt(cell) ? *pixelAt(cell) : cocos_rs::Color3B{0, 0, 0};
}

void MAP::setTile(const cocos_rs::Color3B& tile, const cocos_rs::Point& cell) {
    if (!pixelAt(cell)) return COCOS_RS_MEMBER(log, CCLog)("setTile: the map has no cell %g, %g", cell.x, cell.y);
    *pixelAt(cell) = tile;
    updateAtlasValues();
}

void MAP::releaseMap() {
    _picture = {};
    std::string().swap(_pixels);
}

void MAP::updateAtlasValues() {
    cocos_tile_grid_lay_out(grid(), abi(this), reinterpret_cast<CocosRgb*>(_picture.imageData), _picture.width,
                            _picture.height);
}

}  // namespace cocos2d
