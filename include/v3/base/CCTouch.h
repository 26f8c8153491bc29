#pragma once

#include "base/CCRef.h"
#include "math/CCGeometry.h"

namespace cocos_rs {
struct TouchLayout;
}

namespace cocos2d {

class Touch : public Ref {
public:
    enum class DispatchMode { ALL_AT_ONCE, ONE_BY_ONE };

    int getID() const { return _id; }
    void setTouchInfo(int id, float x, float y) { setTouchInfo(id, x, y, 0, 0); }
    void setTouchInfo(int id, float x, float y, float force, float maxForce);

    // From the top left corner of the view.
    Vec2 getLocationInView() const { return _point; }
    Vec2 getPreviousLocationInView() const { return _prevPoint; }
    Vec2 getStartLocationInView() const { return _startPoint; }

    // In the world's space.
    Vec2 getLocation() const;
    Vec2 getPreviousLocation() const;
    Vec2 getStartLocation() const;
    Vec2 getDelta() const { return getLocation() - getPreviousLocation(); }

    float getCurrentForce() const { return _curForce; }
    float getMaxForce() const { return _maxForce; }

private:
    friend struct cocos_rs::TouchLayout;

    // The members are the engine's CocosTouch.
    int _id = 0;
    Vec2 _startPoint;
    Vec2 _prevPoint;
    Vec2 _point;
    bool _startPointCaptured = false;

    float _curForce = 0;
    float _maxForce = 0;
};

}  // namespace cocos2d
