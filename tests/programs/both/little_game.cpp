// A game that depends on all that a recording holds: its bars are as high as chance, the clocks and a save make them,
// and a square drifts from where it was last touched. FAULT names a bug for it to have on its fifth frame.
#include <sys/time.h>

#include <chrono>
#include <random>

#include "cocos2d.h"

USING_NS_CC;

struct Listener {
    virtual ~Listener() {}
    long padding[3];
};

// Its `CCObject` is not at the start of its memory.
struct Enemy : Listener, CCNode {
    CREATE_FUNC(Enemy);
};

class Game : public CCLayer {
public:
    CREATE_FUNC(Game);

    bool init() {
        CCLayer::init();
        const int plays = CCUserDefault::sharedUserDefault()->getIntegerForKey("plays") + 1;
        CCUserDefault::sharedUserDefault()->setIntegerForKey("plays", plays);
        std::printf("play %d\n", plays);
        timeval now;
        gettimeofday(&now, NULL);
        srand(time(NULL) + now.tv_usec);
        const long ticks = std::chrono::system_clock::now().time_since_epoch().count() / 1000;
        for (long number : {long(rand()), long(std::random_device()()), ticks, long(clock()), plays * 10L}) {
            add(ccc4(0, 255, 0, 255), 10, 1 + number % 97)->setPositionX(getChildrenCount() * 20);
        }
        square = add(ccc4(255, 0, 0, 255), 20, 20);
        square->setTag(7);
        setTouchEnabled(true);
        scheduleUpdate();
        return true;
    }

    void update(float dt) {
        square->setPositionX(square->getPositionX() + dt * 10);
        std::printf("frame %d\n", ++frames);
        if (frames == 4) spawn();
        if (frames == 5) misbehave(getenv("FAULT") ? getenv("FAULT") : "");
    }

    void touched(CCTouch* touch) {
        square->setPosition(touch->getLocation());
        std::printf("touched %.0f %.0f in frame %d\n", touch->getLocation().x, touch->getLocation().y, frames);
    }

#if COCOS_RS_DIALECT == 2
    void ccTouchesBegan(CCSet* touches, CCEvent*) { touched((CCTouch*)touches->anyObject()); }
#else
    void onTouchesBegan(const std::vector<Touch*>& touches, Event*) { touched(touches[0]); }
#endif

private:
    CCNode* add(ccColor4B color, float width, float height) {
        CCNode* node = CCLayerColor::create(color, width, height);
        addChild(node);
        return node;
    }

    void spawn() { forgotten = Enemy::create(); }

    void misbehave(const std::string& fault) {
        if (fault == "virtual-call") forgotten->setPosition(1, 2);
        if (fault == "plain-call") forgotten->stopAllActions();
        if (fault == "argument") addChild(forgotten);
        if (fault == "release-pooled") Enemy::create()->release();
        if (fault == "release-child") square->release();
        if (fault == "release-twice" || fault == "delete") {
            Enemy* enemy = new Enemy;
            enemy->retain();
            enemy->release();
            fault == "delete" ? delete enemy : enemy->release();
            enemy->release();
        }
        for (int count = 0; fault == "leak" && count < 3; ++count) Enemy::create()->retain();
        if (fault == "slip") square->setPositionY(square->getPositionY() + 1);
    }

    CCNode* square;
    Enemy* forgotten;
    int frames = 0;
};

class AppDelegate : public CCApplication {
    bool applicationDidFinishLaunching() {
#if COCOS_RS_DIALECT == 2
        CCEGLView* view = CCEGLView::sharedOpenGLView();
        view->setFrameSize(640, 400);
#else
        GLView* view = GLViewImpl::createWithRect("probe", Rect(0, 0, 640, 400));
#endif
        CCDirector::sharedDirector()->setOpenGLView(view);
        CCScene* scene = CCScene::create();
        scene->addChild(Game::create());
        CCDirector::sharedDirector()->runWithScene(scene);
        return true;
    }
    void applicationDidEnterBackground() {}
    void applicationWillEnterForeground() {}
};

int main() {
    std::setvbuf(stdout, NULL, _IOLBF, 0);
    AppDelegate app;
    return app.run();
}
