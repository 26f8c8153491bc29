#pragma once

#include <cstddef>
#include <string>

#include "base/CCEventKeyboard.h"
#include "base/ccTypes.h"

namespace cocos_rs {
struct ImeBridge;
}

namespace cocos2d {

struct IMEKeyboardNotificationInfo {
    Rect begin;
    Rect end;
    float duration;
};

// Something that text can be typed into. One at a time has the keyboard.
class IMEDelegate {
public:
    virtual ~IMEDelegate();

    virtual bool attachWithIME();
    virtual bool detachWithIME();

protected:
    friend class IMEDispatcher;
    friend struct cocos_rs::ImeBridge;

    IMEDelegate();

    virtual bool canAttachWithIME() { return false; }
    virtual void didAttachWithIME() {}
    virtual bool canDetachWithIME() { return false; }
    virtual void didDetachWithIME() {}

    virtual void insertText(const char*, size_t) {}
    virtual void deleteBackward() {}
    virtual void controlKey(EventKeyboard::KeyCode) {}
    virtual const std::string& getContentText() { return STD_STRING_EMPTY; }

    virtual void keyboardWillShow(IMEKeyboardNotificationInfo&) {}
    virtual void keyboardDidShow(IMEKeyboardNotificationInfo&) {}
    virtual void keyboardWillHide(IMEKeyboardNotificationInfo&) {}
    virtual void keyboardDidHide(IMEKeyboardNotificationInfo&) {}
};

typedef IMEDelegate CCIMEDelegate;
typedef IMEKeyboardNotificationInfo CCIMEKeyboardNotificationInfo;

}  // namespace cocos2d
