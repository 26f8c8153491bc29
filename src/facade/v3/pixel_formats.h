#pragma once

#include "renderer/CCTexture2D.h"

namespace cocos_rs {

// All zeros for a format that textures cannot have.
inline cocos2d::Texture2D::PixelFormatInfo formatInfo(cocos2d::Texture2D::PixelFormat format) {
    const auto& formats = cocos2d::Texture2D::getPixelFormatInfoMap();
    return formats.count(format) ? formats.at(format) : cocos2d::Texture2D::PixelFormatInfo(0, 0, 0, 0, false, false);
}

}  // namespace cocos_rs
