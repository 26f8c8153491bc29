#include <algorithm>

#include "common/create.h"
#include "common/view_bridge.h"
#include "platform/desktop/CCGLViewImpl-desktop.h"

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::ViewBridge;

namespace cocos2d {

const std::string GLViewImpl::EVENT_WINDOW_RESIZED = "glview_window_resized";
const std::string GLViewImpl::EVENT_WINDOW_FOCUSED = "glview_window_focused";
const std::string GLViewImpl::EVENT_WINDOW_UNFOCUSED = "glview_window_unfocused";

GLViewImpl::GLViewImpl(bool) { _viewName = "cocos2dx"; }

GLViewImpl* GLViewImpl::create(const std::string& viewName, bool resizable) {
    return createWithRect(viewName, Rect(0, 0, 960, 640), 1.0f, resizable);
}

GLViewImpl* GLViewImpl::createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor, bool resizable) {
    return COCOS_RS_CREATE(GLViewImpl, initWithRect(viewName, rect, frameZoomFactor, resizable));
}

GLViewImpl* GLViewImpl::createWithFullScreen(const std::string& viewName) {
    return COCOS_RS_CREATE(GLViewImpl, initWithFullScreen(viewName));
}

namespace {

CocosPixelBits wantedBits() {
    const GLContextAttrs wanted = GLView::getGLContextAttrs();
    return {wanted.alphaBits, wanted.depthBits, wanted.stencilBits, wanted.multisamplingCount};
}

bool openWindow(GLView* view, const std::string& viewName, Size size, CocosWindowMode mode) {
    view->setViewName(viewName);
    const CocosSize frame = cocos_window_open(abi(size), view->getFrameZoomFactor(), abi(viewName), wantedBits(), mode);
    view->setFrameSize(frame.width, frame.height);
    return true;
}

}  // namespace

bool GLViewImpl::initWithRect(const std::string& viewName, Rect rect, float frameZoomFactor, bool resizable) {
    cocos_view_set_zoom(ViewBridge::layout(this), frameZoomFactor);
    return openWindow(this, viewName, rect.size, resizable ? CocosWindowMode_Resizable : CocosWindowMode_FixedSize);
}

bool GLViewImpl::initWithFullScreen(const std::string& viewName) {
    _frameZoomFactor = 1.0f;
    return openWindow(this, viewName, Size::ZERO, CocosWindowMode_FullScreen);
}

#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
HWND GLViewImpl::getWin32Window() { return reinterpret_cast<HWND>(cocos_window_native_handle(wantedBits(), 0)); }
#endif

// The director hands its reference over with this call.
void GLViewImpl::end() {
    cocos_window_close();
    release();
}

bool GLViewImpl::isOpenGLReady() { return cocos_window_is_open(); }
void GLViewImpl::swapBuffers() { cocos_window_present(); }
void GLViewImpl::setIMEKeyboardState(bool open) { cocos_window_allow_input_method(open); }
bool GLViewImpl::windowShouldClose() { return cocos_window_should_close(); }
void GLViewImpl::pollEvents() { cocos_window_poll_events(); }

void GLViewImpl::setViewName(const std::string& viewName) {
    GLView::setViewName(viewName);
    cocos_window_set_title(abi(viewName));
}

void GLViewImpl::setFrameSize(float width, float height) {
    GLView::setFrameSize(width, height);
    updateFrameSize();
}

void GLViewImpl::setFrameZoomFactor(float zoomFactor) {
    cocos_view_set_zoom(ViewBridge::layout(this), zoomFactor);
    updateFrameSize();
    Director::getInstance()->setViewport();
}

void GLViewImpl::updateFrameSize() { cocos_window_fit(abi(_screenSize), _frameZoomFactor); }

bool GLViewImpl::isFullscreen() const { return cocos_window_is_fullscreen(); }
void GLViewImpl::setFullscreen(int monitorIndex) { cocos_window_set_fullscreen(monitorIndex); }
int GLViewImpl::getMonitorCount() const { return static_cast<int>(cocos_window_monitor_count()); }
Size GLViewImpl::getMonitorSize() const { return facade(cocos_window_monitor_size()); }

void GLViewImpl::setWindowed(int width, int height) {
    cocos_window_set_windowed(abi(Size(width, height)), _frameZoomFactor);
    setFrameSize(width, height);
}

void GLViewImpl::setCursor(const std::string& filename, Vec2 hotspot) {
    cocos_window_set_cursor(abi(filename), abi(hotspot));
}

void GLViewImpl::setDefaultCursor() { cocos_window_set_default_cursor(); }
void GLViewImpl::setCursorVisible(bool visible) { cocos_window_set_cursor_visible(visible); }
void GLViewImpl::setIcon(const std::string& filename) const { setIcon(std::vector<std::string>{filename}); }
void GLViewImpl::setDefaultIcon() const { cocos_window_set_default_icon(); }

void GLViewImpl::setIcon(const std::vector<std::string>& filenames) const {
    std::vector<CocosStr> names(filenames.size());
    std::transform(filenames.begin(), filenames.end(), names.begin(),
                   [](const std::string& name) { return abi(name); });
    cocos_window_set_icon(names.data(), names.size());
}

}  // namespace cocos2d
