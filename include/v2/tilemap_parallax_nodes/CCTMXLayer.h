#pragma once

#include "sprite_nodes/CCSpriteBatchNode.h"
#include "tilemap_parallax_nodes/CCTMXXMLParser.h"

namespace cocos2d {

// A cell is a column and a row, from the top left.
class CCTMXLayer : public CCSpriteBatchNode, public cocos_rs::WithProperties {
public:
    static CCTMXLayer* create(CCTMXTilesetInfo* tileset, CCTMXLayerInfo* layer, CCTMXMapInfo* map);
    CCTMXLayer();
    ~CCTMXLayer() override;
    bool initWithTilesetInfo(CCTMXTilesetInfo* tileset, CCTMXLayerInfo* layer, CCTMXMapInfo* map);
    // Applies the properties `cc_vertexz` and `cc_alpha_func`.
    void setupTiles();
    // The tiles stay, since they are what is drawn. Only `getTiles` stops giving them.
    void releaseMap() { m_pTiles = nullptr; }

    // A child that takes the tile's place. Removing it empties the cell.
    CCSprite* tileAt(const CCPoint& cell);
    unsigned int tileGIDAt(const CCPoint& cell, ccTMXTileFlags* flags = nullptr);
    void setTileGID(unsigned int gid, const CCPoint& cell, ccTMXTileFlags flags = ccTMXTileFlags());
    void removeTileAt(const CCPoint& cell) { setTileGID(0, cell); }
    CCPoint positionAt(const CCPoint& cell);
    // What is written through it is drawn.
    unsigned int* getTiles() const { return m_pTiles; }
    // Copies the tiles.
    void setTiles(unsigned int* tiles);

    const char* getLayerName() const { return m_sLayerName.c_str(); }
    void setLayerName(const char* name) { m_sLayerName = name; }
    const CCSize& getLayerSize() const { return m_tLayerSize; }
    const CCSize& getMapTileSize() const { return m_tMapTileSize; }
    unsigned int getLayerOrientation() const { return m_uLayerOrientation; }
    // That of its highest tile.
    CCTMXTilesetInfo* getTileSet() const { return m_pTileSet; }
    void setTexture(CCTexture2D* texture) override;
    void setBlendFunc(ccBlendFunc blend) override;

protected:
    std::string m_sLayerName;
    CCSize m_tLayerSize;
    CCSize m_tMapTileSize;
    unsigned int* m_pTiles = nullptr;
    CCTMXTilesetInfo* m_pTileSet = nullptr;
    unsigned int m_uLayerOrientation = 0;
};

}  // namespace cocos2d
