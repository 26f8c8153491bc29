#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/CCRef.h"
#include "math/CCGeometry.h"
#include "platform/CCStdC.h"

#define CC_ICON_SET_SUPPORT true

enum class ResolutionPolicy { EXACT_FIT, NO_BORDER, SHOW_ALL, FIXED_HEIGHT, FIXED_WIDTH, UNKNOWN };

struct GLContextAttrs {
    int redBits;
    int greenBits;
    int blueBits;
    int alphaBits;
    int depthBits;
    int stencilBits;
    int multisamplingCount;
};

namespace cocos_rs {
struct ViewBridge;
}

namespace cocos2d {

class Renderer;
class Scene;
class Touch;

// Fits the game's design resolution into a frame, and turns positions in that frame into touches.
class GLView : public Ref {
public:
    GLView();
    ~GLView() override;
    GLView(const GLView&) = delete;
    GLView& operator=(const GLView&) = delete;

    // The spellings of 3.0 to 3.2. Each makes a GLViewImpl.
    static GLView* create(const std::string& viewName);
    static GLView* createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor = 1.0f);
    static GLView* createWithFullScreen(const std::string& viewName);

    static void setGLContextAttrs(const GLContextAttrs& attributes) { _glContextAttrs = attributes; }
    static GLContextAttrs getGLContextAttrs() { return _glContextAttrs; }
    static GLContextAttrs _glContextAttrs;

    virtual void end() = 0;
    virtual bool isOpenGLReady() = 0;
    virtual void swapBuffers() = 0;
    virtual void setIMEKeyboardState(bool open) = 0;

    // What only a view with a desktop window can do.
    virtual bool windowShouldClose() { return false; }
    virtual void pollEvents() {}
    virtual void pollInputEvents() { pollEvents(); }
    virtual void setFrameZoomFactor(float) {}
    virtual void setCursor(const std::string&, Vec2 = Vec2::ANCHOR_TOP_LEFT) {}
    virtual void setDefaultCursor() {}
    virtual void setCursorVisible(bool) {}
    virtual void setIcon(const std::string&) const {}
    virtual void setIcon(const std::vector<std::string>&) const {}
    virtual void setDefaultIcon() const {}

#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
    virtual HWND getWin32Window() = 0;
#endif

    virtual float getFrameZoomFactor() const { return _frameZoomFactor; }
    virtual int getRetinaFactor() const { return 1; }
    virtual bool setContentScaleFactor(float) { return false; }
    virtual float getContentScaleFactor() const { return 1.0f; }
    virtual bool isRetinaDisplay() const { return false; }

    virtual Size getFrameSize() const { return _screenSize; }
    virtual void setFrameSize(float width, float height);
    virtual const Size& getDesignResolutionSize() const { return _designResolutionSize; }
    virtual void setDesignResolutionSize(float width, float height, ResolutionPolicy policy);
    ResolutionPolicy getResolutionPolicy() const { return _resolutionPolicy; }
    const Rect& getViewPortRect() const { return _viewPortRect; }
    float getScaleX() const { return _scaleX; }
    float getScaleY() const { return _scaleY; }

    virtual Size getVisibleSize() const;
    virtual Vec2 getVisibleOrigin() const;
    virtual Rect getVisibleRect() const;
    virtual Rect getSafeAreaRect() const { return getVisibleRect(); }

    virtual void setViewPortInPoints(float x, float y, float width, float height);
    virtual void setScissorInPoints(float x, float y, float width, float height);
    virtual bool isScissorEnabled();
    virtual Rect getScissorRect() const;

    virtual void setViewName(const std::string& viewName) { _viewName = viewName; }
    const std::string& getViewName() const { return _viewName; }

    // Positions are in frame pixels from the top left.
    virtual void handleTouchesBegin(int count, intptr_t ids[], float xs[], float ys[]);
    virtual void handleTouchesMove(int count, intptr_t ids[], float xs[], float ys[]);
    virtual void handleTouchesMove(int count, intptr_t ids[], float xs[], float ys[], float forces[],
                                   float maxForces[]);
    virtual void handleTouchesEnd(int count, intptr_t ids[], float xs[], float ys[]);
    virtual void handleTouchesCancel(int count, intptr_t ids[], float xs[], float ys[]);
    std::vector<Touch*> getAllTouches() const;

    void renderScene(Scene* scene, Renderer* renderer);

protected:
    void updateDesignResolutionSize();

    // The engine's CocosViewLayout, field for field.
    Size _screenSize;
    Size _designResolutionSize;
    Rect _viewPortRect;
    float _scaleX;
    float _scaleY;
    ResolutionPolicy _resolutionPolicy;
    float _frameZoomFactor;

    std::string _viewName;

private:
    friend struct cocos_rs::ViewBridge;
};

typedef GLView CCEGLView;
const ResolutionPolicy kResolutionExactFit = ResolutionPolicy::EXACT_FIT;
const ResolutionPolicy kResolutionNoBorder = ResolutionPolicy::NO_BORDER;
const ResolutionPolicy kResolutionShowAll = ResolutionPolicy::SHOW_ALL;
const ResolutionPolicy kResolutionFixedHeight = ResolutionPolicy::FIXED_HEIGHT;
const ResolutionPolicy kResolutionFixedWidth = ResolutionPolicy::FIXED_WIDTH;
const ResolutionPolicy kResolutionUnKnown = ResolutionPolicy::UNKNOWN;

}  // namespace cocos2d
