#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "base/CCRef.h"
#include "base/ccTypes.h"
#include "math/CCGeometry.h"

namespace cocos_rs {
struct TextureAccess;
}

namespace cocos2d {

class Image;
typedef struct _MipmapInfo MipmapInfo;

class Texture2D : public Ref {
public:
    // Textures cannot be made in the compressed formats, which are those from PVRTC4 on.
    enum class PixelFormat {
        AUTO,
        BGRA8888,
        RGBA8888,
        RGB888,
        RGB565,
        A8,
        I8,
        AI88,
        RGBA4444,
        RGB5A1,
        PVRTC4,
        PVRTC4A,
        PVRTC2,
        PVRTC2A,
        ETC,
        S3TC_DXT1,
        S3TC_DXT3,
        S3TC_DXT5,
        ATC_RGB,
        ATC_EXPLICIT_ALPHA,
        ATC_INTERPOLATED_ALPHA,
        DEFAULT = AUTO,
        NONE = -1
    };

    struct PixelFormatInfo {
        PixelFormatInfo(GLenum stored, GLenum given, GLenum componentType, int bits, bool isCompressed, bool hasAlpha)
            : internalFormat(stored),
              format(given),
              type(componentType),
              bpp(bits),
              compressed(isCompressed),
              alpha(hasAlpha) {}

        GLenum internalFormat;
        GLenum format;
        GLenum type;
        int bpp;
        bool compressed;
        bool alpha;
    };
    typedef std::map<PixelFormat, const PixelFormatInfo> PixelFormatInfoMap;

    typedef struct _TexParams {
        GLuint minFilter;
        GLuint magFilter;
        GLuint wrapS;
        GLuint wrapT;
    } TexParams;

    static void setDefaultAlphaPixelFormat(PixelFormat format);
    static PixelFormat getDefaultAlphaPixelFormat();
    static PixelFormat defaultAlphaPixelFormat() { return getDefaultAlphaPixelFormat(); }
    static void PVRImagesHavePremultipliedAlpha(bool premultiplied);
    static const PixelFormatInfoMap& getPixelFormatInfoMap();

    Texture2D();
    Texture2D(const Texture2D&) = delete;
    Texture2D& operator=(const Texture2D&) = delete;
    ~Texture2D() override;

    bool initWithData(const void* data, ssize_t dataLen, PixelFormat format, int pixelsWide, int pixelsHigh,
                      const Size& contentSize);
    bool initWithMipmaps(MipmapInfo* mipmaps, int mipmapsNum, PixelFormat format, int pixelsWide, int pixelsHigh);
    bool initWithImage(Image* image) { return initWithImage(image, getDefaultAlphaPixelFormat()); }
    bool initWithImage(Image* image, PixelFormat format);
    bool initWithString(const char* text, const std::string& fontName, float fontSize,
                        const Size& dimensions = Size(0, 0), TextHAlignment hAlignment = TextHAlignment::CENTER,
                        TextVAlignment vAlignment = TextVAlignment::TOP, bool enableWrap = true, int overflow = 0);
    bool initWithString(const char* text, const FontDefinition& textDefinition);
    bool updateWithData(const void* data, int offsetX, int offsetY, int width, int height);
    void releaseGLTexture();

    void drawAtPoint(const Vec2& point);
    void drawInRect(const Rect& rect);

    void setTexParameters(const TexParams& parameters);
    void setTexParameters(const TexParams* parameters) { setTexParameters(*parameters); }
    void setAntiAliasTexParameters();
    void setAliasTexParameters();
    void generateMipmap();

    PixelFormat getPixelFormat() const { return _pixelFormat; }
    const char* getStringForFormat() const;
    const char* stringForFormat() const { return getStringForFormat(); }
    unsigned int getBitsPerPixelForFormat() const { return getBitsPerPixelForFormat(_pixelFormat); }
    unsigned int getBitsPerPixelForFormat(PixelFormat format) const;
    unsigned int bitsPerPixelForFormat() const { return getBitsPerPixelForFormat(); }
    unsigned int bitsPerPixelForFormat(PixelFormat format) const { return getBitsPerPixelForFormat(format); }

    Size getContentSize() const;
    const Size& getContentSizeInPixels() { return _contentSize; }
    int getPixelsWide() const { return _pixelsWide; }
    int getPixelsHigh() const { return _pixelsHigh; }
    GLuint getName() const { return _name; }
    GLfloat getMaxS() const { return _maxS; }
    void setMaxS(GLfloat maxS) { _maxS = maxS; }
    GLfloat getMaxT() const { return _maxT; }
    void setMaxT(GLfloat maxT) { _maxT = maxT; }
    bool hasPremultipliedAlpha() const { return _hasPremultipliedAlpha; }
    bool hasMipmaps() const { return _hasMipmaps; }
    std::string getPath() const;
    virtual std::string getDescription() const;

    // The members are the rest of the engine's CocosTexture.
protected:
    PixelFormat _pixelFormat;
    int _pixelsWide;
    int _pixelsHigh;
    GLuint _name;
    GLfloat _maxS;
    GLfloat _maxT;
    Size _contentSize;
    bool _hasPremultipliedAlpha;
    bool _hasMipmaps;
    bool _antialiasEnabled;

private:
    friend struct cocos_rs::TextureAccess;
    void* _engineInternals;
};

}  // namespace cocos2d
