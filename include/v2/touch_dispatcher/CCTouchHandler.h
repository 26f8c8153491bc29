#pragma once

#include "cocoa/CCObject.h"
#include "cocoa/CCSet.h"
#include "touch_dispatcher/CCTouchDispatcher.h"

namespace cocos_rs {
struct TouchHandlerBridge;
}

namespace cocos2d {

// A delegate's place in a touch dispatcher. It retains the delegate, if that is a CCObject.
class CCTouchHandler : public CCObject {
public:
    static CCTouchHandler* handlerWithDelegate(CCTouchDelegate* delegate, int priority);

    CCTouchHandler() {}
    CCTouchHandler(const CCTouchHandler&) = delete;
    CCTouchHandler& operator=(const CCTouchHandler&) = delete;
    ~CCTouchHandler() override;
    virtual bool initWithDelegate(CCTouchDelegate* delegate, int priority);

    CCTouchDelegate* getDelegate() { return m_pDelegate; }
    void setDelegate(CCTouchDelegate* delegate);
    int getPriority() { return m_nPriority; }
    // The order changes at the next CCTouchDispatcher::setPriority.
    void setPriority(int priority) { m_nPriority = priority; }
    int getEnabledSelectors() { return m_nEnabledSelectors; }
    void setEnalbedSelectors(int selectors) { m_nEnabledSelectors = selectors; }

protected:
    // The members are the engine's CocosTouchHandler.
    CCTouchDelegate* m_pDelegate = nullptr;
    int m_nPriority = 0;
    bool m_bSwallowsTouches = false;

    int m_nEnabledSelectors = 0;

private:
    friend struct cocos_rs::TouchHandlerBridge;
    CCObject* _retainedDelegate = nullptr;
};

class CCStandardTouchHandler : public CCTouchHandler {
public:
    static CCStandardTouchHandler* handlerWithDelegate(CCTouchDelegate* delegate, int priority);
};

class CCTargetedTouchHandler : public CCTouchHandler {
public:
    static CCTargetedTouchHandler* handlerWithDelegate(CCTouchDelegate* delegate, int priority, bool swallowsTouches);

    CCTargetedTouchHandler() : m_pClaimedTouches(new CCSet()) {}
    ~CCTargetedTouchHandler() override { m_pClaimedTouches->release(); }
    using CCTouchHandler::initWithDelegate;
    bool initWithDelegate(CCTouchDelegate* delegate, int priority, bool swallowsTouches);

    bool isSwallowsTouches() { return m_bSwallowsTouches; }
    void setSwallowsTouches(bool swallowsTouches) { m_bSwallowsTouches = swallowsTouches; }
    // The touches that the delegate follows. A game may change the set.
    CCSet* getClaimedTouches() { return m_pClaimedTouches; }

protected:
    CCSet* m_pClaimedTouches;
};

}  // namespace cocos2d
