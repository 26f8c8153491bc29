#include "AppDelegate.h"

#include "HelloWorldScene.h"

USING_NS_CC;

bool AppDelegate::applicationDidFinishLaunching() {
    CCDirector* director = CCDirector::sharedDirector();
    director->setOpenGLView(CCEGLView::sharedOpenGLView());
    director->setDisplayStats(true);
    director->setAnimationInterval(1.0 / 60);

    CCLayer* hello = HelloWorld::create();
    if (!hello) return false;
    CCScene* scene = CCScene::create();
    scene->addChild(hello);
    director->runWithScene(scene);
    return true;
}
