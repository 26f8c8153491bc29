#include "AppDelegate.h"

#include "HelloWorldScene.h"

USING_NS_CC;

bool AppDelegate::applicationDidFinishLaunching() {
    auto view = GLViewImpl::createWithRect("Hello World", Rect(0, 0, 480, 320));
    auto director = Director::getInstance();
    director->setOpenGLView(view);
    view->setDesignResolutionSize(480, 320, ResolutionPolicy::NO_BORDER);
    director->setDisplayStats(true);
    director->setAnimationInterval(1.0f / 60);
    director->runWithScene(HelloWorld::create());
    return true;
}
