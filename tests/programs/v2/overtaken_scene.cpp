// Two taps on Restart in one frame. The trace states the right values: 2.2.6 keeps the first level alive, as an orphan.
#include "case2.h"

struct Level : CCLayer {
    static CCScene* scene(const char* name) {
        CCScene* scene = CCScene::create();
        Level* level = new Level;
        level->name = name;
        level->scheduleUpdate();
        CCNotificationCenter::sharedNotificationCenter()->addObserver(level, callfuncO_selector(Level::onCoin), "coin", nullptr);
        scene->addChild(level);
        level->release();
        return scene;
    }
    void onCoin(CCObject*) { trace("%s: a coin, with a parent %d, after %d updates", name, getParent() != nullptr, updates); }
    void update(float) override { ++updates; }

    const char* name;
    int updates = 0;
};

static void replaceWith(std::initializer_list<CCScene*> scenes) {
    for (CCScene* scene : scenes) CCDirector::sharedDirector()->replaceScene(scene);
    frames(3);
    CCNotificationCenter::sharedNotificationCenter()->postNotification("coin");
}

void run_case() {
    fresh_scene();
    CCScene* kept = Level::scene("kept");
    kept->retain();
    replaceWith({kept, Level::scene("first"), Level::scene("second")});
    replaceWith({kept});
    kept->release();
}
