#include "common/action_ease.h"

#include COCOS_RS_ACTION_HEADER(CCActionEase.h)

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(ActionEase)
COCOS_RS_ALIAS(EaseElastic)
COCOS_RS_ALIAS(EaseRateAction)

COCOS_RS_DEFINE_CONSTRUCTOR(ActionEase, Ease, )
COCOS_RS_DEFINE_STEPS_AT(ActionEase, Nearest)
COCOS_RS_DEFINE_STOP(ActionEase, Nearest)

ActionEase::~COCOS_RS_NAMED(ActionEase)() { replaceRetained(COCOS_RS_MEMBER(_inner, m_pInner), nullptr); }

bool ActionEase::initWithAction(ActionInterval* action) {
    return cocos_action_wrap(abi("ActionEase"), abi(this), &block<CocosEaseAction>(this)->inner, abi(action));
}

ActionInterval* ActionEase::getInnerAction() { return COCOS_RS_MEMBER(_inner, m_pInner); }

// A subclass of a curved ease calls this to get past the curve.
void ActionEase::update(float time) {
    if (ActionInterval* inner = ActionEase::getInnerAction()) inner->update(time);
}

EaseRateAction* EaseRateAction::create(ActionInterval* action, float rate) {
    return COCOS_RS_CREATE(EaseRateAction, initWithAction(action, rate));
}

bool EaseRateAction::initWithAction(ActionInterval* action, float rate) {
    setRate(rate);
    return ActionEase::initWithAction(action);
}

bool EaseElastic::initWithAction(ActionInterval* action, float period) {
    setPeriod(period);
    return ActionEase::initWithAction(action);
}

COCOS_RS_DEFINE_EASES(Ease, Power, In, Out, COCOS_RS_CREATE_WITH_NUMBER)
COCOS_RS_DEFINE_EASES(EaseElastic, Elastic, Out, In, COCOS_RS_CREATE_WITH_NUMBER)
COCOS_RS_DEFINE_EASES(EaseSine, Sine, Out, In, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseExponential, Exponential, Out, In, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseBounce, Bounce, Out, In, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseBack, Back, Out, In, COCOS_RS_CREATE_PLAIN)

#if COCOS_RS_DIALECT == 3

COCOS_RS_DEFINE_EASES(EaseQuadraticAction, Quadratic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseCubicAction, Cubic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseQuarticAction, Quartic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseQuinticAction, Quintic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseCircleAction, Circle, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASE(EaseBezierAction, Bezier, In, EaseBezierAction, COCOS_RS_CREATE_PLAIN)

void EaseBezierAction::setBezierParamer(float p0, float p1, float p2, float p3) {
    _p0 = p0;
    _p1 = p1;
    _p2 = p2;
    _p3 = p3;
}

#else

// 2.x's base classes can be run and copied too.
COCOS_RS_DEFINE_COPY(CCActionEase)
COCOS_RS_DEFINE_REVERSE(ActionEase, ActionEase)
COCOS_RS_CREATE_PLAIN(CCActionEase)
COCOS_RS_DEFINE_ACTION(EaseRateAction, Ease, EaseRateAction, )
COCOS_RS_DEFINE_COPY(CCEaseElastic)
COCOS_RS_CREATE_WITH_NUMBER(CCEaseElastic)
COCOS_RS_DEFINE_ACTION(EaseBounce, Ease, EaseBounce, )
COCOS_RS_CREATE_PLAIN(CCEaseBounce)

float CCEaseBounce::bounceTime(float time) {
    return cocos_curve_at({CocosCurveShape_Bounce, CocosCurveEnd_Out, {}}, time);
}

#endif

}  // namespace cocos2d
