#pragma once

#include "cocoa/CCObject.h"

namespace cocos2d {

class CCKeypadDelegate {
public:
    virtual ~CCKeypadDelegate() {}
    virtual void keyBackClicked() {}
    virtual void keyMenuClicked() {}
};

// A delegate's place in a keypad dispatcher. It retains the delegate, if that is a CCObject.
class CCKeypadHandler : public CCObject {
public:
    static CCKeypadHandler* handlerWithDelegate(CCKeypadDelegate* delegate);

    CCKeypadHandler() {}
    CCKeypadHandler(const CCKeypadHandler&) = delete;
    CCKeypadHandler& operator=(const CCKeypadHandler&) = delete;
    ~CCKeypadHandler() override;
    virtual bool initWithDelegate(CCKeypadDelegate* delegate);

    CCKeypadDelegate* getDelegate() { return m_pDelegate; }
    void setDelegate(CCKeypadDelegate* delegate);

protected:
    CCKeypadDelegate* m_pDelegate = nullptr;

private:
    CCObject* _retainedDelegate = nullptr;
};

}  // namespace cocos2d
