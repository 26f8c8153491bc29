// The base class of instants, and the actions that call the game.
#include "actions/CCActionInstant.h"
#include "actions/CCActionTween.h"
#include "common/action_bridge.h"
#include "common/script.h"

using namespace cocos_rs;

namespace cocos2d {

void CCActionInstant::step(float dt) { cocos_action_step(abi(this), CocosActionLevel_Instant, dt); }
CCObject* CCActionInstant::copyWithZone(CCZone* zone) { return copied(this, zone, CocosActionLevel_Instant); }
CCFiniteTimeAction* CCActionInstant::reverse() { return cloned<CCFiniteTimeAction>(this); }

static int handlerForCopy(int handler) {
    return scripts::callWhen(handler > 0, &CCScriptEngineProtocol::reallocateScriptHandler, handler);
}

CCCallFunc::~CCCallFunc() {
    scripts::replaceHandler(m_nScriptHandler, 0);
    setTargetCallback(nullptr);
}

CCCallFunc* CCCallFunc::create(int scriptHandler) {
    CCCallFunc* action = create(nullptr, nullptr);
    action->m_nScriptHandler = scriptHandler;
    return action;
}

CCObject* CCCallFunc::copyWithZone(CCZone* zone) {
    CCCallFunc* copy = copied(this, zone);
    copy->initWithTarget(m_pSelectorTarget);
    copy->m_pCallFunc = m_pCallFunc;
    copy->m_nScriptHandler = handlerForCopy(m_nScriptHandler);
    return copy;
}

void CCCallFunc::execute() {
    if (m_pCallFunc) (m_pSelectorTarget->*m_pCallFunc)();
    scripts::callWhen(m_nScriptHandler != 0, &CCScriptEngineProtocol::executeCallFuncActionEvent, this, nullptr);
}

CCCallFuncN* CCCallFuncN::create(int scriptHandler) {
    CCCallFuncN* action = create(nullptr, nullptr);
    action->m_nScriptHandler = scriptHandler;
    return action;
}

CCCallFuncN* CCCallFuncN::create(CCObject* target, SEL_CallFuncN selector) {
    return COCOS_RS_CREATE(CCCallFuncN, initWithTarget(target, selector));
}

bool CCCallFuncN::initWithTarget(CCObject* target, SEL_CallFuncN selector) {
    m_pCallFuncN = selector;
    return CCCallFunc::initWithTarget(target);
}

CCObject* CCCallFuncN::copyWithZone(CCZone* zone) {
    CCCallFuncN* copy = copied(this, zone);
    copy->initWithTarget(m_pSelectorTarget, m_pCallFuncN);
    copy->m_nScriptHandler = handlerForCopy(m_nScriptHandler);
    return copy;
}

void CCCallFuncN::execute() {
    if (m_pCallFuncN) (m_pSelectorTarget->*m_pCallFuncN)(m_pTarget);
    scripts::callWhen(m_nScriptHandler != 0, &CCScriptEngineProtocol::executeCallFuncActionEvent, this, m_pTarget);
}

COCOS_RS_DEFINE_CONSTRUCTOR(CallFuncND, Call, )

CCCallFuncND* CCCallFuncND::create(CCObject* target, SEL_CallFuncND selector, void* data) {
    return COCOS_RS_CREATE(CCCallFuncND, initWithTarget(target, selector, data));
}

bool CCCallFuncND::initWithTarget(CCObject* target, SEL_CallFuncND selector, void* data) {
    m_pCallFuncND = selector;
    m_pData = data;
    return CCCallFunc::initWithTarget(target);
}

CCObject* CCCallFuncND::copyWithZone(CCZone* zone) {
    CCCallFuncND* copy = copied(this, zone);
    copy->initWithTarget(m_pSelectorTarget, m_pCallFuncND, m_pData);
    return copy;
}

void CCCallFuncND::execute() {
    if (m_pCallFuncND) (m_pSelectorTarget->*m_pCallFuncND)(m_pTarget, m_pData);
}

COCOS_RS_DEFINE_CONSTRUCTOR(CallFuncO, Call, )

CCCallFuncO::~CCCallFuncO() { setObject(nullptr); }

CCCallFuncO* CCCallFuncO::create(CCObject* target, SEL_CallFuncO selector, CCObject* argument) {
    return COCOS_RS_CREATE(CCCallFuncO, initWithTarget(target, selector, argument));
}

bool CCCallFuncO::initWithTarget(CCObject* target, SEL_CallFuncO selector, CCObject* object) {
    m_pCallFuncO = selector;
    setObject(object);
    return CCCallFunc::initWithTarget(target);
}

CCObject* CCCallFuncO::copyWithZone(CCZone* zone) {
    CCCallFuncO* copy = copied(this, zone);
    copy->initWithTarget(m_pSelectorTarget, m_pCallFuncO, m_pObject);
    return copy;
}

void CCCallFuncO::execute() {
    if (m_pCallFuncO) (m_pSelectorTarget->*m_pCallFuncO)(m_pObject);
}

void CCCallFuncO::setObject(CCObject* object) { replaceRetained(m_pObject, object); }

static bool tellDelegate(CocosCx*, const CocosAction* action, float value) {
    auto* tween = static_cast<CCActionTween*>(facade(action));
    auto* delegate = dynamic_cast<CCActionTweenDelegate*>(tween->getTarget());
    if (delegate) delegate->updateTweenAction(value, tween->m_strKey.c_str());
    return delegate != nullptr;
}

COCOS_RS_DEFINE_CONSTRUCTOR(ActionTween, Tween, storeAs(m_pReport, &tellDelegate))
COCOS_RS_DEFINE_STEPS(ActionTween)

CCActionTween* CCActionTween::create(float duration, const char* key, float from, float to) {
    return COCOS_RS_CREATE(CCActionTween, initWithDuration(duration, key, from, to));
}

bool CCActionTween::initWithDuration(float duration, const char* key, float from, float to) {
    m_strKey = facade(abi(key));
    m_fFrom = from;
    m_fTo = to;
    return CCActionInterval::initWithDuration(duration);
}

CCObject* CCActionTween::copyWithZone(CCZone* zone) {
    CCActionTween* copy = copied(this, zone);
    copy->m_strKey = m_strKey;
    return copy;
}

CCActionInterval* CCActionTween::reverse() { return create(m_fDuration, m_strKey.c_str(), m_fTo, m_fFrom); }

}  // namespace cocos2d
