#pragma once

#include "tilemap_parallax_nodes/CCTMXLayer.h"

namespace cocos2d {

class CCTMXTiledMap : public CCNode, public cocos_rs::WithProperties {
public:
    static CCTMXTiledMap* create(const char* file);
    static CCTMXTiledMap* createWithXML(const char* text, const char* folder);
    ~CCTMXTiledMap() override;
    bool initWithTMXFile(const char* file) { return build(CCTMXMapInfo::formatWithTMXFile(file)); }
    bool initWithXML(const char* text, const char* folder) { return build(CCTMXMapInfo::formatWithXML(text, folder)); }

    // Null for a layer that is hidden or empty in the file.
    CCTMXLayer* layerNamed(const char* name);
    CCTMXObjectGroup* objectGroupNamed(const char* name);
    CCDictionary* propertiesForGID(int gid);

    COCOS_RS_ACCESSORS(const CCSize&, MapSize, m_tMapSize)
    COCOS_RS_ACCESSORS(const CCSize&, TileSize, m_tTileSize)
    COCOS_RS_ACCESSORS(int, MapOrientation, m_nMapOrientation)
    CCArray* getObjectGroups() const { return m_pObjectGroups; }
    void setObjectGroups(CCArray* groups);

protected:
    CCSize m_tMapSize;
    CCSize m_tTileSize;
    int m_nMapOrientation = 0;
    CCArray* m_pObjectGroups = nullptr;
    CCDictionary* m_pTileProperties = nullptr;

private:
    bool build(CCTMXMapInfo* map);
};

}  // namespace cocos2d
