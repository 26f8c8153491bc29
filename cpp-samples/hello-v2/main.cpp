#include "Classes/AppDelegate.h"

USING_NS_CC;

int main() {
    AppDelegate app;
    CCEGLView* view = CCEGLView::sharedOpenGLView();
    view->setViewName("Hello World");
    view->setFrameSize(480, 320);
    return CCApplication::sharedApplication()->run();
}
