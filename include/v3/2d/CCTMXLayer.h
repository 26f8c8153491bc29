#pragma once

#include "2d/CCSpriteBatchNode.h"
#include "2d/CCTMXXMLParser.h"

namespace cocos_rs {

// What the classic layer and the experimental one share. A cell is a column and a row, from the top left.
template <class Base, class Gid>
class TileLayerOf : public Base, public WithProperties {
public:
    ~TileLayerOf() override;
    bool initWithTilesetInfo(cocos2d::TMXTilesetInfo* tileset, cocos2d::TMXLayerInfo* layer, cocos2d::TMXMapInfo* map);
    // Applies the properties `cc_vertexz` and `cc_alpha_func`.
    void setupTiles();

    // A child that takes the tile's place. Removing it empties the cell.
    cocos2d::Sprite* getTileAt(const Point& cell);
    Gid getTileGIDAt(const Point& cell, cocos2d::TMXTileFlags* flags = nullptr);
    void setTileGID(Gid gid, const Point& cell, cocos2d::TMXTileFlags flags = cocos2d::TMXTileFlags());
    void removeTileAt(const Point& cell) { setTileGID(0, cell); }
    Point getPositionAt(const Point& cell);
    // What is written through it is drawn.
    std::uint32_t* getTiles() const { return _tiles; }
    // Copies the tiles.
    void setTiles(std::uint32_t* tiles);

    COCOS_RS_ACCESSORS(const std::string&, LayerName, _layerName)
    const Size& getLayerSize() const { return _layerSize; }
    const Size& getMapTileSize() const { return _mapTileSize; }
    int getLayerOrientation() const { return _layerOrientation; }
    // That of its highest tile.
    cocos2d::TMXTilesetInfo* getTileSet() const { return _tileSet; }
    std::string getDescription() const override;
    using Base::draw;
    void draw(cocos2d::Renderer*, const cocos2d::Mat4& transform, uint32_t flags) override {
        this->drawEnginePart(transform, flags);
    }

protected:
    std::string _layerName;
    Size _layerSize;
    Size _mapTileSize;
    std::uint32_t* _tiles = nullptr;
    cocos2d::TMXTilesetInfo* _tileSet = nullptr;
    int _layerOrientation = 0;
};

}  // namespace cocos_rs

namespace cocos2d {

class TMXLayer : public cocos_rs::TileLayerOf<SpriteBatchNode, std::uint32_t> {
public:
    static TMXLayer* create(TMXTilesetInfo* tileset, TMXLayerInfo* layer, TMXMapInfo* map);
    TMXLayer();
    bool initWithTilesetInfo(TMXTilesetInfo* tileset, TMXLayerInfo* layer, TMXMapInfo* map);
    // The tiles stay, since they are what is drawn. Only `getTiles` stops giving them.
    void releaseMap() { _tiles = nullptr; }
    void setTexture(Texture2D* texture) override;
    void setBlendFunc(const BlendFunc& blend) override;

    Sprite* tileAt(const Vec2& cell) { return getTileAt(cell); }
    std::uint32_t tileGIDAt(const Vec2& cell, TMXTileFlags* flags = nullptr) { return getTileGIDAt(cell, flags); }
    Vec2 positionAt(const Vec2& cell) { return getPositionAt(cell); }
};

}  // namespace cocos2d
