#pragma once

#include <vector>

#include "base/CCEventListener.h"

namespace cocos2d {

class Touch;

// Is offered each touch as it begins, and follows those for which onTouchBegan returns true.
class EventListenerTouchOneByOne : public EventListener {
public:
    typedef std::function<bool(Touch*, Event*)> ccTouchBeganCallback;
    typedef std::function<void(Touch*, Event*)> ccTouchCallback;

    static const std::string LISTENER_ID;
    static EventListenerTouchOneByOne* create();

    bool init();
    bool checkAvailable() override;
    EventListenerTouchOneByOne* clone() override;

    // Hides the touches that it follows from later listeners.
    void setSwallowTouches(bool needSwallow) { _needSwallow = needSwallow; }
    bool isSwallowTouches() { return _needSwallow; }

    ccTouchBeganCallback onTouchBegan;
    ccTouchCallback onTouchMoved;
    ccTouchCallback onTouchEnded;
    ccTouchCallback onTouchCancelled;
};

// Gets together all the touches that no EventListenerTouchOneByOne has swallowed.
class EventListenerTouchAllAtOnce : public EventListener {
public:
    typedef std::function<void(const std::vector<Touch*>&, Event*)> ccTouchesCallback;

    static const std::string LISTENER_ID;
    static EventListenerTouchAllAtOnce* create();

    bool init();
    bool checkAvailable() override;
    EventListenerTouchAllAtOnce* clone() override;

    ccTouchesCallback onTouchesBegan;
    ccTouchesCallback onTouchesMoved;
    ccTouchesCallback onTouchesEnded;
    ccTouchesCallback onTouchesCancelled;
};

}  // namespace cocos2d
