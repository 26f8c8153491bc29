// The eases that came with Cocos Studio.
#pragma once

#include "actions/CCActionEase.h"
#include "cocos_rs/extension_macros.h"

NS_CC_EXT_BEGIN

#define COCOS_RS_EASE(Class, ...)                       \
    class Class : public CCActionEase {                 \
    public:                                             \
        COCOS_RS_ACTION(Class, CCActionInterval);       \
        static Class* create(CCActionInterval* action); \
        void update(float time) override;               \
        __VA_ARGS__                                     \
    }

#define COCOS_RS_EASES(Name)    \
    COCOS_RS_EASE(Name##In, );  \
    COCOS_RS_EASE(Name##Out, ); \
    COCOS_RS_EASE(Name##InOut, )

// Each line declares three classes, such as CCEaseCubicActionIn, CCEaseCubicActionOut and CCEaseCubicActionInOut.
COCOS_RS_EASES(CCEaseQuadraticAction);
COCOS_RS_EASES(CCEaseCubicAction);
COCOS_RS_EASES(CCEaseQuarticAction);
COCOS_RS_EASES(CCEaseQuinticAction);
COCOS_RS_EASES(CCEaseCircleAction);
COCOS_RS_EASE(CCEaseBezierAction, virtual void setBezierParamer(float p0, float p1, float p2, float p3););

#undef COCOS_RS_EASES
#undef COCOS_RS_EASE

NS_CC_EXT_END
