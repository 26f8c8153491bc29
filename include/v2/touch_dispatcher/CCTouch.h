#pragma once

#include "cocoa/CCGeometry.h"
#include "cocoa/CCObject.h"

namespace cocos_rs {
struct TouchLayout;
}

namespace cocos2d {

class CCTouch : public CCObject {
public:
    int getID() const { return _id; }
    void setTouchInfo(int id, float x, float y);

    // From the top left corner of the view.
    CCPoint getLocationInView() const { return _point; }
    CCPoint getPreviousLocationInView() const { return _prevPoint; }
    CCPoint getStartLocationInView() const { return _startPoint; }

    // In the world's space.
    CCPoint getLocation() const;
    CCPoint getPreviousLocation() const;
    CCPoint getStartLocation() const;
    CCPoint getDelta() const { return getLocation() - getPreviousLocation(); }

private:
    friend struct cocos_rs::TouchLayout;

    // The members are the engine's CocosTouch.
    int _id = 0;
    CCPoint _startPoint;
    CCPoint _prevPoint;
    CCPoint _point;
    bool _startPointCaptured = false;
};

// It carries nothing, and the engine passes a null pointer for it.
class CCEvent : public CCObject {};

}  // namespace cocos2d
