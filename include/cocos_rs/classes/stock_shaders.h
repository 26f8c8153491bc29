// The sources of the stock programs, which games pair with their own.
#pragma once

#include "cocos_rs/opengl.h"

#define COCOS_RS_STOCK_SOURCES(X)                           \
    X(ccPosition_uColor_vert, UniformColorVertex)           \
    X(ccPosition_uColor_frag, ColorFragment)                \
    X(ccPositionColor_vert, TexturedVertex)                 \
    X(ccPositionColor_frag, ColorFragment)                  \
    X(ccPositionColorTextureAsPointsize_vert, PointVertex)  \
    X(ccPositionTexture_vert, TexturedVertex)               \
    X(ccPositionTexture_frag, TextureFragment)              \
    X(ccPositionTextureA8Color_vert, TexturedVertex)        \
    X(ccPositionTextureA8Color_frag, MaskFragment)          \
    X(ccPositionTextureColor_vert, TexturedVertex)          \
    X(ccPositionTextureColor_frag, TexturedFragment)        \
    X(ccPositionTextureColor_noMVP_vert, PlacedVertex)      \
    X(ccPositionTextureColor_noMVP_frag, TexturedFragment)  \
    X(ccPositionTextureColorAlphaTest_frag, CutoutFragment) \
    X(ccPositionTexture_uColor_vert, TexturedVertex)        \
    X(ccPositionTexture_uColor_frag, TintedTextureFragment) \
    X(ccPositionColorLengthTexture_vert, ShapeVertex)       \
    X(ccPositionColorLengthTexture_frag, ShapeFragment)     \
    X(ccPositionTexture_GrayScale_frag, GreyFragment)       \
    X(ccLabel_vert, TexturedVertex)

namespace cocos2d {
#define COCOS_RS_DECLARE_SOURCE(name, source) extern const GLchar* name;
COCOS_RS_STOCK_SOURCES(COCOS_RS_DECLARE_SOURCE)
#undef COCOS_RS_DECLARE_SOURCE
}  // namespace cocos2d
