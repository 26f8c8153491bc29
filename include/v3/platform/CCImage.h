#pragma once

#include <string>

#include "cocos_rs/premultiply.h"
#include "renderer/CCTexture2D.h"

namespace cocos_rs {
struct ImageAccess;
}

namespace cocos2d {

typedef struct _MipmapInfo {
    _MipmapInfo() : address(nullptr), len(0) {}

    unsigned char* address;
    int len;
} MipmapInfo;

// Any thread may use one.
class Image : public Ref {
public:
    enum class Format { JPG, PNG, TIFF, WEBP, PVR, ETC, S3TC, ATITC, TGA, RAW_DATA, UNKNOWN };

    static void setPNGPremultipliedAlphaEnabled(bool enabled);
    static void setPVRImagesHavePremultipliedAlpha(bool premultiplied);

    Image() = default;
    Image(const Image&) = delete;
    Image& operator=(const Image&) = delete;
    ~Image() override;

    bool initWithImageFile(const std::string& path);
    bool initWithImageFileThreadSafe(const std::string& path) { return initWithImageFile(path); }
    bool initWithImageData(const unsigned char* data, ssize_t dataLen);
    // The data is always taken as RGBA8888.
    bool initWithRawData(const unsigned char* data, ssize_t dataLen, int width, int height, int bitsPerComponent,
                         bool preMulti = false);
    bool saveToFile(const std::string& filename, bool isToRGB = true);

    unsigned char* getData() { return _data; }
    ssize_t getDataLen() { return _dataLen; }
    Format getFileType() { return _fileType; }
    Texture2D::PixelFormat getRenderFormat() { return _renderFormat; }
    int getWidth() { return _width; }
    int getHeight() { return _height; }
    bool hasPremultipliedAlpha() { return _hasPremultipliedAlpha; }
    bool isPremultipliedAlpha() { return _hasPremultipliedAlpha; }
    std::string getFilePath() const { return _filePath; }
    int getBitPerPixel() { return formatInfo().bpp; }
    bool hasAlpha() { return formatInfo().alpha; }
    bool isCompressed() { return formatInfo().compressed; }

protected:
    // From malloc.
    unsigned char* _data = nullptr;
    ssize_t _dataLen = 0;
    int _width = 0;
    int _height = 0;
    Format _fileType = Format::UNKNOWN;
    Texture2D::PixelFormat _renderFormat = Texture2D::PixelFormat::NONE;
    bool _hasPremultipliedAlpha = false;
    std::string _filePath;

private:
    friend struct cocos_rs::ImageAccess;
    Texture2D::PixelFormatInfo formatInfo() const;
};

}  // namespace cocos2d
