// The window that the command has decided on, and the start of a game that has no `main` for Linux.
#pragma once

namespace cocos_rs {
namespace legacy {

extern const float windowWidth, windowHeight, windowZoom;

#if COCOS_RS_API < 300
inline int run(const char* name, bool) {
    cocos2d::CCEGLView* view = cocos2d::CCEGLView::sharedOpenGLView();
    view->setViewName(name);
    view->setFrameSize(windowWidth, windowHeight);
    if (windowZoom < 1) view->setFrameZoomFactor(windowZoom);
    return cocos2d::CCApplication::sharedApplication()->run();
}
#else
// It stands for each way to create a view, and ignores the size that the game asks for.
template <class... Ignored>
cocos2d::GLViewImpl* openWindow(const std::string& name, Ignored...) {
    return cocos2d::GLViewImpl::createWithRect(name, cocos2d::Rect(0, 0, windowWidth, windowHeight), windowZoom);
}

// Before 3.0 was final, it was `main` that opened the window.
inline int run(const char* name, bool opensWindow) {
    if (opensWindow) cocos2d::Director::getInstance()->setOpenGLView(openWindow(name));
    return cocos2d::Application::getInstance()->run();
}
#endif

}  // namespace legacy
}  // namespace cocos_rs
