// Lends an image's pixels to the engine, and takes pixels from it.
#pragma once

#include "cocos_rs/abi/image_file.h"
#include "dialect.h"
#include "platform/CCImage.h"

namespace cocos_rs {

#if COCOS_RS_DIALECT == 2
using Image = cocos2d::CCImage;
#else
using Image = cocos2d::Image;
#endif

inline CocosImageView emptyView() { return {{}, 0, 0, CocosPixelFormat_Rgba8888, false, {}}; }

// It is empty for a null image.
CocosImageView viewOf(const Image* image);
CocosImageSink into(Image& image);

}  // namespace cocos_rs
