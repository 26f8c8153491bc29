#pragma once

#include <string>

#include "actions/CCActionInterval.h"

namespace cocos2d {

class CCActionTweenDelegate {
public:
    virtual ~CCActionTweenDelegate() {}
    virtual void updateTweenAction(float value, const char* key) = 0;
};

// Tells its target, which must be a CCActionTweenDelegate, each value on the way from one number to another.
class CCActionTween : public CCActionInterval {
    bool (*m_pReport)();

public:
    COCOS_RS_ACTION_FAMILY(CCActionTween, CCActionInterval);

    static CCActionTween* create(float duration, const char* key, float from, float to);
    bool initWithDuration(float duration, const char* key, float from, float to);

    float m_fFrom = 0, m_fTo = 0, m_fDelta = 0;
    std::string m_strKey;
};

}  // namespace cocos2d
