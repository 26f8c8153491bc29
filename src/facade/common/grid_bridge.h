// `abi` and `facade` for grids and their cells.
#pragma once

#include "cocos_rs/abi/grid.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "effects/CCGrid.h"
#else
#include "2d/CCGrid.h"
#endif

COCOS_RS_MIRROR_OBJECT(cocos2d::COCOS_RS_NAMED(GridBase), CocosGrid)
COCOS_RS_MIRROR_VALUE(cocos_rs::Quad3, CocosGridCell)

namespace cocos_rs {

inline Point3 vertexOf(const cocos2d::COCOS_RS_NAMED(GridBase) * grid, const Point& place, bool original) {
    return facade(cocos_grid_get(abi(grid), abi(place), original)).bl;
}

inline void moveVertex(cocos2d::COCOS_RS_NAMED(GridBase) * grid, const Point& place, const Point3& vertex) {
    cocos_grid_set(abi(grid), abi(place), abi(Quad3{vertex, vertex, vertex, vertex}));
}

}  // namespace cocos_rs
