#include "appdelegate.h"
#include "scenes\pond.h"

USING_NS_CC;

bool AppDelegate::applicationDidFinishLaunching() {
    CCDirector::sharedDirector()->setOpenGLView(CCEGLView::sharedOpenGLView());
    CCScene* scene = CCScene::create();
    scene->addChild(Pond::create());
    CCDirector::sharedDirector()->runWithScene(scene);
    return true;
}
