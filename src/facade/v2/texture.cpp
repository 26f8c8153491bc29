#include <algorithm>

#include "cocoa/CCString.h"
#include "common/image_bridge.h"
#include "common/texture_bridge.h"

namespace cocos_rs {

struct TextureAccess {
    COCOS_RS_PIN_FIELD(Texture, m_ePixelFormat, 0, CocosTexture, format);
    COCOS_RS_PIN_FIELD(Texture, m_uPixelsWide, 0, CocosTexture, pixels_wide);
    COCOS_RS_PIN_FIELD(Texture, m_uPixelsHigh, 0, CocosTexture, pixels_high);
    COCOS_RS_PIN_FIELD(Texture, m_uName, 0, CocosTexture, name);
    COCOS_RS_PIN_FIELD(Texture, m_fMaxS, 0, CocosTexture, max_s);
    COCOS_RS_PIN_FIELD(Texture, m_fMaxT, 0, CocosTexture, max_t);
    COCOS_RS_PIN_FIELD(Texture, m_tContentSize, 0, CocosTexture, size_in_pixels);
    COCOS_RS_PIN_FIELD(Texture, m_bHasPremultipliedAlpha, 0, CocosTexture, premultiplied);
    COCOS_RS_PIN_FIELD(Texture, m_bHasMipmaps, 0, CocosTexture, has_mipmaps);
    COCOS_RS_PIN_FIELD(Texture, m_engineAntialiased, 0, CocosTexture, antialiased);
    COCOS_RS_PIN_FIELD(Texture, m_engineInternals, 0, CocosTexture, internals);
};

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::facade;

namespace {

// The engine numbers the formats in the same order, from another start.
int engineFormat(CCTexture2DPixelFormat format) { return int(format) + CocosPixelFormat_Rgba8888; }
CCTexture2DPixelFormat facadeFormat(int format) {
    return static_cast<CCTexture2DPixelFormat>(std::max(format - CocosPixelFormat_Rgba8888, 0));
}

}  // namespace

void CCTexture2D::setDefaultAlphaPixelFormat(CCTexture2DPixelFormat format) {
    cocos_texture_set_default_format(engineFormat(format));
}
CCTexture2DPixelFormat CCTexture2D::defaultAlphaPixelFormat() { return facadeFormat(cocos_texture_default_format()); }
void CCTexture2D::PVRImagesHavePremultipliedAlpha(bool premultiplied) {
    cocos_image_set_pvr_premultiplied(premultiplied);
}

CCTexture2D::CCTexture2D() { cocos_texture_construct(abi(this)); }
CCTexture2D::~CCTexture2D() { cocos_texture_destruct(abi(this)); }

bool CCTexture2D::initWithData(const void* data, CCTexture2DPixelFormat format, unsigned int pixelsWide,
                               unsigned int pixelsHigh, const CCSize& contentSize) {
    if (!cocos_texture_init_with_pixels(abi(this), engineFormat(format), pixelsWide, pixelsHigh, &data, 1))
        return false;
    cocos_texture_set_used_size(abi(this), abi(contentSize));
    return true;
}

bool CCTexture2D::initWithImage(CCImage* image) {
    return cocos_texture_init_with_image(abi(this), cocos_rs::viewOf(image), cocos_texture_default_format());
}
bool CCTexture2D::initWithPVRFile(const char* file) { return cocos_texture_init_with_file(abi(this), abi(file)); }

void CCTexture2D::drawAtPoint(const CCPoint& point) { cocos_texture_draw_at(abi(this), abi(point)); }
void CCTexture2D::drawInRect(const CCRect& rect) { cocos_texture_draw_in(abi(this), abi(rect)); }

void CCTexture2D::setTexParameters(ccTexParams* parameters) {
    cocos_texture_set_sampling(abi(this), cocos_rs::sameBits<CocosSampling>(*parameters));
}
void CCTexture2D::setAntiAliasTexParameters() { cocos_texture_set_antialiased(abi(this), true); }
void CCTexture2D::setAliasTexParameters() { cocos_texture_set_antialiased(abi(this), false); }
void CCTexture2D::generateMipmap() { cocos_texture_generate_mipmaps(abi(this)); }

const char* CCTexture2D::stringForFormat() { return cocos_texture_format_name(abi(this)); }

unsigned int CCTexture2D::bitsPerPixelForFormat(CCTexture2DPixelFormat format) {
    // 2.x counts RGB888 as drivers store it, with a byte of padding.
    static const unsigned int bits[] = {32, 32, 16, 8, 8, 16, 16, 16, 4, 2};
    return format <= kCCTexture2DPixelFormat_PVRTC2 ? bits[format] : 0;
}

CCSize CCTexture2D::getContentSize() { return facade(cocos_texture_content_size(abi(this))); }

const char* CCTexture2D::description() {
    return CCString::create("<CCTexture2D | " + cocos_rs::stringFrom(cocos_texture_describe, abi(this)) + ">")
        ->getCString();
}

}  // namespace cocos2d
