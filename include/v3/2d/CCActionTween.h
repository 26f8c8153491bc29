#pragma once

#include <string>

#include "2d/CCActionInterval.h"

namespace cocos2d {

class ActionTweenDelegate {
public:
    virtual ~ActionTweenDelegate() {}
    virtual void updateTweenAction(float value, const std::string& key) = 0;
};

// Tells its target, which must be an ActionTweenDelegate, each value on the way from one number to another.
class ActionTween : public ActionInterval {
    bool (*_report)();

public:
    COCOS_RS_ACTION_FAMILY(ActionTween, ActionTween);

    static ActionTween* create(float duration, const std::string& key, float from, float to);
    bool initWithDuration(float duration, const std::string& key, float from, float to);

protected:
    float _from = 0, _to = 0, _delta = 0;
    std::string _key;
};

}  // namespace cocos2d
