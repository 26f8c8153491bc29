#pragma once

#include "cocoa/CCArray.h"
#include "keypad_dispatcher/CCKeypadDelegate.h"

struct CocosKeypadDelegates;

namespace cocos2d {

enum ccKeypadMSGType { kTypeBackClicked = 1, kTypeMenuClicked };

// Calls every delegate, the oldest first.
class CCKeypadDispatcher : public CCObject {
public:
    CCKeypadDispatcher();
    CCKeypadDispatcher(const CCKeypadDispatcher&) = delete;
    CCKeypadDispatcher& operator=(const CCKeypadDispatcher&) = delete;
    ~CCKeypadDispatcher() override;

    // In a callback, these take effect after that key.
    void addDelegate(CCKeypadDelegate* delegate);
    void removeDelegate(CCKeypadDelegate* delegate);
    // These take effect at once.
    void forceAddDelegate(CCKeypadDelegate* delegate);
    void forceRemoveDelegate(CCKeypadDelegate* delegate);

    bool dispatchKeypadMSG(ccKeypadMSGType key);

private:
    CocosKeypadDelegates* _delegates;
};

}  // namespace cocos2d
