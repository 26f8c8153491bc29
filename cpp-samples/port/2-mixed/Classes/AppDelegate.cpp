#include "AppDelegate.h"

#include "Field.h"
#include "GameScene.h"

USING_NS_CC;

bool AppDelegate::applicationDidFinishLaunching() {
    auto view = GLViewImpl::createWithRect("Breakout", Rect(0, 0, field::width, field::height));
    auto director = Director::getInstance();
    director->setOpenGLView(view);
    view->setDesignResolutionSize(field::width, field::height, ResolutionPolicy::SHOW_ALL);
    director->runWithScene(GameScene::create());
    return true;
}
