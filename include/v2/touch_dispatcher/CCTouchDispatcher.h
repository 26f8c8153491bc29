#pragma once

#include "cocoa/CCArray.h"
#include "cocoa/CCObject.h"
#include "touch_dispatcher/CCTouchDelegateProtocol.h"

struct CocosTouchDelegates;

namespace cocos2d {

class CCTouchHandler;

enum ccTouchSelectorFlag {
    ccTouchSelectorBeganBit = 1,
    ccTouchSelectorMovedBit = 2,
    ccTouchSelectorEndedBit = 4,
    ccTouchSelectorCancelledBit = 8,
    ccTouchSelectorAllBits = 15,
};

enum { CCTOUCHBEGAN, CCTOUCHMOVED, CCTOUCHENDED, CCTOUCHCANCELLED, ccTouchMax };

// Where a view sends its touches.
class EGLTouchDelegate {
public:
    virtual ~EGLTouchDelegate() {}
    virtual void touchesBegan(CCSet* touches, CCEvent* event) = 0;
    virtual void touchesMoved(CCSet* touches, CCEvent* event) = 0;
    virtual void touchesEnded(CCSet* touches, CCEvent* event) = 0;
    virtual void touchesCancelled(CCSet* touches, CCEvent* event) = 0;
};

// Calls targeted delegates, then standard ones: the lowest priority first, and the newest first among equals. It
// retains them. Adding or removing one in a callback takes effect after that event.
class CCTouchDispatcher : public CCObject, public EGLTouchDelegate {
public:
    CCTouchDispatcher();
    CCTouchDispatcher(const CCTouchDispatcher&) = delete;
    CCTouchDispatcher& operator=(const CCTouchDispatcher&) = delete;
    ~CCTouchDispatcher() override;
    bool init();

    bool isDispatchEvents() { return m_bDispatchEvents; }
    void setDispatchEvents(bool dispatchEvents) { m_bDispatchEvents = dispatchEvents; }

    void addStandardDelegate(CCTouchDelegate* delegate, int priority);
    void addTargetedDelegate(CCTouchDelegate* delegate, int priority, bool swallowsTouches);
    void removeDelegate(CCTouchDelegate* delegate);
    void removeAllDelegates();
    void setPriority(int priority, CCTouchDelegate* delegate);
    CCTouchHandler* findHandler(CCTouchDelegate* delegate);

    // The phase is CCTOUCHBEGAN or one of its kind. This call ignores setDispatchEvents.
    void touches(CCSet* touches, CCEvent* event, unsigned int phase);
    void touchesBegan(CCSet* touches, CCEvent* event) override;
    void touchesMoved(CCSet* touches, CCEvent* event) override;
    void touchesEnded(CCSet* touches, CCEvent* event) override;
    void touchesCancelled(CCSet* touches, CCEvent* event) override;

protected:
    bool m_bDispatchEvents;

private:
    void touchesIfDispatching(CCSet* touches, CCEvent* event, unsigned int phase);

    CocosTouchDelegates* _delegates;
};

}  // namespace cocos2d
