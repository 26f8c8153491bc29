#pragma once

#include "actions/CCActionInterval.h"

namespace cocos2d {

// Runs another action with its time bent along a curve.
class CCActionEase : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCActionEase, CCActionInterval);
    ~CCActionEase() override;

    static CCActionEase* create(CCActionInterval* action);
    bool initWithAction(CCActionInterval* action);
    virtual CCActionInterval* getInnerAction();

protected:
    CCActionInterval* m_pInner = nullptr;
    std::uint8_t m_shape = 0, m_slowEnd = 0;
    union {
        float m_fRate = 0;
        float m_fPeriod;
    };
    float m_laterParameters[3] = {};
};

class CCEaseRateAction : public CCActionEase {
public:
    COCOS_RS_ACTION(CCEaseRateAction, CCActionInterval);

    static CCEaseRateAction* create(CCActionInterval* action, float rate);
    bool initWithAction(CCActionInterval* action, float rate);

    float getRate() { return m_fRate; }
    void setRate(float rate) { m_fRate = rate; }
};

class CCEaseElastic : public CCActionEase {
public:
    CCObject* copyWithZone(CCZone* zone) override;
    CCActionInterval* reverse() override { return CCActionInterval::reverse(); }

    static CCEaseElastic* create(CCActionInterval* action, float period = 0.3f);
    bool initWithAction(CCActionInterval* action, float period = 0.3f);

    float getPeriod() { return m_fPeriod; }
    void setPeriod(float period) { m_fPeriod = period; }
};

class CCEaseBounce : public CCActionEase {
public:
    COCOS_RS_ACTION(CCEaseBounce, CCActionInterval);

    static CCEaseBounce* create(CCActionInterval* action);
    float bounceTime(float time);
};

// What follows `Base` are the parameters of `create`.
#define COCOS_RS_EASE(Class, Base, ...)           \
    class Class : public Base {                   \
    public:                                       \
        COCOS_RS_ACTION(Class, CCActionInterval); \
        static Class* create(__VA_ARGS__);        \
        void update(float time) override;         \
    }

#define COCOS_RS_EASES(Name, ...)          \
    COCOS_RS_EASE(Name##In, __VA_ARGS__);  \
    COCOS_RS_EASE(Name##Out, __VA_ARGS__); \
    COCOS_RS_EASE(Name##InOut, __VA_ARGS__)

// Each line declares three classes, such as CCEaseSineIn, CCEaseSineOut and CCEaseSineInOut.
COCOS_RS_EASES(CCEase, CCEaseRateAction, CCActionInterval* action, float rate);
COCOS_RS_EASES(CCEaseElastic, CCEaseElastic, CCActionInterval* action, float period = 0.3f);
COCOS_RS_EASES(CCEaseBounce, CCEaseBounce, CCActionInterval* action);
COCOS_RS_EASES(CCEaseSine, CCActionEase, CCActionInterval* action);
COCOS_RS_EASES(CCEaseExponential, CCActionEase, CCActionInterval* action);
COCOS_RS_EASES(CCEaseBack, CCActionEase, CCActionInterval* action);

#undef COCOS_RS_EASES
#undef COCOS_RS_EASE

}  // namespace cocos2d
