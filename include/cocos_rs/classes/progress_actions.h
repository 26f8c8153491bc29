// The actions that fill or drain a progress timer.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

namespace cocos2d {

class COCOS_RS_NAMED(ProgressFromTo) : public COCOS_RS_NAMED(ActionInterval) {
public:
    COCOS_RS_ACTION_FAMILY(COCOS_RS_NAMED(ProgressFromTo), COCOS_RS_NAMED(ProgressFromTo));

    static COCOS_RS_NAMED(ProgressFromTo) * create(float duration, float from, float to);
    bool initWithDuration(float duration, float from, float to);

protected:
    float COCOS_RS_MEMBER(_to, m_fTo) = 0;
    float COCOS_RS_MEMBER(_from, m_fFrom) = 0;
    bool _engineHasGoal = false;
};

// It starts from where the timer is, so it has no reverse.
class COCOS_RS_NAMED(ProgressTo) : public COCOS_RS_NAMED(ProgressFromTo) {
public:
    COCOS_RS_ACTION(COCOS_RS_NAMED(ProgressTo), COCOS_RS_NAMED(ProgressTo));

    static COCOS_RS_NAMED(ProgressTo) * create(float duration, float percentage);
    bool initWithDuration(float duration, float percentage) {
        return COCOS_RS_NAMED(ProgressFromTo)::initWithDuration(duration, 0, percentage);
    }
};

}  // namespace cocos2d
