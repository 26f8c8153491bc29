#pragma once

#include "platform/CCCommon.h"
#include "platform/CCGLView.h"

namespace cocos2d {

// The view with a desktop window. A process has one window, which a later view takes over.
class GLViewImpl : public GLView {
public:
    static const std::string EVENT_WINDOW_RESIZED;
    static const std::string EVENT_WINDOW_FOCUSED;
    static const std::string EVENT_WINDOW_UNFOCUSED;

    // With no display or no usable OpenGL, these end the process with a message.
    static GLViewImpl* create(const std::string& viewName, bool resizable = false);
    static GLViewImpl* createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor = 1.0f,
                                      bool resizable = false);
    static GLViewImpl* createWithFullScreen(const std::string& viewName);

    explicit GLViewImpl(bool initWindowSystem = true);
    bool initWithRect(const std::string& viewName, Rect rect, float frameZoomFactor, bool resizable = false);
    bool initWithFullScreen(const std::string& viewName);

    void end() override;
    bool isOpenGLReady() override;
    void swapBuffers() override;
    void setIMEKeyboardState(bool open) override;
    bool windowShouldClose() override;
    void pollEvents() override;

    void setViewName(const std::string& viewName) override;
    void setFrameSize(float width, float height) override;
    void setFrameZoomFactor(float zoomFactor) override;

    bool isFullscreen() const;
    void setFullscreen(int monitorIndex = 0);
    void setWindowed(int width, int height);
    int getMonitorCount() const;
    Size getMonitorSize() const;

    void setCursor(const std::string& filename, Vec2 hotspot = Vec2::ANCHOR_TOP_LEFT) override;
    void setDefaultCursor() override;
    void setCursorVisible(bool visible) override;
    void setIcon(const std::string& filename) const override;
    void setIcon(const std::vector<std::string>& filenames) const override;
    void setDefaultIcon() const override;

#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
    HWND getWin32Window() override;
#endif

    // As in the original, only macOS has a Retina mode.
    void enableRetina(bool) {}
    bool isRetinaEnabled() const { return false; }

protected:
    void updateFrameSize();
};

}  // namespace cocos2d
