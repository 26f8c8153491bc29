#pragma once

namespace cocos_rs {

constexpr unsigned scaledByAlpha(unsigned char channel, unsigned char alpha) { return channel * (alpha + 1u) >> 8; }

constexpr unsigned premultipliedPixel(unsigned char r, unsigned char g, unsigned char b, unsigned char a) {
    return scaledByAlpha(r, a) | scaledByAlpha(g, a) << 8 | scaledByAlpha(b, a) << 16 | unsigned(a) << 24;
}

}  // namespace cocos_rs

#define CC_RGB_PREMULTIPLY_ALPHA(r, g, b, a) ::cocos_rs::premultipliedPixel(r, g, b, a)
