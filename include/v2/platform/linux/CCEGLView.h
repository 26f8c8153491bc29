#pragma once

#include "platform/CCCommon.h"
#include "platform/CCEGLViewProtocol.h"

namespace cocos2d {

// The view with a desktop window. It has the methods of the original's Windows view too.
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

protected:
    static CCEGLView* s_pEglView;
};

}  // namespace cocos2d
