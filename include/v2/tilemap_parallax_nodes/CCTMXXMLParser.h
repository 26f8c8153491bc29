#pragma once

#include "tilemap_parallax_nodes/CCTMXObjectGroup.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/tile_map_info.h"

namespace cocos2d {

enum { CCTMXOrientationOrtho, CCTMXOrientationHex, CCTMXOrientationIso };

typedef enum ccTMXTileFlags_ : std::uint32_t {
    kCCTMXTileHorizontalFlag = 1u << 31,
    kCCTMXTileVerticalFlag = 1u << 30,
    kCCTMXTileDiagonalFlag = 1u << 29,
    kCCFlipedAll = 7u << 29,
    kCCFlippedMask = ~kCCFlipedAll,
} ccTMXTileFlags;

class CCTMXMapInfo : public CCObject, public cocos_rs::WithProperties, public cocos_rs::TileMapShape {
public:
    static CCTMXMapInfo* formatWithTMXFile(const char* file);
    static CCTMXMapInfo* formatWithXML(const char* text, const char* folder);
    ~CCTMXMapInfo() override;
    bool initWithTMXFile(const char* file);
    bool initWithXML(const char* text, const char* folder);

    CCArray* getLayers() const { return m_pLayers; }
    void setLayers(CCArray* layers);
    CCArray* getTilesets() const { return m_pTilesets; }
    void setTilesets(CCArray* tilesets);
    CCArray* getObjectGroups() const { return m_pObjectGroups; }
    void setObjectGroups(CCArray* groups);
    CCDictionary* getTileProperties() const { return m_pTileProperties; }
    void setTileProperties(CCDictionary* properties);
    const char* getTMXFileName() const { return m_sTMXFileName.c_str(); }
    void setTMXFileName(const char* file) { m_sTMXFileName = file; }

protected:
    CCArray* m_pLayers = new CCArray;
    CCArray* m_pTilesets = new CCArray;
    CCArray* m_pObjectGroups = new CCArray;
    CCDictionary* m_pTileProperties = new CCDictionary;
    std::string m_sTMXFileName;
};

}  // namespace cocos2d
