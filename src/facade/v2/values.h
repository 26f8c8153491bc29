// `abi` and `facade` for the value types.
#pragma once

#include "ccTypes.h"
#include "cocoa/CCAffineTransform.h"
#include "cocos_rs/abi/color.h"
#include "cocos_rs/abi/geometry.h"
#include "common/bridge.h"
#include "kazmath/kazmath.h"

COCOS_RS_MIRROR_VALUE(cocos2d::CCPoint, CocosVec2)
COCOS_RS_MIRROR_VALUE(cocos2d::CCSize, CocosSize)
COCOS_RS_MIRROR_VALUE(cocos2d::CCRect, CocosRect)
COCOS_RS_MIRROR_VALUE(cocos2d::CCAffineTransform, CocosAffine)
COCOS_RS_MIRROR_VALUE(cocos2d::ccColor3B, CocosRgb)
COCOS_RS_MIRROR_VALUE(cocos2d::ccColor4B, CocosRgba)
COCOS_RS_MIRROR_VALUE(cocos2d::ccColor4F, CocosRgbaFloat)
COCOS_RS_MIRROR_VALUE(kmVec3, CocosVec3)
COCOS_RS_MIRROR_VALUE(kmMat4, CocosMatrix)
