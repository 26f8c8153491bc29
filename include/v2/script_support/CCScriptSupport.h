// How a game's own interpreter hears from the engine. A handler is a number that the interpreter has chosen.
#pragma once

#include <string>

#include "cocoa/CCSet.h"
#include "cocos_rs/script_type.h"
#include "touch_dispatcher/CCTouch.h"

namespace cocos2d {

class CCAcceleration;
class CCArray;
class CCCallFunc;
class CCLayer;
class CCMenuItem;
class CCNode;
class CCNotificationCenter;
class CCTimer;

class CCScriptEngineProtocol {
public:
    enum ConfigType { NONE, COCOSTUDIO };

    virtual ~CCScriptEngineProtocol() {}
    virtual ccScriptType getScriptType() { return kScriptTypeNone; }

    // For an object that is being destroyed: in Lua, only if it has an `m_nLuaID`.
    virtual void removeScriptObjectByCCObject(CCObject* object) = 0;
    virtual void removeScriptHandler(int /*handler*/) {}
    // A second number for the same function, for the copy of an action.
    virtual int reallocateScriptHandler(int /*handler*/) { return -1; }

    virtual int executeString(const char* codes) = 0;
    virtual int executeScriptFile(const char* filename) = 0;
    virtual int executeGlobalFunction(const char* functionName) = 0;

    virtual int executeNodeEvent(CCNode* node, int action) = 0;
    virtual int executeMenuItemEvent(CCMenuItem* item) = 0;
    virtual int executeNotificationEvent(CCNotificationCenter* center, const char* name) = 0;
    virtual int executeCallFuncActionEvent(CCCallFunc* action, CCObject* target = nullptr) = 0;
    virtual int executeSchedule(int handler, float dt, CCNode* node = nullptr) = 0;
    virtual int executeLayerTouchesEvent(CCLayer* layer, int eventType, CCSet* touches) = 0;
    // For a touch that begins, a result other than zero claims it.
    virtual int executeLayerTouchEvent(CCLayer* layer, int eventType, CCTouch* touch) = 0;
    virtual int executeLayerKeypadEvent(CCLayer* layer, int eventType) = 0;
    virtual int executeAccelerometerEvent(CCLayer* layer, CCAcceleration* acceleration) = 0;
    virtual int executeEvent(int handler, const char* eventName, CCObject* source = nullptr,
                             const char* sourceClassName = nullptr) = 0;
    virtual int executeEventWithArgs(int /*handler*/, CCArray* /*arguments*/) { return 0; }

    // True means that the script has reported the failed assertion.
    virtual bool handleAssert(const char* message) = 0;
    virtual bool parseConfig(ConfigType type, const std::string& text) = 0;
};

}  // namespace cocos2d

namespace cocos_rs {
namespace scripts {
using Object = cocos2d::CCObject;
using ScriptEngine = cocos2d::CCScriptEngineProtocol;
using ScriptTimer = cocos2d::CCTimer;
}  // namespace scripts
}  // namespace cocos_rs

#include "cocos_rs/script_entries.h"

namespace cocos2d {

using CCScriptHandlerEntry = cocos_rs::scripts::HandlerEntry;
using CCSchedulerScriptHandlerEntry = cocos_rs::scripts::SchedulerEntry;
using CCTouchScriptHandlerEntry = cocos_rs::scripts::TouchEntry;

class CCScriptEngineManager : public cocos_rs::scripts::BasicManager {
public:
    static CCScriptEngineManager* sharedManager();
    static void purgeSharedManager() { sharedManager()->removeScriptEngine(); }
};

}  // namespace cocos2d
