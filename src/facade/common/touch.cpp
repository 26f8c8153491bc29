#include "common/touch_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "CCDirector.h"
#else
#include "base/CCDirector.h"
#endif

namespace cocos_rs {

struct TouchLayout {
    COCOS_RS_PIN_FIELD(Touch, _id, 0, CocosTouch, id);
    COCOS_RS_PIN_FIELD(Touch, _startPoint, offsetof(CocosTouch, trail), CocosTrail, start);
    COCOS_RS_PIN_FIELD(Touch, _prevPoint, offsetof(CocosTouch, trail), CocosTrail, previous);
    COCOS_RS_PIN_FIELD(Touch, _point, offsetof(CocosTouch, trail), CocosTrail, point);
    COCOS_RS_PIN_FIELD(Touch, _startPointCaptured, offsetof(CocosTouch, trail), CocosTrail, started);
};

}  // namespace cocos_rs

using cocos_rs::abi;
using cocos_rs::Point;
using cocos_rs::Touch;

#if COCOS_RS_DIALECT == 2
static Point inWorld(const Point& point) { return cocos2d::CCDirector::sharedDirector()->convertToGL(point); }

void Touch::setTouchInfo(int id, float x, float y) { cocos_touch_set_info(abi(this), id, {x, y}); }
#else
static Point inWorld(const Point& point) { return cocos2d::Director::getInstance()->convertToGL(point); }

void Touch::setTouchInfo(int id, float x, float y, float force, float maxForce) {
    cocos_touch_set_info(abi(this), id, {x, y});
    _curForce = force;
    _maxForce = maxForce;
}
#endif

Point Touch::getLocation() const { return inWorld(_point); }
Point Touch::getPreviousLocation() const { return inWorld(_prevPoint); }
Point Touch::getStartLocation() const { return inWorld(_startPoint); }
