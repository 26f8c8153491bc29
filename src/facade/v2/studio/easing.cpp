#include "CocoStudio/Action/CCActionEaseEx.h"
#include "CocoStudio/Armature/utils/CCTweenFunction.h"
#include "common/action_ease.h"

using namespace cocos_rs;

NS_CC_EXT_BEGIN

COCOS_RS_DEFINE_EASES(EaseQuadraticAction, Quadratic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseCubicAction, Cubic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseQuarticAction, Quartic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseQuinticAction, Quintic, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASES(EaseCircleAction, Circle, In, Out, COCOS_RS_CREATE_PLAIN)
COCOS_RS_DEFINE_EASE(EaseBezierAction, Bezier, In, EaseBezierAction, COCOS_RS_CREATE_PLAIN)

void CCEaseBezierAction::setBezierParamer(float p0, float p1, float p2, float p3) {
    m_fRate = p0;
    m_laterParameters[0] = p1;
    m_laterParameters[1] = p2;
    m_laterParameters[2] = p3;
}

float CCTweenFunction::tweenTo(float time, CCTweenType type, float* parameters) {
    return cocos_curve_at(cocos_curve_of_tween_type(type, parameters), time);
}

NS_CC_EXT_END
