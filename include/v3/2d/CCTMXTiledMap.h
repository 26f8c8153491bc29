#pragma once

#include "2d/CCTMXLayer.h"

namespace cocos_rs {

// What the classic map and the experimental one share.
template <class Layer>
class TileMapOf : public cocos2d::Node, public WithProperties {
public:
    bool initWithTMXFile(const std::string& file);
    bool initWithXML(const std::string& text, const std::string& folder);

    // Null for a layer that is hidden or empty in the file.
    Layer* getLayer(const std::string& name) const;
    cocos2d::TMXObjectGroup* getObjectGroup(const std::string& name) const;
    cocos2d::Value getPropertiesForGID(int gid) const;
    bool getPropertiesForGID(int gid, cocos2d::Value** value);

    COCOS_RS_ACCESSORS(const Size&, MapSize, _mapSize)
    COCOS_RS_ACCESSORS(const Size&, TileSize, _tileSize)
    COCOS_RS_ACCESSORS(int, MapOrientation, _mapOrientation)
    COCOS_RS_ACCESSORS(const cocos2d::Vector<cocos2d::TMXObjectGroup*>&, ObjectGroups, _objectGroups)
    cocos2d::Vector<cocos2d::TMXObjectGroup*>& getObjectGroups() { return _objectGroups; }
    int getLayerNum() const { return _tmxLayerNum; }
    const std::string& getResourceFile() const { return _tmxFile; }
    std::string getDescription() const override;

protected:
    // False if the map is null, or an image does not load.
    bool buildWithMapInfo(cocos2d::TMXMapInfo* map);

    Size _mapSize;
    Size _tileSize;
    int _mapOrientation = 0;
    cocos2d::Vector<cocos2d::TMXObjectGroup*> _objectGroups;
    cocos2d::ValueMapIntKey _tileProperties;
    std::string _tmxFile;
    int _tmxLayerNum = 0;
};

}  // namespace cocos_rs

namespace cocos2d {

class TMXTiledMap : public cocos_rs::TileMapOf<TMXLayer> {
public:
    static TMXTiledMap* create(const std::string& file);
    static TMXTiledMap* createWithXML(const std::string& text, const std::string& folder);

    TMXLayer* layerNamed(const std::string& name) const { return getLayer(name); }
    TMXObjectGroup* objectGroupNamed(const std::string& name) const { return getObjectGroup(name); }
    Value propertiesForGID(int gid) const { return getPropertiesForGID(gid); }
};

}  // namespace cocos2d
