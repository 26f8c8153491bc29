#pragma once

#include "cocoa/CCObject.h"

namespace cocos_rs {
struct ImageAccess;
}

namespace cocos2d {

// Any thread may use one. A file's format is told by its content, whatever the caller says that it is.
class CCImage : public CCObject {
public:
    typedef enum { kFmtJpg = 0, kFmtPng, kFmtTiff, kFmtWebp, kFmtRawData, kFmtUnKnown } EImageFormat;

    // The high four bits are top, bottom or middle, and the low four left, right or centre.
    typedef enum {
        kAlignTopLeft = 0x11,
        kAlignTopRight = 0x12,
        kAlignTop = 0x13,
        kAlignBottomLeft = 0x21,
        kAlignBottomRight = 0x22,
        kAlignBottom = 0x23,
        kAlignLeft = 0x31,
        kAlignRight = 0x32,
        kAlignCenter = 0x33,
    } ETextAlign;

    CCImage() = default;
    CCImage(const CCImage&) = delete;
    CCImage& operator=(const CCImage&) = delete;
    ~CCImage() override;

    bool initWithImageFile(const char* path, EImageFormat format = kFmtPng);
    bool initWithImageFileThreadSafe(const char* path, EImageFormat format = kFmtPng) {
        return initWithImageFile(path, format);
    }
    // The size is that of kFmtRawData, which is RGBA8888.
    bool initWithImageData(void* data, int dataLen, EImageFormat format = kFmtUnKnown, int width = 0, int height = 0,
                           int bitsPerComponent = 8);
    bool initWithString(const char* text, int width = 0, int height = 0, ETextAlign alignment = kAlignCenter,
                        const char* fontName = nullptr, int fontSize = 0);
    bool saveToFile(const char* path, bool isToRGB = true);

    unsigned char* getData() { return m_pData; }
    // In pixels, not bytes.
    int getDataLen() { return m_nWidth * m_nHeight; }
    bool hasAlpha() { return m_bHasAlpha; }
    bool isPremultipliedAlpha() { return m_bPreMulti; }
    virtual unsigned short getWidth() const { return m_nWidth; }
    virtual unsigned short getHeight() const { return m_nHeight; }
    virtual int getBitsPerComponent() const { return m_nBitsPerComponent; }

protected:
    bool _initWithRawData(void* data, int dataLen, int width, int height, int bitsPerComponent, bool preMulti);

    unsigned short m_nWidth = 0;
    unsigned short m_nHeight = 0;
    int m_nBitsPerComponent = 0;
    // From new[]. It is RGBA8888 if there is alpha, and RGB888 if not.
    unsigned char* m_pData = nullptr;
    bool m_bHasAlpha = false;
    bool m_bPreMulti = false;

private:
    friend struct cocos_rs::ImageAccess;
};

}  // namespace cocos2d
