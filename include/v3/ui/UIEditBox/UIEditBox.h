#pragma once

#include "base/CCIMEDelegate.h"
#include "cocos_rs/classes/edit_text.h"
#include "ui/UIScale9Sprite.h"
#include "ui/UIWidget.h"

namespace cocos_rs {
struct EditBackgroundBridge;
}

namespace cocos2d {
namespace ui {

class EditBoxDelegate {
public:
    enum class EditBoxEndAction { UNKNOWN, TAB_TO_NEXT, TAB_TO_PREVIOUS, RETURN };

    virtual ~EditBoxDelegate() {}
    virtual void editBoxEditingDidBegin(EditBox*) {}
    virtual void editBoxTextChanged(EditBox*, const std::string&) {}
    // All three are called, however the player ends the editing.
    virtual void editBoxEditingDidEndWithAction(EditBox*, EditBoxEndAction) {}
    virtual void editBoxEditingDidEnd(EditBox*) {}
    virtual void editBoxReturn(EditBox* editBox) = 0;
};

// Text that is typed in place once the box is tapped. Meanwhile the game hears no keys.
class EditBox : public Widget, public IMEDelegate, public cocos_rs::EditText {
public:
    enum class KeyboardReturnType { DEFAULT, DONE, SEND, SEARCH, GO, NEXT };
    // With the first, as at the start, text begins at the top and wraps, and Shift with Enter breaks a line.
    enum class InputMode { ANY, EMAIL_ADDRESS, NUMERIC, PHONE_NUMBER, URL, DECIMAL, SINGLE_LINE };
    enum class InputFlag {
        PASSWORD,
        SENSITIVE,
        INITIAL_CAPS_WORD,
        INITIAL_CAPS_SENTENCE,
        INITIAL_CAPS_ALL_CHARACTERS,
        LOWERCASE_ALL_CHARACTERS,
        INTIAL_CAPS_ALL_CHARACTERS = INITIAL_CAPS_ALL_CHARACTERS
    };

    static EditBox* create(const Size& size, Scale9Sprite* normal, Scale9Sprite* pressed = nullptr,
                           Scale9Sprite* disabled = nullptr);
    static EditBox* create(const Size& size, const std::string& normal, TextureResType type) {
        return create(size, normal, "", "", type);
    }
    static EditBox* create(const Size& size, const std::string& normal, const std::string& pressed = "",
                           const std::string& disabled = "", TextureResType type = TextureResType::LOCAL);

    EditBox();
    ~EditBox() override;
    bool initWithSizeAndBackgroundSprite(const Size& size, Scale9Sprite* normal, Scale9Sprite* pressed = nullptr,
                                         Scale9Sprite* disabled = nullptr);
    bool initWithSizeAndBackgroundSprite(const Size& size, const std::string& normal,
                                         TextureResType type = TextureResType::LOCAL) {
        return initWithSizeAndTexture(size, normal, "", "", type);
    }
    bool initWithSizeAndTexture(const Size& size, const std::string& normal, const std::string& pressed = "",
                                const std::string& disabled = "", TextureResType type = TextureResType::LOCAL);
    std::string getDescription() const override { return "EditBox"; }

    // The pressed picture shows while the text is being edited, too.
    void loadTextures(const std::string& normal, const std::string& pressed, const std::string& disabled = "",
                      TextureResType type = TextureResType::LOCAL);
    void loadTextureNormal(const std::string& name, TextureResType type = TextureResType::LOCAL);
    void loadTexturePressed(const std::string& name, TextureResType type = TextureResType::LOCAL);
    void loadTextureDisabled(const std::string& name, TextureResType type = TextureResType::LOCAL);
    void setCapInsets(const Rect& capInsets);
    const Rect& getCapInsetsNormalRenderer() const { return _capInsetsNormal; }
    void setCapInsetsNormalRenderer(const Rect& capInsets);
    const Rect& getCapInsetsPressedRenderer() const { return _capInsetsPressed; }
    void setCapInsetsPressedRenderer(const Rect& capInsets);
    const Rect& getCapInsetsDisabledRenderer() const { return _capInsetsDisabled; }
    void setCapInsetsDisabledRenderer(const Rect& capInsets);

    EditBoxDelegate* getDelegate() { return _delegate; }
    void setDelegate(EditBoxDelegate* delegate) { _delegate = delegate; }
    // What only steers a keyboard on the screen has no effect.
    InputMode getInputMode() const { return InputMode(_inputMode); }
    void setInputMode(InputMode mode) { change(_inputMode, int(mode)); }
    // Until one is set, it gives the flag for capitals but leaves letters as they are typed.
    InputFlag getInputFlag() const {
        return _inputFlag < 0 ? InputFlag::INITIAL_CAPS_ALL_CHARACTERS : InputFlag(_inputFlag);
    }
    void setInputFlag(InputFlag flag) { change(_inputFlag, int(flag)); }
    KeyboardReturnType getReturnType() const { return _returnType; }
    void setReturnType(KeyboardReturnType type) { _returnType = type; }
    TextHAlignment getTextHorizontalAlignment() const { return TextHAlignment(_textAlignment); }
    void setTextHorizontalAlignment(TextHAlignment alignment) { change(_textAlignment, int(alignment)); }

    void openKeyboard() const;
    void touchDownAction(Ref*, TouchEventType event);
    // For the games of 3.2 and before, in which the box was a ControlButton.
    void setPreferredSize(const Size& size) { setContentSize(size); }
    void setEnabled(bool enabled) override;

    void keyboardWillShow(IMEKeyboardNotificationInfo&) override {}
    void keyboardDidShow(IMEKeyboardNotificationInfo&) override {}
    void keyboardWillHide(IMEKeyboardNotificationInfo&) override {}
    void keyboardDidHide(IMEKeyboardNotificationInfo&) override {}

protected:
    void releaseUpEvent() override;
    void onSizeChanged() override;
    void onPressStateChangedToNormal() override;
    void onPressStateChangedToPressed() override;
    void onPressStateChangedToDisabled() override;

    // Each is null while it has no picture.
    Scale9Sprite* _normalRenderer = nullptr;
    Scale9Sprite* _pressedRenderer = nullptr;
    Scale9Sprite* _disabledRenderer = nullptr;
    Rect _capInsetsNormal, _capInsetsPressed, _capInsetsDisabled;
    EditBoxDelegate* _delegate = nullptr;

private:
    friend struct cocos_rs::EditBackgroundBridge;

    std::uint8_t _wantedBackground = 0;
    KeyboardReturnType _returnType = KeyboardReturnType::DEFAULT;
};

}  // namespace ui
}  // namespace cocos2d
