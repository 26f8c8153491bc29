// The tile map from before Tiled, whose level is a picture. Each dialect's header includes this.
#pragma once

#include <string>

#include "cocos_rs/spelling.h"

namespace cocos2d {

// RGB pixels, from the bottom row up.
typedef struct sImageTGA {
    short width;
    short height;
    unsigned char* imageData;
} tImageTGA;

// A pixel's red is the number of its tile, and 0 is none.
class COCOS_RS_NAMED(TileMapAtlas) : public COCOS_RS_NAMED(AtlasNode) {
public:
    static COCOS_RS_NAMED(TileMapAtlas) *
        create(const std::string& tiles, const std::string& map, int tileWidth, int tileHeight);
    bool initWithTileFile(const std::string& tiles, const std::string& map, int tileWidth, int tileHeight);

    // Black outside the map.
    cocos_rs::Color3B getTileAt(const cocos_rs::Point& cell) const;
    cocos_rs::Color3B tileAt(const cocos_rs::Point& cell) const { return getTileAt(cell); }
    void setTile(const cocos_rs::Color3B& tile, const cocos_rs::Point& cell);
    // Frees the picture. The tiles are still drawn, and can no longer be read or changed.
    void releaseMap();
    sImageTGA* getTGAInfo() const { return _picture.imageData ? &_picture : nullptr; }
    void updateAtlasValues() override;

private:
    cocos_rs::Color3B* pixelAt(const cocos_rs::Point& cell) const;

    std::string _pixels;
    mutable sImageTGA _picture = {};
};

}  // namespace cocos2d
