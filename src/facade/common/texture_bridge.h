// `abi` and `facade` for textures and what is drawn with them.
#pragma once

#include "cocos_rs/abi/gl.h"
#include "cocos_rs/abi/texture.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "textures/CCTexture2D.h"
namespace cocos_rs {
using Texture = cocos2d::CCTexture2D;
using BlendFunc = cocos2d::ccBlendFunc;
using Quad = cocos2d::ccV3F_C4B_T2F_Quad;
}  // namespace cocos_rs
#else
#include "renderer/CCTexture2D.h"
namespace cocos_rs {
using Texture = cocos2d::Texture2D;
using BlendFunc = cocos2d::BlendFunc;
using Quad = cocos2d::V3F_C4B_T2F_Quad;
}  // namespace cocos_rs
#endif

COCOS_RS_MIRROR_OBJECT(cocos_rs::Texture, CocosTexture)
COCOS_RS_MIRROR_OBJECT(cocos_rs::Quad, CocosQuad)
COCOS_RS_MIRROR_VALUE(cocos_rs::BlendFunc, CocosBlendFunc)
static_assert(sizeof(cocos_rs::Quad) == sizeof(CocosQuad), "the two types must have one layout");
