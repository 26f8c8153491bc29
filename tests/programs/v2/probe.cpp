// Prints what reaches a game, a line at a time. Its 400 x 200 window, a frame at half zoom, shows a square design
// between two bars: the lower half is red, and the upper half is as blue as ten times the number of the frame.
//
// The argument picks how it runs: `host` calls mainLoop for ever, and `exit`, `end` and `stop` do that on the third
// frame.
#include <cstdio>

#include "cocos2d.h"

USING_NS_CC;

static std::string mode;

class Probe : public CCLayer, public CCIMEDelegate {
public:
    CREATE_FUNC(Probe);
    ~Probe() override { std::puts("destroyed"); }

    void onEnter() override {
        CCLayer::onEnter();
        addChild(CCLayerColor::create(ccc4(255, 0, 0, 255), 100, 50));
        m_sky = CCLayerColor::create(ccc4(0, 0, 10, 255), 100, 50);
        m_sky->setPositionY(50);
        addChild(m_sky);
        setTouchMode(kCCTouchesOneByOne);
        setTouchEnabled(true);
        setKeypadEnabled(true);
        attachWithIME();
        scheduleUpdate();
    }

    void update(float dt) override {
        std::printf("dt %.4f\n", dt);
        m_sky->setColor(ccc3(0, 0, 10 * (m_frames + 1)));
        if (mode == "exit" && m_frames == 3) std::exit(0);
        if (mode == "end" && m_frames == 2) CCDirector::sharedDirector()->end();
        if (mode == "stop" && m_frames == 2) CCDirector::sharedDirector()->stopAnimation();
    }

    void draw() override { std::printf("frame %d\n", ++m_frames); }

private:
    static bool show(const char* what, CCTouch* touch) {
        std::printf("%s %.0f %.0f\n", what, touch->getLocation().x, touch->getLocation().y);
        return true;
    }

    bool ccTouchBegan(CCTouch* touch, CCEvent*) override { return show("began", touch); }
    void ccTouchMoved(CCTouch* touch, CCEvent*) override { show("moved", touch); }
    void ccTouchEnded(CCTouch* touch, CCEvent*) override { show("ended", touch); }
    void keyBackClicked() override { std::puts("back"); }
    void keyMenuClicked() override { std::puts("menu"); }
    bool canAttachWithIME() override { return true; }
    void insertText(const char* text, int) override { std::printf("text %s\n", text); }
    void deleteBackward() override { std::puts("backspace"); }

    CCLayerColor* m_sky = nullptr;
    int m_frames = 0;
};

class AppDelegate : private CCApplication {
    bool applicationDidFinishLaunching() override {
        CCDirector* director = CCDirector::sharedDirector();
        director->setOpenGLView(CCEGLView::sharedOpenGLView());
        director->getOpenGLView()->setDesignResolutionSize(100, 100, kResolutionShowAll);
        CCScene* scene = CCScene::create();
        scene->addChild(Probe::create());
        director->runWithScene(scene);
        return true;
    }

    void applicationDidEnterBackground() override {
        std::puts("background");
        CCDirector::sharedDirector()->stopAnimation();
    }

    void applicationWillEnterForeground() override {
        std::puts("foreground");
        CCDirector::sharedDirector()->startAnimation();
    }
};

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    mode = argc > 1 ? argv[1] : "";
    AppDelegate delegate;
    CCEGLView* view = CCEGLView::sharedOpenGLView();
    view->setViewName("cocos-rs probe");
    view->setFrameSize(800, 400);
    view->setFrameZoomFactor(0.5f);
    view->centerWindow();
    CCApplication* app = CCApplication::sharedApplication();
    if (mode == "host") {
        app->applicationDidFinishLaunching();
        for (;;) CCDirector::sharedDirector()->mainLoop();
    }
    app->run();
    return 0;
}
