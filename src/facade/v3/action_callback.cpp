// The base class of instants, and the actions that call the game.
#include "2d/CCActionInstant.h"
#include "2d/CCActionTween.h"
#include "common/action_bridge.h"

using namespace cocos_rs;

namespace cocos2d {

CallFunc::~CallFunc() { setTargetCallback(nullptr); }

COCOS_RS_DEFINE_STEPS_AT(ActionInstant, Instant)
COCOS_RS_DEFINE_UPDATE(ActionInstant, Instant)

ActionInstant* ActionInstant::clone() const { return noReplica(CocosPlayback_Forward); }
ActionInstant* ActionInstant::reverse() const { return noReplica(CocosPlayback_Reverse); }

CallFunc* CallFunc::create(const std::function<void()>& function) {
    return COCOS_RS_CREATE(CallFunc, initWithFunction(function));
}

bool CallFunc::initWithFunction(const std::function<void()>& function) {
    _function = function;
    return true;
}

CallFunc* CallFunc::clone() const {
    CallFunc* copy = create(_selectorTarget, _callFunc);
    copy->_function = _function;
    return copy;
}

CallFunc* CallFunc::reverse() const { return clone(); }

void CallFunc::execute() {
    if (_callFunc) return (_selectorTarget->*_callFunc)();
    if (_function) _function();
}

CallFuncN* CallFuncN::create(const std::function<void(Node*)>& function) {
    return COCOS_RS_CREATE(CallFuncN, initWithFunction(function));
}

CallFuncN* CallFuncN::create(Ref* target, SEL_CallFuncN selector) {
    return COCOS_RS_CREATE(CallFuncN, initWithTarget(target, selector));
}

bool CallFuncN::initWithFunction(const std::function<void(Node*)>& function) {
    _functionN = function;
    return true;
}

bool CallFuncN::initWithTarget(Ref* target, SEL_CallFuncN selector) {
    _callFuncN = selector;
    return CallFunc::initWithTarget(target);
}

CallFuncN* CallFuncN::clone() const {
    CallFuncN* copy = create(_selectorTarget, _callFuncN);
    copy->_functionN = _functionN;
    return copy;
}

void CallFuncN::execute() {
    if (_callFuncN) return (_selectorTarget->*_callFuncN)(_target);
    if (_functionN) _functionN(_target);
}

COCOS_RS_DEFINE_CONSTRUCTOR(__CCCallFuncND, Call, )

__CCCallFuncND* __CCCallFuncND::create(Ref* target, SEL_CallFuncND selector, void* data) {
    return COCOS_RS_CREATE(__CCCallFuncND, initWithTarget(target, selector, data));
}

bool __CCCallFuncND::initWithTarget(Ref* target, SEL_CallFuncND selector, void* data) {
    _callFuncND = selector;
    _data = data;
    return CallFunc::initWithTarget(target);
}

__CCCallFuncND* __CCCallFuncND::clone() const { return create(_selectorTarget, _callFuncND, _data); }

void __CCCallFuncND::execute() {
    if (_callFuncND) (_selectorTarget->*_callFuncND)(_target, _data);
}

COCOS_RS_DEFINE_CONSTRUCTOR(__CCCallFuncO, Call, )

__CCCallFuncO::~__CCCallFuncO() { setObject(nullptr); }

__CCCallFuncO* __CCCallFuncO::create(Ref* target, SEL_CallFuncO selector, Ref* argument) {
    return COCOS_RS_CREATE(__CCCallFuncO, initWithTarget(target, selector, argument));
}

bool __CCCallFuncO::initWithTarget(Ref* target, SEL_CallFuncO selector, Ref* object) {
    _callFuncO = selector;
    setObject(object);
    return CallFunc::initWithTarget(target);
}

__CCCallFuncO* __CCCallFuncO::clone() const { return create(_selectorTarget, _callFuncO, _object); }

void __CCCallFuncO::execute() {
    if (_callFuncO) (_selectorTarget->*_callFuncO)(_object);
}

void __CCCallFuncO::setObject(Ref* object) { replaceRetained(_object, object); }

ActionFloat::ActionFloat() {
    storeAs(
        _report, +[](CocosCx*, const CocosAction* action, float value) {
            const ActionFloatCallback& callback = static_cast<ActionFloat*>(facade(action))->_callback;
            if (callback) callback(value);
            return true;
        });
    become(this, CocosActionPart_Tween);
}

COCOS_RS_DEFINE_STEPS(ActionFloat)

ActionFloat* ActionFloat::create(float duration, float from, float to, ActionFloatCallback callback) {
    return COCOS_RS_CREATE(ActionFloat, initWithDuration(duration, from, to, std::move(callback)));
}

bool ActionFloat::initWithDuration(float duration, float from, float to, ActionFloatCallback callback) {
    _from = from;
    _to = to;
    _callback = std::move(callback);
    return ActionInterval::initWithDuration(duration);
}

ActionFloat* ActionFloat::clone() const { return create(_duration, _from, _to, _callback); }
ActionFloat* ActionFloat::reverse() const { return create(_duration, _to, _from, _callback); }

ActionTween::ActionTween() {
    storeAs(
        _report, +[](CocosCx*, const CocosAction* action, float value) {
            auto* tween = static_cast<ActionTween*>(facade(action));
            auto* delegate = dynamic_cast<ActionTweenDelegate*>(tween->_target);
            if (delegate) delegate->updateTweenAction(value, tween->_key);
            return delegate != nullptr;
        });
    become(this, CocosActionPart_Tween);
}

COCOS_RS_DEFINE_STEPS(ActionTween)

ActionTween* ActionTween::create(float duration, const std::string& key, float from, float to) {
    return COCOS_RS_CREATE(ActionTween, initWithDuration(duration, key, from, to));
}

bool ActionTween::initWithDuration(float duration, const std::string& key, float from, float to) {
    _key = key;
    _from = from;
    _to = to;
    return ActionInterval::initWithDuration(duration);
}

ActionTween* ActionTween::clone() const { return create(_duration, _key, _from, _to); }
ActionTween* ActionTween::reverse() const { return create(_duration, _key, _to, _from); }

}  // namespace cocos2d
