#pragma once

#include "base_nodes/CCAtlasNode.h"
#include "cocos_rs/classes/tile_map_atlas.h"
