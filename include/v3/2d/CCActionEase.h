#pragma once

#include "2d/CCActionInterval.h"
#include "2d/CCTweenFunction.h"

namespace cocos2d {

// Runs another action with its time bent along a curve.
class ActionEase : public ActionInterval {
public:
    ActionEase();
    ~ActionEase() override;
    COCOS_RS_ACTION_STEPS(Node, const);

    bool initWithAction(ActionInterval* action);
    virtual ActionInterval* getInnerAction();

protected:
    ActionInterval* _inner = nullptr;
    std::uint8_t _shape = 0, _slowEnd = 0;
    union {
        float _rate = 0;
        float _period;
        float _p0;
    };
    float _p1 = 0, _p2 = 0, _p3 = 0;
};

class EaseRateAction : public ActionEase {
public:
    static EaseRateAction* create(ActionInterval* action, float rate);
    bool initWithAction(ActionInterval* action, float rate);

    float getRate() const { return _rate; }
    void setRate(float rate) { _rate = rate; }
};

class EaseElastic : public ActionEase {
public:
    bool initWithAction(ActionInterval* action, float period = 0.3f);

    float getPeriod() const { return _period; }
    void setPeriod(float period) { _period = period; }
};

class EaseBounce : public ActionEase {};

// What follows `Base` are the parameters of `create`.
#define COCOS_RS_EASE(Class, Base, ...)    \
    class Class : public Base {            \
    public:                                \
        COCOS_RS_ACTION(Class, Base);      \
        static Class* create(__VA_ARGS__); \
        void update(float time) override;  \
    }

#define COCOS_RS_EASES(Name, ...)          \
    COCOS_RS_EASE(Name##In, __VA_ARGS__);  \
    COCOS_RS_EASE(Name##Out, __VA_ARGS__); \
    COCOS_RS_EASE(Name##InOut, __VA_ARGS__)

// Each line declares three classes, such as EaseSineIn, EaseSineOut and EaseSineInOut.
COCOS_RS_EASES(Ease, EaseRateAction, ActionInterval* action, float rate);
COCOS_RS_EASES(EaseElastic, EaseElastic, ActionInterval* action, float period = 0.3f);
COCOS_RS_EASES(EaseSine, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseExponential, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseBounce, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseBack, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseQuadraticAction, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseCubicAction, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseQuarticAction, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseQuinticAction, ActionEase, ActionInterval* action);
COCOS_RS_EASES(EaseCircleAction, ActionEase, ActionInterval* action);

#undef COCOS_RS_EASES
#undef COCOS_RS_EASE

class EaseBezierAction : public ActionEase {
public:
    COCOS_RS_ACTION(EaseBezierAction, EaseBezierAction);
    static EaseBezierAction* create(ActionInterval* action);
    void update(float time) override;

    // The heights of the curve's four control points.
    virtual void setBezierParamer(float p0, float p1, float p2, float p3);
};

}  // namespace cocos2d
