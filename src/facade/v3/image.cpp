#include <cstdlib>

#include "common/image_bridge.h"
#include "pixel_formats.h"

namespace cocos_rs {

struct ImageAccess {
    static bool isLoaded(const Image& image) { return formatInfo(image._renderFormat).bpp != 0; }

    static CocosImageView view(const Image& image) {
        const CocosStr pixels{reinterpret_cast<const char*>(image._data), static_cast<std::size_t>(image._dataLen)};
        return {pixels,
                static_cast<std::uint32_t>(image._width),
                static_cast<std::uint32_t>(image._height),
                static_cast<CocosPixelFormat>(image._renderFormat),
                image._hasPremultipliedAlpha,
                abi(image._filePath)};
    }

    static void fill(void* target, CocosImageView view, CocosImageFileType fileType) {
        Image& image = *static_cast<Image*>(target);
        image._data = static_cast<unsigned char*>(std::realloc(image._data, view.pixels.length));
        std::memcpy(image._data, view.pixels.data, view.pixels.length);
        image._dataLen = view.pixels.length;
        image._width = view.width;
        image._height = view.height;
        image._fileType = static_cast<Image::Format>(fileType);
        image._renderFormat = static_cast<cocos2d::Texture2D::PixelFormat>(view.format);
        image._hasPremultipliedAlpha = view.premultiplied;
        image._filePath = facade(view.path);
    }
};

CocosImageView viewOf(const Image* image) {
    return image && ImageAccess::isLoaded(*image) ? ImageAccess::view(*image) : emptyView();
}
CocosImageSink into(Image& image) { return {&image, ImageAccess::fill}; }

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::into;

void Image::setPNGPremultipliedAlphaEnabled(bool enabled) { cocos_image_set_png_premultiplication(enabled); }
void Image::setPVRImagesHavePremultipliedAlpha(bool premultiplied) { cocos_image_set_pvr_premultiplied(premultiplied); }

Image::~Image() { std::free(_data); }

bool Image::initWithImageFile(const std::string& path) { return cocos_image_load(abi(path), into(*this)); }

bool Image::initWithImageData(const unsigned char* data, ssize_t dataLen) {
    return cocos_image_decode(data, dataLen, into(*this));
}

bool Image::initWithRawData(const unsigned char* data, ssize_t, int width, int height, int, bool preMulti) {
    return cocos_image_from_pixels(data, width, height, preMulti, into(*this));
}

bool Image::saveToFile(const std::string& filename, bool isToRGB) {
    return cocos_image_save(cocos_rs::viewOf(this), abi(filename), isToRGB);
}

Texture2D::PixelFormatInfo Image::formatInfo() const { return cocos_rs::formatInfo(_renderFormat); }

}  // namespace cocos2d
