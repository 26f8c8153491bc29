#pragma once

#include "base/CCIMEDelegate.h"

namespace cocos2d {

// Passes typing to the delegate that has the keyboard, and news of an on-screen keyboard to all of them.
class IMEDispatcher {
public:
    static IMEDispatcher* sharedDispatcher();

    void dispatchInsertText(const char* text, size_t length);
    void dispatchDeleteBackward();
    void dispatchControlKey(EventKeyboard::KeyCode keyCode);
    const std::string& getContentText();
    bool isAnyDelegateAttachedWithIME() const;

    void dispatchKeyboardWillShow(IMEKeyboardNotificationInfo& info);
    void dispatchKeyboardDidShow(IMEKeyboardNotificationInfo& info);
    void dispatchKeyboardWillHide(IMEKeyboardNotificationInfo& info);
    void dispatchKeyboardDidHide(IMEKeyboardNotificationInfo& info);

private:
    IMEDispatcher() = default;
};

typedef IMEDispatcher CCIMEDispatcher;

}  // namespace cocos2d
