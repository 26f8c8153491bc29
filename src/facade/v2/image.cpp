#include "common/image_bridge.h"

namespace cocos_rs {

struct ImageAccess {
    static CocosImageView view(const Image& image) {
        const std::size_t length = std::size_t(image.m_nWidth) * image.m_nHeight * (3 + image.m_bHasAlpha);
        const CocosPixelFormat format = image.m_bHasAlpha ? CocosPixelFormat_Rgba8888 : CocosPixelFormat_Rgb888;
        return {{reinterpret_cast<const char*>(image.m_pData), length},
                image.m_nWidth,
                image.m_nHeight,
                format,
                image.m_bPreMulti,
                {}};
    }

    static void fill(void* target, CocosImageView view, CocosImageFileType) {
        Image& image = *static_cast<Image*>(target);
        delete[] image.m_pData;
        image.m_pData = new unsigned char[view.pixels.length];
        std::memcpy(image.m_pData, view.pixels.data, view.pixels.length);
        image.m_nWidth = view.width;
        image.m_nHeight = view.height;
        image.m_nBitsPerComponent = 8;
        image.m_bHasAlpha = view.format == CocosPixelFormat_Rgba8888;
        image.m_bPreMulti = view.premultiplied;
    }
};

CocosImageView viewOf(const Image* image) { return image ? ImageAccess::view(*image) : emptyView(); }
CocosImageSink into(Image& image) { return {&image, ImageAccess::fill}; }

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::into;

CCImage::~CCImage() { delete[] m_pData; }

bool CCImage::initWithImageFile(const char* path, EImageFormat) { return cocos_image_load(abi(path), into(*this)); }

bool CCImage::initWithImageData(void* data, int dataLen, EImageFormat format, int width, int height,
                                int bitsPerComponent) {
    return format == kFmtRawData ? _initWithRawData(data, dataLen, width, height, bitsPerComponent, false)
                                 : cocos_image_decode(data, dataLen, into(*this));
}

bool CCImage::_initWithRawData(void* data, int, int width, int height, int, bool preMulti) {
    return cocos_image_from_pixels(data, width, height, preMulti, into(*this));
}

bool CCImage::saveToFile(const char* path, bool isToRGB) {
    return cocos_image_save(cocos_rs::viewOf(this), abi(path), isToRGB);
}

}  // namespace cocos2d
