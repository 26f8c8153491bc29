// Which delegate has the keyboard, how it changes hands, and who hears of an on-screen keyboard.
#include "case2.h"

struct Field : CCIMEDelegate {
    explicit Field(const char* name) : name(name), willing(true) {}
    virtual bool canAttachWithIME() { trace("  may %s attach", name); return willing; }
    virtual bool canDetachWithIME() { trace("  may %s detach", name); return willing; }
    virtual void didAttachWithIME() { trace("  %s attached", name); }
    virtual void didDetachWithIME() { trace("  %s detached", name); }
    virtual void insertText(const char* text, int length) { trace("  %s gets %.*s", name, length, text); }
    virtual void deleteBackward() { trace("  %s erases", name); }
    virtual const char* getContentText() { return name; }
    virtual void keyboardWillShow(CCIMEKeyboardNotificationInfo& info) { trace("  %s hears %.1f", name, info.duration); }
    const char* name;
    bool willing;
};

void run_case() {
    CCIMEDispatcher* dispatcher = CCIMEDispatcher::sharedDispatcher();
    Field first("first");
    dispatcher->dispatchInsertText("lost", 4);
    trace("attach %d", first.attachWithIME());
    {
        Field second("second");
        first.willing = false;
        trace("take from an unwilling field %d", second.attachWithIME());
        trace("detach an unwilling field %d", first.detachWithIME());
        first.willing = true;
        trace("take %d", second.attachWithIME());
        trace("detach a field without the keyboard %d", first.detachWithIME());
        dispatcher->dispatchInsertText("abc", 2);
        dispatcher->dispatchInsertText("abc", 0);
        dispatcher->dispatchDeleteBackward();
        trace("content '%s'", dispatcher->getContentText());
        CCIMEKeyboardNotificationInfo info;
        info.duration = 0.5f;
        dispatcher->dispatchKeyboardWillShow(info);
    }
    dispatcher->dispatchDeleteBackward();
    trace("content after the field is destroyed '%s'", dispatcher->getContentText());
    trace("attach %d", first.attachWithIME());
    trace("attach again %d", first.attachWithIME());
}
