// What nodes, timers, menu items and layers tell a script engine.
#include "common/script.h"

#include "common/create.h"
#include "common/retain.h"
#include "common/scheduler_bridge.h"
#include "keypad_dispatcher/CCKeypadDispatcher.h"
#include "layers_scenes_transitions_nodes/CCLayer.h"
#include "menu_nodes/CCMenuItem.h"
#include "touch_dispatcher/CCTouchDispatcher.h"

using namespace cocos_rs;
using namespace cocos_rs::scripts;

void scripts::observeNode(Node* node, cocos2d::ccScriptType type) {
    if (type == cocos2d::kScriptTypeNone) return;
    cocos_node_observe_life(abi(node), [](CocosCx*, const CocosNode* observed, CocosLifeEvent event) {
        callWhen(true, &ScriptEngine::executeNodeEvent, facade(observed), int(event));
    });
}

namespace cocos2d {

CCScriptEngineManager* CCScriptEngineManager::sharedManager() {
    static CCScriptEngineManager manager;
    return &manager;
}

CCTimer* CCTimer::timerWithScriptHandler(int handler, float seconds) {
    return COCOS_RS_CREATE(CCTimer, initWithScriptHandler(handler, seconds));
}

bool CCTimer::initWithScriptHandler(int handler, float seconds) {
    m_nScriptHandler = handler;
    return initWithTarget(nullptr, nullptr, seconds, kCCRepeatForever, 0);
}

unsigned int CCScheduler::scheduleScriptFunc(unsigned int handler, float interval, bool paused) {
    return scripts::schedule(this, handler, interval, paused);
}

void CCScheduler::unscheduleScriptEntry(unsigned int entryId) { cocos_scheduler_unschedule_script(abi(this), entryId); }

void CCNode::registerScriptHandler(int handler) {
    unregisterScriptHandler();
    m_nScriptHandler = handler;
}

void CCNode::unregisterScriptHandler() { replaceHandler(m_nScriptHandler, 0); }

void CCNode::scheduleUpdateWithPriorityLua(int handler, int priority) {
    unscheduleUpdate();
    m_nUpdateScriptHandler = handler;
    scheduleUpdateWithPriority(priority);
}

CCMenuItem::~CCMenuItem() { CCMenuItem::unregisterScriptTapHandler(); }
void CCMenuItem::unregisterScriptTapHandler() { replaceHandler(m_nScriptTapHandler, 0); }

void CCMenuItem::registerScriptTapHandler(int handler) {
    unregisterScriptTapHandler();
    m_nScriptTapHandler = handler;
}

void CCLayer::registerScriptTouchHandler(int handler, bool isMultiTouches, int priority, bool swallowsTouches) {
    unregisterScriptTouchHandler();
    m_pScriptTouchHandlerEntry = retained(TouchEntry::create(handler, isMultiTouches, priority, swallowsTouches));
}

void CCLayer::registerScriptKeypadHandler(int handler) {
    replaceRetained(m_pScriptKeypadHandlerEntry, HandlerEntry::create(handler));
}

void CCLayer::registerScriptAccelerateHandler(int handler) {
    replaceRetained(m_pScriptAccelerateHandlerEntry, HandlerEntry::create(handler));
}

void CCLayer::unregisterScriptTouchHandler() { replaceRetained(m_pScriptTouchHandlerEntry, nullptr); }
void CCLayer::unregisterScriptKeypadHandler() { replaceRetained(m_pScriptKeypadHandlerEntry, nullptr); }
void CCLayer::unregisterScriptAccelerateHandler() { replaceRetained(m_pScriptAccelerateHandlerEntry, nullptr); }

int CCLayer::tellScript(int phase, CCTouch* touch) {
    return callWhen(m_eScriptType != kScriptTypeNone, &ScriptEngine::executeLayerTouchEvent, this, phase, touch);
}

int CCLayer::tellScript(int phase, CCSet* touches) {
    return callWhen(m_eScriptType != kScriptTypeNone, &ScriptEngine::executeLayerTouchesEvent, this, phase, touches);
}

bool CCLayer::ccTouchBegan(CCTouch* touch, CCEvent*) {
    return m_eScriptType == kScriptTypeNone || tellScript(CCTOUCHBEGAN, touch) != 0;
}

void CCLayer::ccTouchMoved(CCTouch* touch, CCEvent*) { tellScript(CCTOUCHMOVED, touch); }
void CCLayer::ccTouchEnded(CCTouch* touch, CCEvent*) { tellScript(CCTOUCHENDED, touch); }
void CCLayer::ccTouchCancelled(CCTouch* touch, CCEvent*) { tellScript(CCTOUCHCANCELLED, touch); }
void CCLayer::ccTouchesBegan(CCSet* touches, CCEvent*) { tellScript(CCTOUCHBEGAN, touches); }
void CCLayer::ccTouchesMoved(CCSet* touches, CCEvent*) { tellScript(CCTOUCHMOVED, touches); }
void CCLayer::ccTouchesEnded(CCSet* touches, CCEvent*) { tellScript(CCTOUCHENDED, touches); }
void CCLayer::ccTouchesCancelled(CCSet* touches, CCEvent*) { tellScript(CCTOUCHCANCELLED, touches); }

void CCLayer::keyBackClicked() {
    const bool wanted = m_pScriptKeypadHandlerEntry || m_eScriptType == kScriptTypeJavascript;
    callWhen(wanted, &ScriptEngine::executeLayerKeypadEvent, this, kTypeBackClicked);
}

void CCLayer::keyMenuClicked() {
    callWhen(m_pScriptKeypadHandlerEntry, &ScriptEngine::executeLayerKeypadEvent, this, kTypeMenuClicked);
}

void CCLayer::didAccelerate(CCAcceleration* acceleration) {
    callWhen(m_eScriptType != kScriptTypeNone, &ScriptEngine::executeAccelerometerEvent, this, acceleration);
}

}  // namespace cocos2d
