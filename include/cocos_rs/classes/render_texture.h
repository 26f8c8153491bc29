// The node that shows what has been drawn into its texture.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

#include <functional>

namespace cocos2d {

#if COCOS_RS_DIALECT == 2
typedef enum eImageFormat { kCCImageFormatJPEG, kCCImageFormatPNG } tCCImageFormat;
#endif

class COCOS_RS_NAMED(RenderTexture) : public COCOS_RS_NAMED(Node) {
public:
#if COCOS_RS_DIALECT == 2
    using Format = CCTexture2DPixelFormat;
#else
    using Format = Texture2D::PixelFormat;
#endif

    static COCOS_RS_NAMED(RenderTexture) * create(int width, int height);
    static COCOS_RS_NAMED(RenderTexture) * create(int width, int height, Format format, GLuint depthStencilFormat = 0);

    COCOS_RS_NAMED(RenderTexture)();
    ~COCOS_RS_NAMED(RenderTexture)() override;
    bool initWithWidthAndHeight(int width, int height, Format format, GLuint depthStencilFormat = 0);

    // What is visited between `begin` and `end` goes into the texture, whose bottom left is then the origin.
    virtual void begin();
    virtual void end();
    virtual void beginWithClear(float r, float g, float b, float a) {
        beginWithClear(r, g, b, a, 0, 0, GL_COLOR_BUFFER_BIT);
    }
    virtual void beginWithClear(float r, float g, float b, float a, float depth) {
        beginWithClear(r, g, b, a, depth, 0, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    virtual void beginWithClear(float r, float g, float b, float a, float depth, int stencil) {
        beginWithClear(r, g, b, a, depth, stencil, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
    void clear(float r, float g, float b, float a) { beginWithClear(r, g, b, a), end(); }
    virtual void clearDepth(float depth);
    virtual void clearStencil(int stencil);

    // The caller releases it.
    COCOS_RS_NAMED(Image) * newCCImage(bool topRowFirst = true);
#if COCOS_RS_DIALECT == 2
    void endToLua() { end(); }
    bool saveToFile(const char* path);
    // In the writable folder. The name's extension decides the format.
    bool saveToFile(const char* name, tCCImageFormat format);
#else
    using SaveCallback = std::function<void(RenderTexture*, const std::string&)>;

    Image* newImage(bool topRowFirst = true) { return newCCImage(topRowFirst); }
    // In the writable folder, when the renderer next runs. The name's extension decides the format.
    bool saveToFile(const std::string& name, bool withAlpha = true, SaveCallback saved = nullptr);
    bool saveToFile(const std::string& name, Image::Format, bool withAlpha = true, SaveCallback saved = nullptr) {
        return saveToFile(name, withAlpha, std::move(saved));
    }
    void setKeepMatrix(bool keep) { _keepMatrix = keep; }
    void setVirtualViewport(const Vec2& corner, const Rect& fullRect, const Rect& fullViewport);
#endif

    COCOS_RS_NAMED(Sprite) * getSprite() const { return COCOS_RS_MEMBER(_sprite, m_pSprite); }
    void setSprite(COCOS_RS_NAMED(Sprite) * sprite);
    // Whether its children are drawn into the texture in every frame, after the clearing that these describe.
    bool isAutoDraw() const { return COCOS_RS_MEMBER(_autoDraw, m_bAutoDraw); }
    void setAutoDraw(bool autoDraw) { COCOS_RS_MEMBER(_autoDraw, m_bAutoDraw) = autoDraw; }
    COCOS_RS_ACCESSORS(unsigned, ClearFlags, COCOS_RS_MEMBER(_clearFlags, m_uClearFlags))
    COCOS_RS_ACCESSORS(const cocos_rs::Color4F&, ClearColor, COCOS_RS_MEMBER(_clearColor, m_sClearColor))
    COCOS_RS_ACCESSORS(float, ClearDepth, COCOS_RS_MEMBER(_clearDepth, m_fClearDepth))
    COCOS_RS_ACCESSORS(int, ClearStencil, COCOS_RS_MEMBER(_clearStencil, m_nClearStencil))
    COCOS_RS_ENGINE_DRAWS

protected:
    void beginWithClear(float r, float g, float b, float a, float depth, int stencil, GLbitfield flags);

    void* _engineInternals;
    COCOS_RS_NAMED(Sprite) * COCOS_RS_MEMBER(_sprite, m_pSprite);
    GLbitfield COCOS_RS_MEMBER(_clearFlags, m_uClearFlags);
    cocos_rs::Color4F COCOS_RS_MEMBER(_clearColor, m_sClearColor);
    float COCOS_RS_MEMBER(_clearDepth, m_fClearDepth);
    int COCOS_RS_MEMBER(_clearStencil, m_nClearStencil);
    bool COCOS_RS_MEMBER(_autoDraw, m_bAutoDraw);
    bool _keepMatrix;
    // The engine writes its whole block, so no subclass may use the padding.
    char _enginePadding[2];
#if COCOS_RS_DIALECT == 3
    SaveCallback _saveFileCallback;
#endif
};

}  // namespace cocos2d
