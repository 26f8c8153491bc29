// The order in which an ending director lets go of its scenes and its notification node.
#include "case3.h"

struct Loud : Scene {
    void onExitTransitionDidStart() override { say("begins to exit"); }
    void onExit() override {
        say("exits");
        Scene::onExit();
    }
    void cleanup() override {
        say("cleans up");
        Scene::cleanup();
    }
    ~Loud() override { say("is destroyed"); }
    void say(const char* what) { trace("%s %s", getName().c_str(), what); }

    static Loud* named(const char* name) {
        auto scene = new Loud;
        scene->setName(name);
        scene->autorelease();
        return scene;
    }
};

void run_case() {
    auto director = Director::getInstance();
    director->runWithScene(Loud::named("bottom"));
    frame();
    director->pushScene(Loud::named("top"));
    director->setNotificationNode(Loud::named("overlay"));
    frame();
    director->getEventDispatcher()->addCustomEventListener(Director::EVENT_RESET, [](EventCustom*) { trace("reset"); });
    director->getScheduler()->schedule([](float) { trace("a stale timer"); }, director, 0, false, "stale");
    director->end();
    trace("asked to end");
    frame();
}
