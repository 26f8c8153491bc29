#pragma once

#include "cocoa/CCGeometry.h"

#define CC_MAX_TOUCHES 5

enum ResolutionPolicy {
    kResolutionExactFit,
    kResolutionNoBorder,
    kResolutionShowAll,
    kResolutionFixedHeight,
    kResolutionFixedWidth,
    kResolutionUnKnown
};

namespace cocos_rs {
struct ViewBridge;
}

namespace cocos2d {

class EGLTouchDelegate;

// Fits the game's design resolution into a frame, and turns positions in that frame into touches.
class CCEGLViewProtocol {
public:
    CCEGLViewProtocol();
    virtual ~CCEGLViewProtocol();
    CCEGLViewProtocol(const CCEGLViewProtocol&) = delete;
    CCEGLViewProtocol& operator=(const CCEGLViewProtocol&) = delete;

    virtual void end() = 0;
    virtual bool isOpenGLReady() = 0;
    virtual void swapBuffers() = 0;
    virtual void setIMEKeyboardState(bool open) = 0;

    virtual const CCSize& getFrameSize() const { return m_obScreenSize; }
    virtual void setFrameSize(float width, float height);
    virtual const CCSize& getDesignResolutionSize() const { return m_obDesignResolutionSize; }
    virtual void setDesignResolutionSize(float width, float height, ResolutionPolicy policy);
    const CCRect& getViewPortRect() const { return m_obViewPortRect; }
    float getScaleX() const { return m_fScaleX; }
    float getScaleY() const { return m_fScaleY; }

    virtual CCSize getVisibleSize() const;
    virtual CCPoint getVisibleOrigin() const;

    virtual void setViewPortInPoints(float x, float y, float width, float height);
    virtual void setScissorInPoints(float x, float y, float width, float height);
    virtual bool isScissorEnabled();
    virtual CCRect getScissorRect();

    virtual void setViewName(const char* viewName);
    const char* getViewName() { return m_szViewName; }

    // Positions are in frame pixels from the top left.
    virtual void handleTouchesBegin(int count, int ids[], float xs[], float ys[]);
    virtual void handleTouchesMove(int count, int ids[], float xs[], float ys[]);
    virtual void handleTouchesEnd(int count, int ids[], float xs[], float ys[]);
    virtual void handleTouchesCancel(int count, int ids[], float xs[], float ys[]);
    virtual void setTouchDelegate(EGLTouchDelegate* delegate) { m_pDelegate = delegate; }

protected:
    // The engine's CocosViewLayout, field for field.
    CCSize m_obScreenSize;
    CCSize m_obDesignResolutionSize;
    CCRect m_obViewPortRect;
    float m_fScaleX;
    float m_fScaleY;
    ResolutionPolicy m_eResolutionPolicy;
    float m_fFrameZoomFactor;

    EGLTouchDelegate* m_pDelegate;
    char m_szViewName[256];

private:
    friend struct cocos_rs::ViewBridge;
};

}  // namespace cocos2d
