// The meshes that grid actions move.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

namespace cocos_rs {
struct GridAccess;
}

namespace cocos2d {

class COCOS_RS_NAMED(GridBase) : public COCOS_RS_MEMBER(Ref, CCObject) {
public:
    static COCOS_RS_NAMED(GridBase) *
        create(const cocos_rs::Size& gridSize, const cocos_rs::Rect& rect = cocos_rs::Rect());
    static COCOS_RS_NAMED(GridBase) * create(const cocos_rs::Size& gridSize, COCOS_RS_NAMED(Texture2D) * texture,
                                             bool flipped, const cocos_rs::Rect& rect = cocos_rs::Rect());

    COCOS_RS_NAMED(GridBase)();
    COCOS_RS_NAMED(GridBase)(const COCOS_RS_NAMED(GridBase) &) = delete;
    ~COCOS_RS_NAMED(GridBase)() override;
    bool initWithSize(const cocos_rs::Size& gridSize, const cocos_rs::Rect& rect = cocos_rs::Rect()) {
        return initWithSize(gridSize, nullptr, false, rect);
    }
    bool initWithSize(const cocos_rs::Size& gridSize, COCOS_RS_NAMED(Texture2D) * texture, bool flipped,
                      const cocos_rs::Rect& rect = cocos_rs::Rect());

    bool isActive() const { return COCOS_RS_MEMBER(_active, m_bActive); }
    void setActive(bool active) { COCOS_RS_MEMBER(_active, m_bActive) = active; }
    COCOS_RS_ACCESSORS(int, ReuseGrid, COCOS_RS_MEMBER(_reuseGrid, m_nReuseGrid))
    COCOS_RS_ACCESSORS(const cocos_rs::Size&, GridSize, COCOS_RS_MEMBER(_gridSize, m_sGridSize))
    COCOS_RS_ACCESSORS(const cocos_rs::Point&, Step, COCOS_RS_MEMBER(_step, m_obStep))
    COCOS_RS_ACCESSORS(const cocos_rs::Rect&, GridRect, _gridRect)
    bool isTextureFlipped() const { return COCOS_RS_MEMBER(_isTextureFlipped, m_bIsTextureFlipped); }
    void setTextureFlipped(bool flipped) { COCOS_RS_MEMBER(_isTextureFlipped, m_bIsTextureFlipped) = flipped; }

    // For a `visit` of the game's own: what is drawn between these two shows on the grid.
    void beforeDraw();
    void afterDraw(COCOS_RS_NAMED(Node) * target);
    void blit();
    void reuse();
    void calculateVertexPoints();

protected:
    friend struct cocos_rs::GridAccess;

    void* _engineInternals;
    cocos_rs::Size COCOS_RS_MEMBER(_gridSize, m_sGridSize);
    cocos_rs::Point COCOS_RS_MEMBER(_step, m_obStep);
    cocos_rs::Rect _gridRect;
    int COCOS_RS_MEMBER(_reuseGrid, m_nReuseGrid) = 0;
    bool COCOS_RS_MEMBER(_active, m_bActive) = false;
    bool COCOS_RS_MEMBER(_isTextureFlipped, m_bIsTextureFlipped) = false;
    bool _needDepthTestForBlit = false;
    bool _engineTiled = false;
};

// Its cells share their corners.
class COCOS_RS_NAMED(Grid3D) : public COCOS_RS_NAMED(GridBase) {
public:
    static COCOS_RS_NAMED(Grid3D) *
        create(const cocos_rs::Size& gridSize, const cocos_rs::Rect& rect = cocos_rs::Rect());
    static COCOS_RS_NAMED(Grid3D) * create(const cocos_rs::Size& gridSize, COCOS_RS_NAMED(Texture2D) * texture,
                                           bool flipped, const cocos_rs::Rect& rect = cocos_rs::Rect());

    cocos_rs::Point3 getVertex(const cocos_rs::Point& place) const;
    cocos_rs::Point3 getOriginalVertex(const cocos_rs::Point& place) const;
    cocos_rs::Point3 vertex(const cocos_rs::Point& place) const { return getVertex(place); }
    cocos_rs::Point3 originalVertex(const cocos_rs::Point& place) const { return getOriginalVertex(place); }
    void setVertex(const cocos_rs::Point& place, const cocos_rs::Point3& vertex);
    COCOS_RS_ACCESSORS(bool, NeedDepthTestForBlit, _needDepthTestForBlit)
};

// Each cell has corners of its own.
class COCOS_RS_NAMED(TiledGrid3D) : public COCOS_RS_NAMED(GridBase) {
public:
    static COCOS_RS_NAMED(TiledGrid3D) *
        create(const cocos_rs::Size& gridSize, const cocos_rs::Rect& rect = cocos_rs::Rect());
    static COCOS_RS_NAMED(TiledGrid3D) * create(const cocos_rs::Size& gridSize, COCOS_RS_NAMED(Texture2D) * texture,
                                                bool flipped, const cocos_rs::Rect& rect = cocos_rs::Rect());

    COCOS_RS_NAMED(TiledGrid3D)() { _engineTiled = true; }
    cocos_rs::Quad3 getTile(const cocos_rs::Point& place) const;
    cocos_rs::Quad3 getOriginalTile(const cocos_rs::Point& place) const;
    cocos_rs::Quad3 tile(const cocos_rs::Point& place) const { return getTile(place); }
    cocos_rs::Quad3 originalTile(const cocos_rs::Point& place) const { return getOriginalTile(place); }
    void setTile(const cocos_rs::Point& place, const cocos_rs::Quad3& corners);
};

}  // namespace cocos2d
