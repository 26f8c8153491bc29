#include <algorithm>
#include <iterator>

#include "common/image_bridge.h"
#include "common/texture_bridge.h"
#include "pixel_formats.h"

namespace cocos_rs {

struct TextureAccess {
    COCOS_RS_PIN_FIELD(Texture, _pixelFormat, 0, CocosTexture, format);
    COCOS_RS_PIN_FIELD(Texture, _pixelsWide, 0, CocosTexture, pixels_wide);
    COCOS_RS_PIN_FIELD(Texture, _pixelsHigh, 0, CocosTexture, pixels_high);
    COCOS_RS_PIN_FIELD(Texture, _name, 0, CocosTexture, name);
    COCOS_RS_PIN_FIELD(Texture, _maxS, 0, CocosTexture, max_s);
    COCOS_RS_PIN_FIELD(Texture, _maxT, 0, CocosTexture, max_t);
    COCOS_RS_PIN_FIELD(Texture, _contentSize, 0, CocosTexture, size_in_pixels);
    COCOS_RS_PIN_FIELD(Texture, _hasPremultipliedAlpha, 0, CocosTexture, premultiplied);
    COCOS_RS_PIN_FIELD(Texture, _hasMipmaps, 0, CocosTexture, has_mipmaps);
    COCOS_RS_PIN_FIELD(Texture, _antialiasEnabled, 0, CocosTexture, antialiased);
    COCOS_RS_PIN_FIELD(Texture, _engineInternals, 0, CocosTexture, internals);
};

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::stringFrom;

void Texture2D::setDefaultAlphaPixelFormat(PixelFormat format) {
    cocos_texture_set_default_format(static_cast<int>(format));
}
Texture2D::PixelFormat Texture2D::getDefaultAlphaPixelFormat() {
    return static_cast<PixelFormat>(cocos_texture_default_format());
}
void Texture2D::PVRImagesHavePremultipliedAlpha(bool premultiplied) {
    cocos_image_set_pvr_premultiplied(premultiplied);
}

const Texture2D::PixelFormatInfoMap& Texture2D::getPixelFormatInfoMap() {
    static const PixelFormatInfoMap formats{
        {PixelFormat::BGRA8888, {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, 32, false, true}},
        {PixelFormat::RGBA8888, {GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE, 32, false, true}},
        {PixelFormat::RGB888, {GL_RGB, GL_RGB, GL_UNSIGNED_BYTE, 24, false, false}},
        {PixelFormat::RGB565, {GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 16, false, false}},
        {PixelFormat::A8, {GL_ALPHA, GL_ALPHA, GL_UNSIGNED_BYTE, 8, false, false}},
        {PixelFormat::I8, {GL_LUMINANCE, GL_LUMINANCE, GL_UNSIGNED_BYTE, 8, false, false}},
        {PixelFormat::AI88, {GL_LUMINANCE_ALPHA, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, 16, false, true}},
        {PixelFormat::RGBA4444, {GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 16, false, true}},
        {PixelFormat::RGB5A1, {GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, 16, false, true}},
    };
    return formats;
}

Texture2D::Texture2D() { cocos_texture_construct(abi(this)); }
Texture2D::~Texture2D() { cocos_texture_destruct(abi(this)); }

// Games pass lengths that are wrong, and 3.x never looks at them.
bool Texture2D::initWithData(const void* data, ssize_t, PixelFormat format, int pixelsWide, int pixelsHigh,
                             const Size&) {
    return cocos_texture_init_with_pixels(abi(this), static_cast<int>(format), pixelsWide, pixelsHigh, &data, 1);
}

bool Texture2D::initWithMipmaps(MipmapInfo* mipmaps, int mipmapsNum, PixelFormat format, int pixelsWide,
                                int pixelsHigh) {
    std::vector<const void*> levels;
    std::transform(mipmaps, mipmaps + std::max(mipmapsNum, 0), std::back_inserter(levels),
                   [](const MipmapInfo& level) { return level.address; });
    return !levels.empty() && cocos_texture_init_with_pixels(abi(this), static_cast<int>(format), pixelsWide,
                                                             pixelsHigh, levels.data(), levels.size());
}

bool Texture2D::initWithImage(Image* image, PixelFormat format) {
    return cocos_texture_init_with_image(abi(this), cocos_rs::viewOf(image), static_cast<int>(format));
}

bool Texture2D::updateWithData(const void* data, int offsetX, int offsetY, int width, int height) {
    return cocos_texture_update(abi(this), data, offsetX, offsetY, width, height);
}

void Texture2D::releaseGLTexture() { cocos_texture_release_pixels(abi(this)); }

void Texture2D::drawAtPoint(const Vec2& point) { cocos_texture_draw_at(abi(this), abi(point)); }
void Texture2D::drawInRect(const Rect& rect) { cocos_texture_draw_in(abi(this), abi(rect)); }

void Texture2D::setTexParameters(const TexParams& parameters) {
    cocos_texture_set_sampling(abi(this), cocos_rs::sameBits<CocosSampling>(parameters));
}
void Texture2D::setAntiAliasTexParameters() { cocos_texture_set_antialiased(abi(this), true); }
void Texture2D::setAliasTexParameters() { cocos_texture_set_antialiased(abi(this), false); }
void Texture2D::generateMipmap() { cocos_texture_generate_mipmaps(abi(this)); }

const char* Texture2D::getStringForFormat() const { return cocos_texture_format_name(abi(this)); }
unsigned int Texture2D::getBitsPerPixelForFormat(PixelFormat format) const { return cocos_rs::formatInfo(format).bpp; }
Size Texture2D::getContentSize() const { return facade(cocos_texture_content_size(abi(this))); }
std::string Texture2D::getPath() const { return stringFrom(cocos_texture_path, abi(this)); }
std::string Texture2D::getDescription() const {
    return "<Texture2D | " + stringFrom(cocos_texture_describe, abi(this)) + ">";
}

}  // namespace cocos2d
