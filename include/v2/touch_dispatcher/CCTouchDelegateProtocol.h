#pragma once

#include "cocoa/CCObject.h"

namespace cocos2d {

class CCEvent;
class CCSet;
class CCTouch;
class CCTouchDispatcher;

class CCTouchDelegate {
public:
    virtual ~CCTouchDelegate() {}

    // A targeted delegate is offered each touch as it begins, and follows those for which it returns true.
    virtual bool ccTouchBegan(CCTouch*, CCEvent*) { return false; }
    virtual void ccTouchMoved(CCTouch*, CCEvent*) {}
    virtual void ccTouchEnded(CCTouch*, CCEvent*) {}
    virtual void ccTouchCancelled(CCTouch*, CCEvent*) {}

    // A standard delegate gets together all the touches that no targeted one has swallowed.
    virtual void ccTouchesBegan(CCSet*, CCEvent*) {}
    virtual void ccTouchesMoved(CCSet*, CCEvent*) {}
    virtual void ccTouchesEnded(CCSet*, CCEvent*) {}
    virtual void ccTouchesCancelled(CCSet*, CCEvent*) {}
};

class CCTargetedTouchDelegate : public CCTouchDelegate {};
class CCStandardTouchDelegate : public CCTouchDelegate {};

}  // namespace cocos2d
