// What a TMX file holds, before nodes are made of it.
#pragma once

#include <cstdint>
#include <string>

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

namespace cocos_rs {
struct TileMapAccess;
}

namespace cocos2d {

class COCOS_RS_NAMED(TMXLayerInfo) : public COCOS_RS_MEMBER(Ref, CCObject), public cocos_rs::WithProperties {
public:
    ~COCOS_RS_NAMED(TMXLayerInfo)() override;

    std::string COCOS_RS_MEMBER(_name, m_sName);
    cocos_rs::Size COCOS_RS_MEMBER(_layerSize, m_tLayerSize);
    // From `malloc` in 3.x, and from `new[]` in 2.x. A layer makes a copy.
    std::uint32_t* COCOS_RS_MEMBER(_tiles, m_pTiles) = nullptr;
    bool COCOS_RS_MEMBER(_visible, m_bVisible) = true;
    unsigned char COCOS_RS_MEMBER(_opacity, m_cOpacity) = 255;
    bool COCOS_RS_MEMBER(_ownTiles, m_bOwnTiles) = true;
    cocos_rs::Point COCOS_RS_MEMBER(_offset, m_tOffset);

private:
    friend struct cocos_rs::TileMapAccess;
    cocos_rs::Point _engineShift;
    std::ptrdiff_t _engineTileset = -1;
};

// Each image of a collection, and that of an image layer, is a tileset of one tile.
class COCOS_RS_NAMED(TMXTilesetInfo) : public COCOS_RS_MEMBER(Ref, CCObject) {
public:
    // In pixels.
    cocos_rs::Rect COCOS_RS_MEMBER(getRectForGID, rectForGID)(std::uint32_t gid) const;

    std::string COCOS_RS_MEMBER(_name, m_sName);
    COCOS_RS_MEMBER(int _firstGid, unsigned int m_uFirstGid) = 0;
    cocos_rs::Size COCOS_RS_MEMBER(_tileSize, m_tTileSize);
    COCOS_RS_MEMBER(int _spacing, unsigned int m_uSpacing) = 0;
    COCOS_RS_MEMBER(int _margin, unsigned int m_uMargin) = 0;
    std::string COCOS_RS_MEMBER(_sourceImage, m_sSourceImage);
    cocos_rs::Size COCOS_RS_MEMBER(_imageSize, m_tImageSize);
    cocos_rs::Point _tileOffset;
    std::string _originSourceImage;
};

}  // namespace cocos2d

namespace cocos_rs {

// The part of a map's description that the dialects spell alike.
class TileMapShape {
public:
    COCOS_RS_ACCESSORS(int, Orientation, _orientation)
    COCOS_RS_ACCESSORS(int, StaggerAxis, _staggerAxis)
    COCOS_RS_ACCESSORS(int, StaggerIndex, _staggerIndex)
    COCOS_RS_ACCESSORS(int, HexSideLength, _hexSideLength)
    COCOS_RS_ACCESSORS(const Size&, MapSize, _mapSize)
    COCOS_RS_ACCESSORS(const Size&, TileSize, _tileSize)

protected:
    friend struct TileMapAccess;
    int _orientation = 0;
    int _staggerAxis = 1;
    int _staggerIndex = 0;
    int _hexSideLength = 0;
    bool _isEarlyHexagonal = false;
    Size _mapSize;
    Size _tileSize;
};

}  // namespace cocos_rs
