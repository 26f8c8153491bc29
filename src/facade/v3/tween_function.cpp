#include "2d/CCTweenFunction.h"
#include "cocos_rs/abi/action.h"

namespace cocos2d {
namespace tweenfunc {

float tweenTo(float time, TweenType type, float* parameters) {
    return cocos_curve_at(cocos_curve_of_tween_type(type, parameters), time);
}

float customEase(float time, float* parameters) { return tweenTo(time, CUSTOM_EASING, parameters); }

float bezieratFunction(float a, float b, float c, float d, float time) {
    return cocos_curve_at({CocosCurveShape_Bezier, CocosCurveEnd_In, {a, b, c, d}}, time);
}

float linear(float time) { return time; }

#define COCOS_RS_PLAIN(name, Shape, End) \
    float name(float time) { return cocos_curve_at({CocosCurveShape_##Shape, CocosCurveEnd_##End, {}}, time); }

#define COCOS_RS_WITH_NUMBER(name, Shape, End)                                                 \
    float name(float time, float number) {                                                     \
        return cocos_curve_at({CocosCurveShape_##Shape, CocosCurveEnd_##End, {number}}, time); \
    }

#define COCOS_RS_CURVES(name, Shape, DEFINE) \
    DEFINE(name##In, Shape, In)              \
    DEFINE(name##Out, Shape, Out)            \
    DEFINE(name##InOut, Shape, InOut)

COCOS_RS_CURVES(ease, Power, COCOS_RS_WITH_NUMBER)
COCOS_RS_CURVES(elasticEase, Elastic, COCOS_RS_WITH_NUMBER)
COCOS_RS_CURVES(sineEase, Sine, COCOS_RS_PLAIN)
COCOS_RS_CURVES(quadratic, Quadratic, COCOS_RS_PLAIN)
COCOS_RS_CURVES(quadEase, Quadratic, COCOS_RS_PLAIN)
COCOS_RS_CURVES(cubicEase, Cubic, COCOS_RS_PLAIN)
COCOS_RS_CURVES(quartEase, Quartic, COCOS_RS_PLAIN)
COCOS_RS_CURVES(quintEase, Quintic, COCOS_RS_PLAIN)
COCOS_RS_CURVES(expoEase, Exponential, COCOS_RS_PLAIN)
COCOS_RS_CURVES(circEase, Circle, COCOS_RS_PLAIN)
COCOS_RS_CURVES(backEase, Back, COCOS_RS_PLAIN)
COCOS_RS_CURVES(bounceEase, Bounce, COCOS_RS_PLAIN)

}  // namespace tweenfunc
}  // namespace cocos2d
