#pragma once

#include "2d/CCAtlasNode.h"
#include "cocos_rs/classes/tile_map_atlas.h"
