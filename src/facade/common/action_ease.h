// The macros that define the classes of an easing curve.
#pragma once

#include "common/action_bridge.h"

#define COCOS_RS_CREATE_PLAIN(Class) \
    Class* Class::create(ActionInterval* action) { return COCOS_RS_CREATE(Class, initWithAction(action)); }

#define COCOS_RS_CREATE_WITH_NUMBER(Class)                             \
    Class* Class::create(ActionInterval* action, float number) {       \
        return COCOS_RS_CREATE(Class, initWithAction(action, number)); \
    }

#define COCOS_RS_DEFINE_EASE(Name, Shape, End, Reversed, CREATE)                                             \
    COCOS_RS_DEFINE_ACTION(Name, Ease, Reversed, COCOS_RS_MEMBER(_shape, m_shape) = CocosCurveShape_##Shape; \
                           COCOS_RS_MEMBER(_slowEnd, m_slowEnd) = CocosCurveEnd_##End)                       \
    COCOS_RS_DEFINE_UPDATE(Name, Nearest)                                                                    \
    CREATE(COCOS_RS_NAMED(Name))

// Defines the In, Out and InOut classes of a shape. The reverse of the first is of class `InReversed`.
#define COCOS_RS_DEFINE_EASES(Name, Shape, InReversed, OutReversed, CREATE) \
    COCOS_RS_DEFINE_EASE(Name##In, Shape, In, Name##InReversed, CREATE)     \
    COCOS_RS_DEFINE_EASE(Name##Out, Shape, Out, Name##OutReversed, CREATE)  \
    COCOS_RS_DEFINE_EASE(Name##InOut, Shape, InOut, Name##InOut, CREATE)
