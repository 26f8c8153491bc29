#pragma once

#include "text_input_node/CCIMEDelegate.h"

namespace cocos2d {

// Passes typing to the delegate that has the keyboard, and news of an on-screen keyboard to all of them.
class CCIMEDispatcher {
public:
    static CCIMEDispatcher* sharedDispatcher();

    void dispatchInsertText(const char* text, int length);
    void dispatchDeleteBackward();
    const char* getContentText();

    void dispatchKeyboardWillShow(CCIMEKeyboardNotificationInfo& info);
    void dispatchKeyboardDidShow(CCIMEKeyboardNotificationInfo& info);
    void dispatchKeyboardWillHide(CCIMEKeyboardNotificationInfo& info);
    void dispatchKeyboardDidHide(CCIMEKeyboardNotificationInfo& info);

private:
    CCIMEDispatcher() = default;
};

}  // namespace cocos2d
