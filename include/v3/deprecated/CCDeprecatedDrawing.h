// The 2.x names of the programs and the tile maps.
#pragma once

#include "2d/CCParallaxNode.h"
#include "2d/CCTMXTiledMap.h"
#include "cocos_rs/classes/program_names.h"
#include "renderer/CCGLProgramCache.h"

#define kCCTMXTileHorizontalFlag kTMXTileHorizontalFlag
#define kCCTMXTileVerticalFlag kTMXTileVerticalFlag
#define kCCTMXTileDiagonalFlag kTMXTileDiagonalFlag
#define kCCFlippedMask kTMXFlippedMask

namespace cocos2d {

using CCShaderCache = GLProgramCache;
using ShaderCache = GLProgramCache;
using ccTMXTileFlags = TMXTileFlags;
using CCGLProgram = GLProgram;
using CCParallaxNode = ParallaxNode;
using CCTMXLayer = TMXLayer;
using CCTMXLayerInfo = TMXLayerInfo;
using CCTMXMapInfo = TMXMapInfo;
using CCTMXObjectGroup = TMXObjectGroup;
using CCTMXTiledMap = TMXTiledMap;
using CCTMXTilesetInfo = TMXTilesetInfo;

}  // namespace cocos2d
