// The easing curves of Cocos Studio, as plain functions of a time from 0 to 1.
#pragma once

#include "cocos_rs/extension_macros.h"

NS_CC_EXT_BEGIN

// clang-format off
#define COCOS_RS_SHAPES(EACH) \
    EACH(Sine, sine) EACH(Quad, quad) EACH(Cubic, cubic) EACH(Quart, quart) EACH(Quint, quint) EACH(Expo, expo) \
    EACH(Circ, circ) EACH(Elastic, elastic) EACH(Back, back) EACH(Bounce, bounce)
// clang-format on
#define COCOS_RS_TYPES(Shape, shape) Shape##_EaseIn, Shape##_EaseOut, Shape##_EaseInOut,
#define COCOS_RS_CURVE(name, Type) \
    static float name(float time, float* parameters = nullptr) { return tweenTo(time, Type, parameters); }
#define COCOS_RS_CURVES(Shape, shape)               \
    COCOS_RS_CURVE(shape##EaseIn, Shape##_EaseIn)   \
    COCOS_RS_CURVE(shape##EaseOut, Shape##_EaseOut) \
    COCOS_RS_CURVE(shape##EaseInOut, Shape##_EaseInOut)

enum CCTweenType { CUSTOM_EASING = -1, Linear, COCOS_RS_SHAPES(COCOS_RS_TYPES) TWEEN_EASING_MAX = 10000 };

class CCTweenFunction {
public:
    // `parameters` may be null. It holds an elastic curve's period, or the four points of a custom one.
    static float tweenTo(float time, CCTweenType type, float* parameters);
    COCOS_RS_CURVE(linear, Linear)
    COCOS_RS_CURVE(customEase, CUSTOM_EASING)
    // Three for each shape, such as sineEaseIn, sineEaseOut and sineEaseInOut.
    COCOS_RS_SHAPES(COCOS_RS_CURVES)
};

#undef COCOS_RS_CURVES
#undef COCOS_RS_CURVE
#undef COCOS_RS_TYPES
#undef COCOS_RS_SHAPES

NS_CC_EXT_END
