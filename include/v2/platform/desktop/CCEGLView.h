#pragma once

#include "CCStdC.h"
#include "platform/CCCommon.h"
#include "platform/CCEGLViewProtocol.h"

namespace cocos2d {

#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
typedef LRESULT (*CUSTOM_WND_PROC)(UINT message, WPARAM wParam, LPARAM lParam, BOOL* processed);
#endif

// The view with a desktop window.
class CCEGLView : public CCEGLViewProtocol {
public:
    CCEGLView();
    ~CCEGLView() override;

    static CCEGLView* sharedOpenGLView();

    // The first call opens the window. With no display or no usable OpenGL, it ends the process with a message.
    void setFrameSize(float width, float height) override;
    void setFrameZoomFactor(float zoomFactor);
    float getFrameZoomFactor() { return m_fFrameZoomFactor; }
    void setViewName(const char* viewName) override;

    // Resizes the window and leaves the frame as it is.
    virtual void resize(int width, int height);
    virtual void centerWindow();

    // Ends the process.
    void end() override;
    bool isOpenGLReady() override;
    void swapBuffers() override;
    void setIMEKeyboardState(bool open) override;

#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
    typedef void (*LPFN_ACCELEROMETER_KEYHOOK)(UINT message, WPARAM wParam, LPARAM lParam);

    // The host's window if there is one, or else the game's.
    HWND getHWnd();
    // Draws in a host's window, which is then sized to fit each frame size.
    void setHWnd(HWND host);
    virtual void setEditorFrameSize(float width, float height, HWND host);
    // Opens the frame at the size of the window, unless it is open.
    bool initGL();

    // It gets every message of the game's window. A host calls it with those of its own, to pass the input on.
    virtual LRESULT WindowProc(UINT message, WPARAM wParam, LPARAM lParam);
    void setWndProc(CUSTOM_WND_PROC procedure) { m_wndproc = procedure; }
    void setAccelerometerKeyHook(LPFN_ACCELEROMETER_KEYHOOK hook) { m_lpfnAccelerometerKeyHook = hook; }
    void setMenuResource(LPCWSTR menu);

protected:
    HWND m_hWnd = nullptr;
    CUSTOM_WND_PROC m_wndproc = nullptr;
    LPFN_ACCELEROMETER_KEYHOOK m_lpfnAccelerometerKeyHook = nullptr;
#endif

protected:
    static CCEGLView* s_pEglView;
};

}  // namespace cocos2d
