#pragma once

#include "cocos_rs/classes/edit_text.h"
#include "cocos_rs/classes/ext/control_button.h"
#include "text_input_node/CCIMEDelegate.h"

NS_CC_EXT_BEGIN

enum KeyboardReturnType {
    kKeyboardReturnTypeDefault,
    kKeyboardReturnTypeDone,
    kKeyboardReturnTypeSend,
    kKeyboardReturnTypeSearch,
    kKeyboardReturnTypeGo
};
enum EditBoxInputMode {
    kEditBoxInputModeAny,
    kEditBoxInputModeEmailAddr,
    kEditBoxInputModeNumeric,
    kEditBoxInputModePhoneNumber,
    kEditBoxInputModeUrl,
    kEditBoxInputModeDecimal,
    kEditBoxInputModeSingleLine
};
enum EditBoxInputFlag {
    kEditBoxInputFlagPassword,
    kEditBoxInputFlagSensitive,
    kEditBoxInputFlagInitialCapsWord,
    kEditBoxInputFlagInitialCapsSentence,
    kEditBoxInputFlagInitialCapsAllCharacters
};

class CCEditBoxDelegate {
public:
    virtual ~CCEditBoxDelegate() {}
    virtual void editBoxEditingDidBegin(CCEditBox*) {}
    virtual void editBoxTextChanged(CCEditBox*, const std::string&) {}
    // Both are called, however the player ends the editing.
    virtual void editBoxEditingDidEnd(CCEditBox*) {}
    virtual void editBoxReturn(CCEditBox* editBox) = 0;
};

// One row of text, which is typed in place once the box is tapped. Meanwhile the game hears no keys.
class CCEditBox : public CCControlButton, public CCIMEDelegate, public cocos_rs::EditText {
public:
    static CCEditBox* create(const CCSize& size, CCScale9Sprite* normal, CCScale9Sprite* pressed = nullptr,
                             CCScale9Sprite* disabled = nullptr);

    CCEditBox();
    bool initWithSizeAndBackgroundSprite(const CCSize& size, CCScale9Sprite* background);

    CCEditBoxDelegate* getDelegate() { return m_pDelegate; }
    void setDelegate(CCEditBoxDelegate* delegate) { m_pDelegate = delegate; }
    // What only steers a keyboard on the screen has no effect.
    void setInputMode(EditBoxInputMode mode) { change<int>(_inputMode, mode); }
    void setInputFlag(EditBoxInputFlag flag) { change<int>(_inputFlag, flag); }
    void setReturnType(KeyboardReturnType type) { m_eKeyboardReturnType = type; }

    void setContentSize(const CCSize& size) override;
    void setEnabled(bool enabled) override;
    // Starts the editing.
    void touchDownAction(CCObject*, CCControlEvent);

    void keyboardWillShow(CCIMEKeyboardNotificationInfo&) override {}
    void keyboardDidShow(CCIMEKeyboardNotificationInfo&) override {}
    void keyboardWillHide(CCIMEKeyboardNotificationInfo&) override {}
    void keyboardDidHide(CCIMEKeyboardNotificationInfo&) override {}

protected:
    CCEditBoxDelegate* m_pDelegate = nullptr;
    KeyboardReturnType m_eKeyboardReturnType = kKeyboardReturnTypeDefault;
};

NS_CC_EXT_END
