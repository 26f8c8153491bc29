#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"
#include "label_nodes/CCLabelTTF.h"

namespace cocos2d {
namespace ui {

enum TextFiledEventType {
    TEXTFIELD_EVENT_ATTACH_WITH_IME,
    TEXTFIELD_EVENT_DETACH_WITH_IME,
    TEXTFIELD_EVENT_INSERT_TEXT,
    TEXTFIELD_EVENT_DELETE_BACKWARD
};
typedef void (CCObject::*SEL_TextFieldEvent)(CCObject*, TextFiledEventType);
#define textfieldeventselector(method) (cocos2d::ui::SEL_TextFieldEvent)(&method)

class TextField : public Widget {
    COCOS_RS_WIDGET(TextField)

    void setText(const std::string& text);
    const char* getStringValue();
    void setPlaceHolder(const std::string& text);
    const char* getPlaceHolder();
    void setFontSize(int size);
    int getFontSize();
    void setFontName(const std::string& name);
    const char* getFontName() { return _label->getFontName(); }
    void setTextAreaSize(const CCSize& size);
    void setTextHorizontalAlignment(CCTextAlignment alignment) { _label->setHorizontalAlignment(alignment); }
    void setTextVerticalAlignment(CCVerticalTextAlignment alignment) { _label->setVerticalAlignment(alignment); }

    // In characters.
    void setMaxLength(int length);
    int getMaxLength();
    void setMaxLengthEnabled(bool enabled);
    bool isMaxLengthEnabled();
    void setPasswordEnabled(bool enabled);
    bool isPasswordEnabled();
    void setPasswordStyleText(const char* mask);
    const char* getPasswordStyleText();

    // The touch size counts only while the touch area is enabled.
    void setTouchSize(const CCSize& size);
    CCSize getTouchSize();
    void setTouchAreaEnabled(bool enabled);
    void attachWithIME();
    // Gives up the keyboard.
    virtual void didNotSelectSelf();

    // The listener hears of what has happened at the next update. These say, or change, whether it is going to.
    void addEventListenerTextField(CCObject* target, SEL_TextFieldEvent selector);
    bool getAttachWithIME() { return isPending(TEXTFIELD_EVENT_ATTACH_WITH_IME); }
    void setAttachWithIME(bool pending) { isPending(TEXTFIELD_EVENT_ATTACH_WITH_IME) = pending; }
    bool getDetachWithIME() { return isPending(TEXTFIELD_EVENT_DETACH_WITH_IME); }
    void setDetachWithIME(bool pending) { isPending(TEXTFIELD_EVENT_DETACH_WITH_IME) = pending; }
    bool getInsertText() { return isPending(TEXTFIELD_EVENT_INSERT_TEXT); }
    void setInsertText(bool pending) { isPending(TEXTFIELD_EVENT_INSERT_TEXT) = pending; }
    bool getDeleteBackward() { return isPending(TEXTFIELD_EVENT_DELETE_BACKWARD); }
    void setDeleteBackward(bool pending) { isPending(TEXTFIELD_EVENT_DELETE_BACKWARD) = pending; }

protected:
    void initRenderer() override;

private:
    bool& isPending(TextFiledEventType event);

    CCLabelTTF* _label = nullptr;
    // What the getters lend.
    std::string _strings[3];
};

}  // namespace ui
}  // namespace cocos2d
