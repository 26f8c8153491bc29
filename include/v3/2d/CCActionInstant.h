#pragma once

#include <functional>

#include "2d/CCAction.h"

namespace cocos2d {

// An action that takes one step. It is done once this class's `update` has run.
class ActionInstant : public FiniteTimeAction {
public:
    ActionInstant();

    void startWithTarget(Node* target) override;
    void step(float dt) override;
    void update(float time) override;
    bool isDone() const override;
    ActionInstant* clone() const override;
    ActionInstant* reverse() const override;
};

class Show : public ActionInstant {
    std::uint8_t _change;

public:
    COCOS_RS_ACTION_FAMILY(Show, ActionInstant);

    static Show* create();
};

class Hide : public ActionInstant {
    std::uint8_t _change;

public:
    COCOS_RS_ACTION_FAMILY(Hide, ActionInstant);

    static Hide* create();
};

class ToggleVisibility : public ActionInstant {
    std::uint8_t _change;

public:
    COCOS_RS_ACTION_FAMILY(ToggleVisibility, ToggleVisibility);

    static ToggleVisibility* create();
};

class RemoveSelf : public ActionInstant {
public:
    COCOS_RS_ACTION_FAMILY(RemoveSelf, RemoveSelf);

    static RemoveSelf* create(bool cleanup = true);
    bool init(bool cleanup);

protected:
    bool _isNeedCleanUp = true;
};

class FlipX : public ActionInstant {
    bool _vertical = false;

public:
    COCOS_RS_ACTION_FAMILY(FlipX, FlipX);

    static FlipX* create(bool flipped);
    bool initWithFlipX(bool flipped);

protected:
    bool _flipX = false;
};

class FlipY : public ActionInstant {
    bool _vertical = true;

public:
    COCOS_RS_ACTION_FAMILY(FlipY, FlipY);

    static FlipY* create(bool flipped);
    bool initWithFlipY(bool flipped);

protected:
    bool _flipY = false;
};

class Place : public ActionInstant {
public:
    COCOS_RS_ACTION_FAMILY(Place, Place);

    static Place* create(const Vec2& position);
    bool initWithPosition(const Vec2& position);

protected:
    Vec2 _position;
};

// The forms that take a selector retain the object that they call.
class CallFunc : public ActionInstant {
    void (*_execute)();

public:
    COCOS_RS_ACTION_FAMILY(CallFunc, CallFunc);
    ~CallFunc() override;

    static CallFunc* create(const std::function<void()>& function);
    static CallFunc* create(Ref* target, SEL_CallFunc selector);
    bool initWithFunction(const std::function<void()>& function);
    bool initWithTarget(Ref* target);

    virtual void execute();

    Ref* getTargetCallback() { return _selectorTarget; }
    void setTargetCallback(Ref* target);

protected:
    Ref* _selectorTarget = nullptr;
    union {
        SEL_CallFunc _callFunc = nullptr;
        SEL_CallFuncN _callFuncN;
    };
    std::function<void()> _function;
};

class CallFuncN : public CallFunc {
public:
    CallFuncN();
    CallFuncN* clone() const override;

    static CallFuncN* create(const std::function<void(Node*)>& function);
    static CallFuncN* create(Ref* target, SEL_CallFuncN selector);
    bool initWithFunction(const std::function<void(Node*)>& function);
    bool initWithTarget(Ref* target, SEL_CallFuncN selector);

    void execute() override;

protected:
    std::function<void(Node*)> _functionN;
};

class __CCCallFuncND : public CallFunc {
public:
    __CCCallFuncND();
    __CCCallFuncND* clone() const override;

    static __CCCallFuncND* create(Ref* target, SEL_CallFuncND selector, void* data);
    bool initWithTarget(Ref* target, SEL_CallFuncND selector, void* data);

    void execute() override;

protected:
    SEL_CallFuncND _callFuncND = nullptr;
    void* _data = nullptr;
};

class __CCCallFuncO : public CallFunc {
public:
    __CCCallFuncO();
    ~__CCCallFuncO() override;
    __CCCallFuncO* clone() const override;

    static __CCCallFuncO* create(Ref* target, SEL_CallFuncO selector, Ref* object);
    bool initWithTarget(Ref* target, SEL_CallFuncO selector, Ref* object);

    void execute() override;

    Ref* getObject() const { return _object; }
    void setObject(Ref* object);

protected:
    Ref* _object = nullptr;
    SEL_CallFuncO _callFuncO = nullptr;
};

}  // namespace cocos2d
