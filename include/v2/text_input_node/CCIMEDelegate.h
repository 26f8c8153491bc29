#pragma once

#include "cocoa/CCGeometry.h"

namespace cocos_rs {
struct ImeBridge;
}

namespace cocos2d {

struct CCIMEKeyboardNotificationInfo {
    CCRect begin;
    CCRect end;
    float duration;
};

// Something that text can be typed into. One at a time has the keyboard.
class CCIMEDelegate {
public:
    virtual ~CCIMEDelegate();

    virtual bool attachWithIME();
    virtual bool detachWithIME();

protected:
    friend class CCIMEDispatcher;
    friend struct cocos_rs::ImeBridge;

    CCIMEDelegate();

    virtual bool canAttachWithIME() { return false; }
    virtual void didAttachWithIME() {}
    virtual bool canDetachWithIME() { return false; }
    virtual void didDetachWithIME() {}

    virtual void insertText(const char*, int) {}
    virtual void deleteBackward() {}
    virtual const char* getContentText() { return nullptr; }

    virtual void keyboardWillShow(CCIMEKeyboardNotificationInfo&) {}
    virtual void keyboardDidShow(CCIMEKeyboardNotificationInfo&) {}
    virtual void keyboardWillHide(CCIMEKeyboardNotificationInfo&) {}
    virtual void keyboardDidHide(CCIMEKeyboardNotificationInfo&) {}
};

}  // namespace cocos2d
