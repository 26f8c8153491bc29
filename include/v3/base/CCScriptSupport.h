// How a game's own interpreter hears from the engine. A handler is a number that the interpreter has chosen.
#pragma once

#include <string>
#include <vector>

#include "base/CCEventKeyboard.h"
#include "base/CCEventTouch.h"
#include "base/CCTouch.h"
#include "cocos_rs/script_type.h"

namespace cocos2d {

class Action;
class Node;
class TimerScriptHandler;

enum ScriptEventType {
    kNodeEvent = 0,
    kMenuClickedEvent,
    kCallFuncEvent,
    kScheduleEvent,
    kTouchEvent,
    kTouchesEvent,
    kKeypadEvent,
    kAccelerometerEvent,
    kControlEvent,
    kCommonEvent,
    kComponentEvent,
    kRestartGame,
    kScriptActionEvent
};

// The type says which of the structs below `data` points to.
struct ScriptEvent {
    ScriptEvent(ScriptEventType inType, void* inData) : type(inType), data(inData) {}

    ScriptEventType type;
    void* data;
};

// The value is an int such as kNodeOnEnter in a kNodeEvent, an Acceleration in a kAccelerometerEvent, and null in a
// kMenuClickedEvent.
struct BasicScriptData {
    BasicScriptData(void* inObject, void* inValue = nullptr) : nativeObject(inObject), value(inValue) {}

    void* nativeObject;
    void* value;
};

struct ActionObjectScriptData {
    ActionObjectScriptData(void* inObject, int* inType = nullptr, void* inParam = nullptr)
        : nativeObject(inObject), eventType(inType), param(inParam) {}

    void* nativeObject;
    int* eventType;
    void* param;
};

struct SchedulerScriptData {
    SchedulerScriptData(int inHandler, float inElapse, void* inNode = nullptr)
        : handler(inHandler), elapse(inElapse), node(inNode) {}

    int handler;
    float elapse;
    void* node;
};

// For a touch that begins, a result other than zero claims it.
struct TouchScriptData {
    TouchScriptData(EventTouch::EventCode code, void* inObject, Touch* inTouch, Event* inEvent)
        : actionType(code), nativeObject(inObject), touch(inTouch), event(inEvent) {}

    EventTouch::EventCode actionType;
    void* nativeObject;
    Touch* touch;
    Event* event;
};

struct TouchesScriptData {
    TouchesScriptData(EventTouch::EventCode code, void* inObject, const std::vector<Touch*>& inTouches, Event* inEvent)
        : actionType(code), nativeObject(inObject), touches(inTouches), event(inEvent) {}

    EventTouch::EventCode actionType;
    void* nativeObject;
    const std::vector<Touch*>& touches;
    Event* event;
};

struct KeypadScriptData {
    KeypadScriptData(EventKeyboard::KeyCode key, void* inObject) : actionType(key), nativeObject(inObject) {}

    EventKeyboard::KeyCode actionType;
    void* nativeObject;
};

// Longer names are cut to fit.
struct CommonScriptData {
    CommonScriptData(int inHandler, const char* name, Ref* source = nullptr, const char* sourceClassName = nullptr);

    int handler;
    char eventName[64];
    Ref* eventSource;
    char eventSourceClassName[64];
};

class ScriptEngineProtocol {
public:
    enum class ConfigType { NONE, COCOSTUDIO };

    virtual ~ScriptEngineProtocol() {}
    virtual ccScriptType getScriptType() { return kScriptTypeNone; }

    // For an object that is being destroyed: in Lua, only if it has a `_luaID`.
    virtual void removeScriptObjectByObject(Ref* /*object*/) {}
    virtual void removeScriptHandler(int /*handler*/) {}
    virtual int reallocateScriptHandler(int /*handler*/) { return 0; }

    virtual int executeString(const char* codes) = 0;
    virtual int executeScriptFile(const char* filename) = 0;
    virtual int executeGlobalFunction(const char* functionName) = 0;
    virtual int sendEvent(ScriptEvent* event) = 0;

    // True means that the script has reported the failed assertion.
    virtual bool handleAssert(const char* message) = 0;
    virtual bool parseConfig(ConfigType type, const std::string& text) = 0;

    // Set while a JavaScript override calls its base class, which then does not call the script again.
    virtual void setCalledFromScript(bool /*calledFromScript*/) {}
    virtual bool isCalledFromScript() { return false; }

    // For a binding's own garbage collection. The engine does not call these.
    virtual void retainScriptObject(Ref* /*owner*/, Ref* /*target*/) {}
    virtual void releaseScriptObject(Ref* /*owner*/, Ref* /*target*/) {}
    virtual void rootScriptObject(Ref* /*target*/) {}
    virtual void unrootScriptObject(Ref* /*target*/) {}
    virtual void releaseAllChildrenRecursive(Node* /*node*/) {}
    virtual void releaseAllNativeRefs(Ref* /*owner*/) {}
    virtual void rootObject(Ref* /*object*/) {}
    virtual void unrootObject(Ref* /*object*/) {}
    virtual void removeObjectProxy(Ref* /*object*/) {}
    virtual void garbageCollect() {}
};

}  // namespace cocos2d

namespace cocos_rs {
namespace scripts {
using Object = cocos2d::Ref;
using ScriptEngine = cocos2d::ScriptEngineProtocol;
using ScriptTimer = cocos2d::TimerScriptHandler;
}  // namespace scripts
}  // namespace cocos_rs

#include "cocos_rs/script_entries.h"

namespace cocos2d {

using ScriptHandlerEntry = cocos_rs::scripts::HandlerEntry;
using SchedulerScriptHandlerEntry = cocos_rs::scripts::SchedulerEntry;
using TouchScriptHandlerEntry = cocos_rs::scripts::TouchEntry;

class ScriptEngineManager : public cocos_rs::scripts::BasicManager {
public:
    static ScriptEngineManager* getInstance();
    static void destroyInstance() { getInstance()->removeScriptEngine(); }
    static ScriptEngineManager* sharedManager() { return getInstance(); }
    static void purgeSharedManager() { destroyInstance(); }

    // True means that the script has handled the event in the object's place.
    static bool sendActionEventToJS(Action* action, int eventType, void* param);
    static bool sendNodeEventToJS(Node* node, int action);
    static bool sendNodeEventToJSExtended(Node* node, int action);
    static void sendNodeEventToLua(Node* node, int action);
};

}  // namespace cocos2d
