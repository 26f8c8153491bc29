#pragma once

#include <cstdlib>
#include <string>

#include "ccTypes.h"
#include "cocoa/CCGeometry.h"
#include "cocoa/CCObject.h"

namespace cocos_rs {
struct TextureAccess;
}

namespace cocos2d {

class CCImage;

// Textures cannot be made in the two compressed formats.
typedef enum {
    kCCTexture2DPixelFormat_RGBA8888,
    kCCTexture2DPixelFormat_RGB888,
    kCCTexture2DPixelFormat_RGB565,
    kCCTexture2DPixelFormat_A8,
    kCCTexture2DPixelFormat_I8,
    kCCTexture2DPixelFormat_AI88,
    kCCTexture2DPixelFormat_RGBA4444,
    kCCTexture2DPixelFormat_RGB5A1,
    kCCTexture2DPixelFormat_PVRTC4,
    kCCTexture2DPixelFormat_PVRTC2,
    kCCTexture2DPixelFormat_Default = kCCTexture2DPixelFormat_RGBA8888,

    kTexture2DPixelFormat_RGBA8888 = kCCTexture2DPixelFormat_RGBA8888,
    kTexture2DPixelFormat_RGB888 = kCCTexture2DPixelFormat_RGB888,
    kTexture2DPixelFormat_RGB565 = kCCTexture2DPixelFormat_RGB565,
    kTexture2DPixelFormat_A8 = kCCTexture2DPixelFormat_A8,
    kTexture2DPixelFormat_RGBA4444 = kCCTexture2DPixelFormat_RGBA4444,
    kTexture2DPixelFormat_RGB5A1 = kCCTexture2DPixelFormat_RGB5A1,
    kTexture2DPixelFormat_Default = kCCTexture2DPixelFormat_Default
} CCTexture2DPixelFormat;

typedef struct _ccTexParams {
    GLuint minFilter;
    GLuint magFilter;
    GLuint wrapS;
    GLuint wrapT;
} ccTexParams;

class CCTexture2D : public CCObject {
public:
    static void setDefaultAlphaPixelFormat(CCTexture2DPixelFormat format);
    static CCTexture2DPixelFormat defaultAlphaPixelFormat();
    static void PVRImagesHavePremultipliedAlpha(bool premultiplied);

    CCTexture2D();
    CCTexture2D(const CCTexture2D&) = delete;
    CCTexture2D& operator=(const CCTexture2D&) = delete;
    ~CCTexture2D() override;

    bool initWithData(const void* data, CCTexture2DPixelFormat format, unsigned int pixelsWide, unsigned int pixelsHigh,
                      const CCSize& contentSize);
    bool initWithImage(CCImage* image);
    bool initWithPVRFile(const char* file);
    bool initWithString(const char* text, const char* fontName, float fontSize, const CCSize& dimensions,
                        CCTextAlignment hAlignment, CCVerticalTextAlignment vAlignment);
    bool initWithString(const char* text, const char* fontName, float fontSize);
    bool initWithString(const char* text, ccFontDefinition* textDefinition);
    void releaseData(void* data) { std::free(data); }
    void* keepData(void* data, unsigned int) { return data; }

    void drawAtPoint(const CCPoint& point);
    void drawInRect(const CCRect& rect);

    void setTexParameters(ccTexParams* parameters);
    void setAntiAliasTexParameters();
    void setAliasTexParameters();
    void generateMipmap();

    virtual CCTexture2DPixelFormat getPixelFormat() { return m_ePixelFormat; }
    const char* stringForFormat();
    unsigned int bitsPerPixelForFormat() { return bitsPerPixelForFormat(getPixelFormat()); }
    unsigned int bitsPerPixelForFormat(CCTexture2DPixelFormat format);

    virtual CCSize getContentSize();
    const CCSize& getContentSizeInPixels() { return m_tContentSize; }
    virtual unsigned int getPixelsWide() { return m_uPixelsWide; }
    virtual unsigned int getPixelsHigh() { return m_uPixelsHigh; }
    virtual GLuint getName() { return m_uName; }
    virtual GLfloat getMaxS() { return m_fMaxS; }
    virtual void setMaxS(GLfloat maxS) { m_fMaxS = maxS; }
    virtual GLfloat getMaxT() { return m_fMaxT; }
    virtual void setMaxT(GLfloat maxT) { m_fMaxT = maxT; }
    bool hasPremultipliedAlpha() { return m_bHasPremultipliedAlpha; }
    bool hasMipmaps() { return m_bHasMipmaps; }
    const char* description();

    // The members are the rest of the engine's CocosTexture.
protected:
    CCTexture2DPixelFormat m_ePixelFormat;
    unsigned int m_uPixelsWide;
    unsigned int m_uPixelsHigh;
    GLuint m_uName;
    GLfloat m_fMaxS;
    GLfloat m_fMaxT;
    CCSize m_tContentSize;
    bool m_bHasPremultipliedAlpha;
    bool m_bHasMipmaps;

private:
    friend struct cocos_rs::TextureAccess;
    bool m_engineAntialiased;
    void* m_engineInternals;
};

}  // namespace cocos2d
