#pragma once

#include "2d/CCTMXObjectGroup.h"
#include "base/CCVector.h"
#include "cocos_rs/classes/tile_map_info.h"

namespace cocos2d {

enum { TMXOrientationOrtho, TMXOrientationHex, TMXOrientationIso, TMXOrientationStaggered };
enum { TMXStaggerAxis_X, TMXStaggerAxis_Y };
enum { TMXStaggerIndex_Odd, TMXStaggerIndex_Even };

typedef enum TMXTileFlags_ : std::uint32_t {
    kTMXTileHorizontalFlag = 1u << 31,
    kTMXTileVerticalFlag = 1u << 30,
    kTMXTileDiagonalFlag = 1u << 29,
    kTMXFlipedAll = 7u << 29,
    kTMXFlippedMask = ~kTMXFlipedAll,
} TMXTileFlags;

class TMXMapInfo : public Ref, public cocos_rs::WithProperties, public cocos_rs::TileMapShape {
public:
    static TMXMapInfo* create(const std::string& file);
    static TMXMapInfo* createWithXML(const std::string& text, const std::string& folder);
    static TMXMapInfo* formatWithTMXFile(const char* file) { return create(file); }
    static TMXMapInfo* formatWithXML(const char* text, const char* folder) { return createWithXML(text, folder); }
    bool initWithTMXFile(const std::string& file);
    bool initWithXML(const std::string& text, const std::string& folder);

    Vector<TMXLayerInfo*>& getLayers() { return _layers; }
    const Vector<TMXLayerInfo*>& getLayers() const { return _layers; }
    void setLayers(const Vector<TMXLayerInfo*>& value);
    Vector<TMXTilesetInfo*>& getTilesets() { return _tilesets; }
    const Vector<TMXTilesetInfo*>& getTilesets() const { return _tilesets; }
    void setTilesets(const Vector<TMXTilesetInfo*>& value);
    Vector<TMXObjectGroup*>& getObjectGroups() { return _objectGroups; }
    const Vector<TMXObjectGroup*>& getObjectGroups() const { return _objectGroups; }
    void setObjectGroups(const Vector<TMXObjectGroup*>& value);
    ValueMapIntKey& getTileProperties() { return _tileProperties; }
    const ValueMapIntKey& getTileProperties() const { return _tileProperties; }
    void setTileProperties(const ValueMapIntKey& value);
    COCOS_RS_ACCESSORS(const std::string&, TMXFileName, _TMXFileName)

protected:
    Vector<TMXLayerInfo*> _layers;
    Vector<TMXTilesetInfo*> _tilesets;
    Vector<TMXObjectGroup*> _objectGroups;
    ValueMapIntKey _tileProperties;
    std::string _TMXFileName;
};

}  // namespace cocos2d
