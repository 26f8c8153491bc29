#pragma once

#include <string>

#include "actions/CCAction.h"

namespace cocos2d {

// An action that takes one step. Unless its class says otherwise, its reverse is a copy.
class CCActionInstant : public CCFiniteTimeAction {
public:
    COCOS_RS_ACTION(CCActionInstant, CCFiniteTimeAction);

    void step(float dt) override;
};

class CCShow : public CCActionInstant {
    std::uint8_t m_change;

public:
    COCOS_RS_ACTION_FAMILY(CCShow, CCFiniteTimeAction);

    static CCShow* create();
};

class CCHide : public CCActionInstant {
    std::uint8_t m_change;

public:
    COCOS_RS_ACTION_FAMILY(CCHide, CCFiniteTimeAction);

    static CCHide* create();
};

class CCToggleVisibility : public CCActionInstant {
    std::uint8_t m_change;

public:
    COCOS_RS_ACTION_FAMILY(CCToggleVisibility, CCFiniteTimeAction);

    static CCToggleVisibility* create();
};

class CCRemoveSelf : public CCActionInstant {
public:
    COCOS_RS_ACTION_FAMILY(CCRemoveSelf, CCFiniteTimeAction);

    static CCRemoveSelf* create(bool cleanup = true);
    bool init(bool cleanup);

protected:
    bool m_bIsNeedCleanUp = true;
};

class CCFlipX : public CCActionInstant {
    bool m_bVertical = false;

public:
    COCOS_RS_ACTION_FAMILY(CCFlipX, CCFiniteTimeAction);

    static CCFlipX* create(bool flipped);
    bool initWithFlipX(bool flipped);

protected:
    bool m_bFlipX = false;
};

class CCFlipY : public CCActionInstant {
    bool m_bVertical = true;

public:
    COCOS_RS_ACTION_FAMILY(CCFlipY, CCFiniteTimeAction);

    static CCFlipY* create(bool flipped);
    bool initWithFlipY(bool flipped);

protected:
    bool m_bFlipY = false;
};

class CCPlace : public CCActionInstant {
public:
    COCOS_RS_ACTION_FAMILY(CCPlace, CCFiniteTimeAction);

    static CCPlace* create(const CCPoint& position);
    bool initWithPosition(const CCPoint& position);

protected:
    CCPoint m_tPosition;
};

// It retains the object that it calls.
class CCCallFunc : public CCActionInstant {
    void (*m_pExecute)();

public:
    CCCallFunc();
    ~CCCallFunc() override;
    COCOS_RS_ACTION_STEPS(CCNode, );
    CCObject* copyWithZone(CCZone* zone) override;

    static CCCallFunc* create(CCObject* target, SEL_CallFunc selector);
    static CCCallFunc* create(int scriptHandler);
    virtual bool initWithTarget(CCObject* target);

    virtual void execute();

    CCObject* getTargetCallback() { return m_pSelectorTarget; }
    void setTargetCallback(CCObject* target);
    int getScriptHandler() { return m_nScriptHandler; }

protected:
    int m_nScriptHandler = 0;
    CCObject* m_pSelectorTarget = nullptr;
    union {
        SEL_CallFunc m_pCallFunc = nullptr;
        SEL_CallFuncN m_pCallFuncN;
        SEL_CallFuncND m_pCallFuncND;
        SEL_CallFuncO m_pCallFuncO;
    };
};

class CCCallFuncN : public CCCallFunc {
public:
    CCCallFuncN();
    CCObject* copyWithZone(CCZone* zone) override;

    static CCCallFuncN* create(CCObject* target, SEL_CallFuncN selector);
    static CCCallFuncN* create(int scriptHandler);
    using CCCallFunc::initWithTarget;
    virtual bool initWithTarget(CCObject* target, SEL_CallFuncN selector);

    void execute() override;
};

class CCCallFuncND : public CCCallFuncN {
public:
    CCCallFuncND();
    CCObject* copyWithZone(CCZone* zone) override;

    static CCCallFuncND* create(CCObject* target, SEL_CallFuncND selector, void* data);
    using CCCallFuncN::initWithTarget;
    virtual bool initWithTarget(CCObject* target, SEL_CallFuncND selector, void* data);

    void execute() override;

protected:
    void* m_pData = nullptr;
};

class CCCallFuncO : public CCCallFunc {
public:
    CCCallFuncO();
    ~CCCallFuncO() override;
    CCObject* copyWithZone(CCZone* zone) override;

    static CCCallFuncO* create(CCObject* target, SEL_CallFuncO selector, CCObject* object);
    using CCCallFunc::initWithTarget;
    virtual bool initWithTarget(CCObject* target, SEL_CallFuncO selector, CCObject* object);

    void execute() override;

    CCObject* getObject() { return m_pObject; }
    void setObject(CCObject* object);

protected:
    CCObject* m_pObject = nullptr;
};

}  // namespace cocos2d
