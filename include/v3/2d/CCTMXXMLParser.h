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
    COCOS_RS_ACCESSORS(const Vector<TMXLayerInfo*>&, Layers, _layers)
    Vector<TMXTilesetInfo*>& getTilesets() { return _tilesets; }
    COCOS_RS_ACCESSORS(const Vector<TMXTilesetInfo*>&, Tilesets, _tilesets)
    Vector<TMXObjectGroup*>& getObjectGroups() { return _objectGroups; }
    COCOS_RS_ACCESSORS(const Vector<TMXObjectGroup*>&, ObjectGroups, _objectGroups)
    ValueMapIntKey& getTileProperties() { return _tileProperties; }
    COCOS_RS_ACCESSORS(const ValueMapIntKey&, TileProperties, _tileProperties)
    COCOS_RS_ACCESSORS(const std::string&, TMXFileName, _TMXFileName)

protected:
    Vector<TMXLayerInfo*> _layers;
    Vector<TMXTilesetInfo*> _tilesets;
    Vector<TMXObjectGroup*> _objectGroups;
    ValueMapIntKey _tileProperties;
    std::string _TMXFileName;
};

}  // namespace cocos2d
