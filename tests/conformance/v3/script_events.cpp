// What a script engine hears, and in which order.
#include "case3.h"

// The original declares it only in debug builds.
bool cc_assert_script_compatible(const char* message);

namespace {

const char* nameOf(void* node) { return static_cast<Node*>(node)->getName().c_str(); }

struct Recorder : ScriptEngineProtocol {
    explicit Recorder(ccScriptType type) : type(type) {}
    ~Recorder() override { trace("engine deleted"); }

    ccScriptType getScriptType() override { return type; }
    void removeScriptHandler(int handler) override { trace("remove handler %d", handler); }
    void removeScriptObjectByObject(Ref* object) override {
        if (object->_luaID) trace("remove object %d", object->_luaID);
    }
    int executeString(const char*) override { return 0; }
    int executeScriptFile(const char*) override { return 0; }
    int executeGlobalFunction(const char*) override { return 0; }
    bool handleAssert(const char* message) override { return trace("assert %s", message), true; }
    bool parseConfig(ConfigType, const std::string&) override { return false; }
    void setCalledFromScript(bool called) override { fromScript = called; }
    bool isCalledFromScript() override { return fromScript; }

    int sendEvent(ScriptEvent* event) override {
        auto basic = static_cast<BasicScriptData*>(event->data);
        auto tick = static_cast<SchedulerScriptData*>(event->data);
        auto touch = static_cast<TouchScriptData*>(event->data);
        auto touches = static_cast<TouchesScriptData*>(event->data);
        auto key = static_cast<KeypadScriptData*>(event->data);
        switch (event->type) {
            case kNodeEvent:
                trace("node %s event %d running %d", nameOf(basic->nativeObject), *static_cast<int*>(basic->value),
                      static_cast<Node*>(basic->nativeObject)->isRunning());
                break;
            case kScheduleEvent:
                trace("handler %d dt %.2f", tick->handler, tick->elapse);
                if (onTick) onTick(tick->handler);
                break;
            case kTouchEvent: trace("touch %s %d", nameOf(touch->nativeObject), int(touch->actionType)); break;
            case kTouchesEvent: trace("%d touches %d", int(touches->touches.size()), int(touches->actionType)); break;
            case kKeypadEvent: trace("key %s %d", nameOf(key->nativeObject), int(key->actionType)); break;
            case kMenuClickedEvent: trace("menu %s", nameOf(basic->nativeObject)); break;
            default: trace("event %d", event->type);
        }
        return result;
    }

    ccScriptType type;
    int result = 0;
    bool fromScript = false;
    std::function<void(int)> onTick;
};

template <class T>
T* named(T* node, const char* name) {
    node->setName(name);
    return node;
}

void checkTimers(Recorder* lua) {
    Scheduler* scheduler = Director::getInstance()->getScheduler();
    unsigned everyFrame = scheduler->scheduleScriptFunc(1, 0, false);
    unsigned slow = scheduler->scheduleScriptFunc(2, 0.5f, false);
    unsigned paused = scheduler->scheduleScriptFunc(3, 0, true);
    scheduler->schedule([](float) { trace("native timer"); }, lua, 0, 1, 0, false, "native");
    for (float dt : {0.25f, 0.25f, 1.25f, 0.125f, 0.125f}) frame(dt);
    lua->onTick = [=](int handler) {
        if (handler == 2) scheduler->unscheduleScriptEntry(everyFrame), scheduler->unscheduleScriptEntry(slow);
    };
    frames(2, 0.5f);
    lua->onTick = nullptr;
    scheduler->unscheduleScriptEntry(paused);
    frame();
}

void checkNodes(Recorder* lua, Scene* scene) {
    Layer* layer = named(Layer::create(), "layer");
    layer->_luaID = 7;
    MenuItem* item = named(MenuItem::create([](Ref*) { trace("native tap"); }), "item");
    layer->addChild(item);
    scene->addChild(layer);
    item->activate();
    item->setEnabled(false);
    item->activate();

    item->scheduleUpdateWithPriorityLua(4, 0);
    frame(0.25f);
    item->scheduleUpdateWithPriorityLua(5, 0);

    layer->setTouchEnabled(true);
    tap(10, 10);
    layer->setTouchMode(Touch::DispatchMode::ONE_BY_ONE);
    for (int claims : {0, 1}) {
        lua->result = claims;
        touch_down(10, 10), touch_move(20, 20), touch_up(20, 20);
    }
    layer->setKeyboardEnabled(true);
    for (bool pressed : {true, false}) {
        EventKeyboard key(EventKeyboard::KeyCode::KEY_A, pressed);
        Director::getInstance()->getEventDispatcher()->dispatchEvent(&key);
    }
    layer->removeFromParent();
    frame();
}

void checkJavascript(Recorder* script) {
    Node* node = named(Node::create(), "js");
    script->result = 1;
    node->onEnter();
    trace("handled by the script: running %d", node->isRunning());
    script->fromScript = true;
    node->onEnter();
    trace("called by the script: running %d, flag %d", node->isRunning(), script->fromScript);
    script->result = 0;
    node->onExit();
    trace("declined by the script: running %d", node->isRunning());
}

}  // namespace

void run_case() {
    Scene* scene = fresh_scene();
    ScriptEngineManager* manager = ScriptEngineManager::getInstance();
    auto lua = new Recorder(kScriptTypeLua);
    manager->setScriptEngine(lua);
    manager->setScriptEngine(lua);
    checkTimers(lua);
    checkNodes(lua, scene);
    trace("taken %d", cc_assert_script_compatible("oops"));

    auto javascript = new Recorder(kScriptTypeJavascript);
    manager->setScriptEngine(javascript);
    checkJavascript(javascript);
    frame();
    manager->removeScriptEngine();
    trace("engine %d", manager->getScriptEngine() != nullptr);
}
