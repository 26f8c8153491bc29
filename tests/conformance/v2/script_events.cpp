// What a script engine hears, and in which order.
#include "case2.h"

namespace {

struct Recorder : CCScriptEngineProtocol {
    ~Recorder() override { trace("engine deleted"); }

    ccScriptType getScriptType() override { return kScriptTypeLua; }
    void removeScriptObjectByCCObject(CCObject* object) override { trace("remove object %d", object->m_nLuaID); }
    void removeScriptHandler(int handler) override { trace("remove handler %d", handler); }
    int reallocateScriptHandler(int handler) override { return handler + 100; }
    int executeString(const char*) override { return 0; }
    int executeScriptFile(const char*) override { return 0; }
    int executeGlobalFunction(const char*) override { return 0; }
    int executeEvent(int, const char*, CCObject*, const char*) override { return 0; }
    bool handleAssert(const char*) override { return false; }
    bool parseConfig(ConfigType, const std::string&) override { return false; }

    int executeNodeEvent(CCNode* node, int action) override {
        return trace("node %d event %d running %d", node->getScriptHandler(), action, node->isRunning()), 0;
    }
    int executeMenuItemEvent(CCMenuItem* item) override { return trace("menu %d", item->getScriptTapHandler()), 0; }
    int executeNotificationEvent(CCNotificationCenter* center, const char* name) override {
        return trace("notification %s for %d", name, center->getObserverHandlerByName(name)), 0;
    }
    int executeCallFuncActionEvent(CCCallFunc* action, CCObject* target) override {
        return trace("call %d with target %d", action->getScriptHandler(), target != NULL), 0;
    }
    int executeSchedule(int handler, float dt, CCNode* node) override {
        return trace("handler %d dt %.2f node %d", handler, dt, node != NULL), 0;
    }
    int executeLayerTouchesEvent(CCLayer*, int phase, CCSet* touches) override {
        return trace("%d touches %d", touches->count(), phase), 0;
    }
    int executeLayerTouchEvent(CCLayer* layer, int phase, CCTouch*) override {
        return trace("touch %d for %d", phase, layer->getScriptTouchHandlerEntry()->getHandler()), claims;
    }
    int executeLayerKeypadEvent(CCLayer* layer, int key) override {
        return trace("key %d for %d", key, layer->getScriptKeypadHandlerEntry()->getHandler()), 0;
    }
    int executeAccelerometerEvent(CCLayer*, CCAcceleration* value) override { return trace("x %.1f", value->x), 0; }

    int claims = 0;
};

void checkTimers() {
    CCScheduler* scheduler = CCDirector::sharedDirector()->getScheduler();
    unsigned ids[] = {scheduler->scheduleScriptFunc(1, 0, false), scheduler->scheduleScriptFunc(2, 0.5f, false),
                      scheduler->scheduleScriptFunc(3, 0, true)};
    for (float dt : {0.25f, 0.25f, 1.25f, 0.25f, 0.25f}) frame(dt);
    for (unsigned id : ids) scheduler->unscheduleScriptEntry(id);
    trace("unscheduled");
    frame();
}

void checkInput(Recorder* lua, CCLayer* layer) {
    layer->registerScriptTouchHandler(20, true);
    layer->setTouchEnabled(true);
    frame();
    tap(10, 10);
    layer->setTouchEnabled(false);
    layer->registerScriptTouchHandler(21, false, -1, true);
    layer->setTouchEnabled(true);
    for (int claims : {0, 1}) {
        lua->claims = claims;
        touch_down(10, 10), touch_move(20, 20), touch_up(20, 20);
    }
    CCKeypadDispatcher* keys = CCDirector::sharedDirector()->getKeypadDispatcher();
    layer->setKeypadEnabled(true);
    keys->dispatchKeypadMSG(kTypeBackClicked);
    layer->registerScriptKeypadHandler(22);
    keys->dispatchKeypadMSG(kTypeBackClicked);
    keys->dispatchKeypadMSG(kTypeMenuClicked);
    CCAcceleration tilt = {0.5, 0, 0, 0};
    layer->didAccelerate(&tilt);
}

void checkNotifications(CCObject* target) {
    CCNotificationCenter* center = CCNotificationCenter::sharedNotificationCenter();
    center->registerScriptObserver(target, 40, "scored");
    center->postNotification("scored");
    center->unregisterScriptObserver(target, "scored");
    center->postNotification("scored");
    trace("handler %d", center->getObserverHandlerByName("scored"));
}

}  // namespace

void run_case() {
    CCScene* scene = fresh_scene();
    Recorder* lua = new Recorder;
    CCScriptEngineManager::sharedManager()->setScriptEngine(lua);
    checkTimers();

    CCLayer* layer = CCLayer::create();
    layer->m_nLuaID = 7;
    layer->registerScriptHandler(9);
    layer->registerScriptHandler(10);
    CCMenuItem* item = CCMenuItem::create();
    item->registerScriptHandler(11);
    item->registerScriptTapHandler(12);
    layer->addChild(item);
    scene->addChild(layer);
    item->activate();
    item->scheduleUpdateWithPriorityLua(13, 0);
    frame(0.25f);
    item->unscheduleUpdate();

    checkInput(lua, layer);
    checkNotifications(layer);
    item->runAction(CCCallFunc::create(30));
    frames(2);
    item->runAction(static_cast<CCAction*>(CCCallFuncN::create(31)->copy()->autorelease()));
    frames(2);

    layer->removeFromParent();
    frame();
    CCScriptEngineManager::purgeSharedManager();
}
