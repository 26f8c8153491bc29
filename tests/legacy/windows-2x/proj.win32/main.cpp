#include "AppDelegate.h"
#include <windows.h>

int APIENTRY _tWinMain(HINSTANCE, HINSTANCE, LPTSTR, int) {
    AppDelegate app;
    cocos2d::CCEGLView::sharedOpenGLView()->setFrameSize(300, 500);
    return cocos2d::CCApplication::sharedApplication()->run();
}
