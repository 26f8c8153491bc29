// The C++ half, in spellings that both dialects have. An argument picks a way to go wrong.
#include "mixed-test/src/lib.rs.h"

USING_NS_CC;

static std::string mode;

#if COCOS_RS_DIALECT == 2
static void tap(float x, float y) {
    int id = 0;
    CCEGLView::sharedOpenGLView()->handleTouchesBegin(1, &id, &x, &y);
    CCEGLView::sharedOpenGLView()->handleTouchesEnd(1, &id, &x, &y);
}
static CCEGLView* openView() {
    CCEGLView::sharedOpenGLView()->setFrameSize(480, 320);
    return CCEGLView::sharedOpenGLView();
}
static unsigned references(CCNode* node) { return node->retainCount(); }
#else
static void tap(float x, float y) {
    intptr_t id = 0;
    Director::getInstance()->getOpenGLView()->handleTouchesBegin(1, &id, &x, &y);
    Director::getInstance()->getOpenGLView()->handleTouchesEnd(1, &id, &x, &y);
}
static GLView* openView() { return GLViewImpl::createWithRect("mixed", Rect(0, 0, 480, 320)); }
static unsigned references(Node* node) { return node->getReferenceCount(); }
#endif

static void frames(int count) {
    while (count-- > 0) CCDirector::sharedDirector()->mainLoop();
}

static void play(CCScene* scene) {
    CCLayer* board = new_board();
    CCSprite* walker = new_walker(ccc3(255, 0, 0));
    scene->addChild(board);
    board->addChild(walker);
    walker->retain();
    walker->runAction(CCMoveTo::create(0.2f, ccp(100, 50)));
    frames(5);
    const CCRect box = box_of(walker);
    std::printf("steps %u, box %.0f %.0f %.0f\n", steps_of(walker), box.origin.x, box.origin.y, box.size.width);
    tap(105, 270);
    tap(300, 100);
    board->removeFromParent();
    frames(1);
    std::printf("references %u\n", references(walker));
    walker->release();

    Counter* counter = Counter::create();
    scene->addChild(counter);
    drive(*counter);
    frames(8);
    try {
        load("absent.png");
    } catch (const std::exception& error) {
        std::printf("%.24s\n", error.what());
    }
    decorate(scene);
}

class AppDelegate : private CCApplication {
    bool applicationDidFinishLaunching() override {
        CCDirector::sharedDirector()->setOpenGLView(openView());
        CCScene* scene = CCScene::create();
        CCDirector::sharedDirector()->runWithScene(scene);
        frames(1);
        if (mode == "panic") steps_of(CCSprite::create());
        if (mode == "override") hide(Counter::create());
        if (mode == "call") call_failing(*Counter::create());
        play(scene);
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    mode = argc > 1 ? argv[1] : "";
    AppDelegate app;
    return CCApplication::sharedApplication()->run();
}
