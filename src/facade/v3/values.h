// `abi` and `facade` for the value types.
#pragma once

#include "base/ccTypes.h"
#include "cocos_rs/abi/color.h"
#include "cocos_rs/abi/geometry.h"
#include "common/bridge.h"
#include "math/CCAffineTransform.h"

COCOS_RS_MIRROR_VALUE(cocos2d::Vec2, CocosVec2)
COCOS_RS_MIRROR_VALUE(cocos2d::Size, CocosSize)
COCOS_RS_MIRROR_VALUE(cocos2d::Rect, CocosRect)
COCOS_RS_MIRROR_VALUE(cocos2d::AffineTransform, CocosAffine)
COCOS_RS_MIRROR_VALUE(cocos2d::Vec3, CocosVec3)
COCOS_RS_MIRROR_VALUE(cocos2d::Quaternion, CocosQuaternion)
COCOS_RS_MIRROR_VALUE(cocos2d::Mat4, CocosMatrix)
COCOS_RS_MIRROR_VALUE(cocos2d::Color3B, CocosRgb)
COCOS_RS_MIRROR_VALUE(cocos2d::Color4B, CocosRgba)
COCOS_RS_MIRROR_VALUE(cocos2d::Color4F, CocosRgbaFloat)
