#include "create.h"
#include "grid_bridge.h"
#include "retain.h"
#include "texture_bridge.h"

#if COCOS_RS_DIALECT == 3
#include "2d/CCNodeGrid.h"
#endif

struct cocos_rs::GridAccess {
    using Grid = cocos2d::COCOS_RS_NAMED(GridBase);
    COCOS_RS_PIN_FIELD(Grid, _engineInternals, 0, CocosGrid, engine);
    COCOS_RS_PIN_FIELD(Grid, _gridRect, 0, CocosGrid, rect);
    COCOS_RS_PIN_FIELD(Grid, _engineTiled, 0, CocosGrid, tiled);
};

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::facade;

#define DEFINE_CREATE(Grid)                                                                      \
    Grid* Grid::create(const cocos_rs::Size& gridSize, const cocos_rs::Rect& rect) {             \
        return create(gridSize, nullptr, false, rect);                                           \
    }                                                                                            \
    Grid* Grid::create(const cocos_rs::Size& gridSize, cocos_rs::Texture* texture, bool flipped, \
                       const cocos_rs::Rect& rect) {                                             \
        return COCOS_RS_CREATE(Grid, initWithSize(gridSize, texture, flipped, rect));            \
    }

DEFINE_CREATE(COCOS_RS_NAMED(GridBase))
DEFINE_CREATE(COCOS_RS_NAMED(Grid3D))
DEFINE_CREATE(COCOS_RS_NAMED(TiledGrid3D))

COCOS_RS_NAMED(GridBase)::COCOS_RS_NAMED(GridBase)() { cocos_grid_construct(&abi(this)->engine); }
COCOS_RS_NAMED(GridBase)::~COCOS_RS_NAMED(GridBase)() { cocos_grid_destruct(&abi(this)->engine); }

bool COCOS_RS_NAMED(GridBase)::initWithSize(const cocos_rs::Size& gridSize, cocos_rs::Texture* texture, bool flipped,
                                            const cocos_rs::Rect& rect) {
    setTextureFlipped(flipped);
    return cocos_grid_init(abi(this), abi(gridSize), abi(texture), abi(rect));
}

void COCOS_RS_NAMED(GridBase)::beforeDraw() { cocos_grid_begin(abi(this)); }
void COCOS_RS_NAMED(GridBase)::afterDraw(cocos_rs::Node*) { cocos_grid_end(abi(this)); }
void COCOS_RS_NAMED(GridBase)::blit() { cocos_grid_blit(abi(this)); }
void COCOS_RS_NAMED(GridBase)::reuse() { cocos_grid_reuse(abi(this)); }
void COCOS_RS_NAMED(GridBase)::calculateVertexPoints() { cocos_grid_lay_out(abi(this)); }

cocos_rs::Point3 COCOS_RS_NAMED(Grid3D)::getVertex(const cocos_rs::Point& place) const {
    return cocos_rs::vertexOf(this, place, false);
}
cocos_rs::Point3 COCOS_RS_NAMED(Grid3D)::getOriginalVertex(const cocos_rs::Point& place) const {
    return cocos_rs::vertexOf(this, place, true);
}
void COCOS_RS_NAMED(Grid3D)::setVertex(const cocos_rs::Point& place, const cocos_rs::Point3& vertex) {
    cocos_rs::moveVertex(this, place, vertex);
}

cocos_rs::Quad3 COCOS_RS_NAMED(TiledGrid3D)::getTile(const cocos_rs::Point& place) const {
    return facade(cocos_grid_get(abi(this), abi(place), false));
}
cocos_rs::Quad3 COCOS_RS_NAMED(TiledGrid3D)::getOriginalTile(const cocos_rs::Point& place) const {
    return facade(cocos_grid_get(abi(this), abi(place), true));
}
void COCOS_RS_NAMED(TiledGrid3D)::setTile(const cocos_rs::Point& place, const cocos_rs::Quad3& corners) {
    cocos_grid_set(abi(this), abi(place), abi(corners));
}

#if COCOS_RS_DIALECT == 2
void CCNode::setGrid(CCGridBase* grid) {
    m_pGrid = grid;
    cocos_grid_give(abi(this), abi(grid));
}
#else
NodeGrid* NodeGrid::create() { return COCOS_RS_CREATE(NodeGrid, init()); }

NodeGrid* NodeGrid::create(const Rect& rect) {
    NodeGrid* node = create();
    node->setGridRect(rect);
    return node;
}

NodeGrid::NodeGrid() { cocos_grid_node_construct(abi(this), reinterpret_cast<CocosGridNode*>(&_gridTarget)); }
NodeGrid::~NodeGrid() { cocos_grid_node_destruct(abi(this), reinterpret_cast<CocosGridNode*>(&_gridTarget)); }
GridBase* NodeGrid::getGrid() { return facade(cocos_grid_of(abi(this))); }
void NodeGrid::setGrid(GridBase* grid) { cocos_grid_give(abi(this), abi(grid)); }
void NodeGrid::setTarget(Node* target) { cocos_rs::replaceRetained(_gridTarget, target); }
#endif

}  // namespace cocos2d
