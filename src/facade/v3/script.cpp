// What nodes, timers and layers tell a script engine.
#include "common/script.h"

#include <cstdio>

#include "2d/CCLayer.h"
#include "common/scheduler_bridge.h"
#include "common/text.h"

using namespace cocos_rs;
using namespace cocos_rs::scripts;

void scripts::observeNode(Node* node, cocos2d::ccScriptType type) {
    if (type != cocos2d::kScriptTypeLua) return;
    cocos_node_observe_life(abi(node), [](CocosCx*, const CocosNode* observed, CocosLifeEvent event) {
        cocos2d::ScriptEngineManager::sendNodeEventToLua(facade(observed), event);
    });
}

namespace cocos2d {

using Phase = EventTouch::EventCode;

CommonScriptData::CommonScriptData(int inHandler, const char* name, Ref* source, const char* sourceClassName)
    : handler(inHandler), eventSource(source) {
    std::snprintf(eventName, sizeof eventName, "%s", orEmpty(name));
    std::snprintf(eventSourceClassName, sizeof eventSourceClassName, "%s", orEmpty(sourceClassName));
}

ScriptEngineManager* ScriptEngineManager::getInstance() {
    static ScriptEngineManager manager;
    return &manager;
}

bool ScriptEngineManager::sendActionEventToJS(Action* action, int eventType, void* param) {
    return sendWhen(true, kScriptActionEvent, ActionObjectScriptData(action, &eventType, param));
}

bool ScriptEngineManager::sendNodeEventToJS(Node* node, int action) {
    const bool isBaseCall = callWhen(true, &ScriptEngine::isCalledFromScript);
    callWhen(isBaseCall, &ScriptEngine::setCalledFromScript, false);
    return sendWhen(!isBaseCall, kNodeEvent, BasicScriptData(node, &action));
}

bool ScriptEngineManager::sendNodeEventToJSExtended(Node* node, int action) {
    return sendWhen(!callWhen(true, &ScriptEngine::isCalledFromScript), kNodeEvent, BasicScriptData(node, &action));
}

void ScriptEngineManager::sendNodeEventToLua(Node* node, int action) {
    sendWhen(true, kNodeEvent, BasicScriptData(node, &action));
}

bool TimerScriptHandler::initWithScriptHandler(int handler, float seconds) {
    _scriptHandler = handler;
    // Each call counts as the last, so the timer never catches up within a frame, and `cancel` lets it go on.
    setupTimerWithInterval(seconds, 0, 0);
    return true;
}

void TimerScriptHandler::trigger(float dt) {
    sendWhen(_scriptHandler != 0, kScheduleEvent, SchedulerScriptData(_scriptHandler, dt));
}

unsigned int Scheduler::scheduleScriptFunc(unsigned int handler, float interval, bool paused) {
    return scripts::schedule(this, handler, interval, paused);
}

void Scheduler::unscheduleScriptEntry(unsigned int entryId) { cocos_scheduler_unschedule_script(abi(this), entryId); }

void Node::scheduleUpdateWithPriorityLua(int handler, int priority) {
    unscheduleUpdate();
    _updateScriptHandler = handler;
    scheduleUpdateWithPriority(priority);
}

int Layer::executeScriptTouchHandler(Phase phase, Touch* touch, Event* event) {
    return sendWhen(_scriptType == kScriptTypeLua, kTouchEvent, TouchScriptData(phase, this, touch, event));
}

int Layer::executeScriptTouchesHandler(Phase phase, const std::vector<Touch*>& touches, Event* event) {
    return sendWhen(_scriptType == kScriptTypeLua, kTouchesEvent, TouchesScriptData(phase, this, touches, event));
}

bool Layer::onTouchBegan(Touch* touch, Event* event) {
    return _scriptType != kScriptTypeLua || executeScriptTouchHandler(Phase::BEGAN, touch, event) != 0;
}

void Layer::onTouchMoved(Touch* touch, Event* event) { executeScriptTouchHandler(Phase::MOVED, touch, event); }
void Layer::onTouchEnded(Touch* touch, Event* event) { executeScriptTouchHandler(Phase::ENDED, touch, event); }
void Layer::onTouchCancelled(Touch* touch, Event* event) { executeScriptTouchHandler(Phase::CANCELLED, touch, event); }

void Layer::onTouchesBegan(const std::vector<Touch*>& touches, Event* event) {
    executeScriptTouchesHandler(Phase::BEGAN, touches, event);
}

void Layer::onTouchesMoved(const std::vector<Touch*>& touches, Event* event) {
    executeScriptTouchesHandler(Phase::MOVED, touches, event);
}

void Layer::onTouchesEnded(const std::vector<Touch*>& touches, Event* event) {
    executeScriptTouchesHandler(Phase::ENDED, touches, event);
}

void Layer::onTouchesCancelled(const std::vector<Touch*>& touches, Event* event) {
    executeScriptTouchesHandler(Phase::CANCELLED, touches, event);
}

void Layer::onKeyReleased(EventKeyboard::KeyCode key, Event*) {
    sendWhen(_scriptType != kScriptTypeNone, kKeypadEvent, KeypadScriptData(key, this));
}

void Layer::onAcceleration(Acceleration* acceleration, Event*) {
    sendWhen(_scriptType != kScriptTypeNone, kAccelerometerEvent, BasicScriptData(this, acceleration));
}

}  // namespace cocos2d
