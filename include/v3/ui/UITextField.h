#pragma once

#include "2d/CCTextFieldTTF.h"
#include "ui/UIWidget.h"

namespace cocos2d {
namespace ui {

// The label of a TextField. It limits the text's length, and notes what happens for the widget to report.
class UICCTextField : public TextFieldTTF, public TextFieldDelegate {
public:
    static UICCTextField* create();
    static UICCTextField* create(const std::string& placeholder, const std::string& font, float size);
    void onEnter() override;

    bool onTextFieldAttachWithIME(TextFieldTTF*) override { return _attachWithIME = true, false; }
    bool onTextFieldDetachWithIME(TextFieldTTF*) override { return _detachWithIME = true, false; }
    bool onTextFieldDeleteBackward(TextFieldTTF*, const char*, size_t) override {
        return _deleteBackward = true, false;
    }
    bool onTextFieldInsertText(TextFieldTTF*, const char* text, size_t length) override;
    void insertText(const char* text, size_t length) override;
    void openIME() { TextFieldTTF::attachWithIME(); }
    void closeIME() { TextFieldTTF::detachWithIME(); }

    void setMaxLengthEnabled(bool enabled) { _maxLengthEnabled = enabled; }
    bool isMaxLengthEnabled() const { return _maxLengthEnabled; }
    void setMaxLength(int length) { _maxLength = length; }
    int getMaxLength() const { return _maxLength; }
    void setPasswordEnabled(bool enabled) { setSecureTextEntry(enabled); }
    bool isPasswordEnabled() const { return isSecureTextEntry(); }
    void setPasswordStyleText(const std::string& mask) { setPasswordTextStyle(mask); }
    // Shows the text as a password, without taking it.
    void setPasswordText(const std::string& text);

    void setAttachWithIME(bool happened) { _attachWithIME = happened; }
    bool getAttachWithIME() const { return _attachWithIME; }
    void setDetachWithIME(bool happened) { _detachWithIME = happened; }
    bool getDetachWithIME() const { return _detachWithIME; }
    void setInsertText(bool happened) { _insertText = happened; }
    bool getInsertText() const { return _insertText; }
    void setDeleteBackward(bool happened) { _deleteBackward = happened; }
    bool getDeleteBackward() const { return _deleteBackward; }

protected:
    friend struct EntryAccess;

    // These are the engine's CocosEntryRules.
    int _maxLength = 0;
    bool _maxLengthEnabled = false;
    bool _attachWithIME = false;
    bool _detachWithIME = false;
    bool _insertText = false;
    bool _deleteBackward = false;
};

enum TextFiledEventType {
    TEXTFIELD_EVENT_ATTACH_WITH_IME,
    TEXTFIELD_EVENT_DETACH_WITH_IME,
    TEXTFIELD_EVENT_INSERT_TEXT,
    TEXTFIELD_EVENT_DELETE_BACKWARD
};
typedef void (Ref::*SEL_TextFieldEvent)(Ref*, TextFiledEventType);
#define textfieldeventselector(method) (cocos2d::ui::SEL_TextFieldEvent)(&method)

// Its listeners hear of each kind of event at most once a frame, in its update.
class TextField : public Widget {
    DECLARE_CLASS_GUI_INFO

public:
    enum class EventType { ATTACH_WITH_IME, DETACH_WITH_IME, INSERT_TEXT, DELETE_BACKWARD };
    typedef std::function<void(Ref*, EventType)> ccTextFieldCallback;

    static TextField* create();
    static TextField* create(const std::string& placeholder, const std::string& font, int size);
    TextField();
    ~TextField() override;
    std::string getDescription() const override { return "TextField"; }
    void update(float dt) override;
    void addEventListener(const ccTextFieldCallback& callback) { _eventCallback = callback; }
    void addEventListenerTextField(Ref* target, SEL_TextFieldEvent selector) {
        _textFieldEventListener = target;
        _textFieldEventSelector = selector;
    }

    // The text.
    void setString(const std::string& text);
    const std::string& getString() const { return _textFieldRenderer->getString(); }
    int getStringLength() const { return _textFieldRenderer->getStringLength(); }
    void setText(const std::string& text) { setString(text); }
    const std::string& getStringValue() const { return getString(); }
    void setPlaceHolder(const std::string& text);
    const std::string& getPlaceHolder() const { return _textFieldRenderer->getPlaceHolder(); }
    void setMaxLengthEnabled(bool enabled) { _textFieldRenderer->setMaxLengthEnabled(enabled); }
    bool isMaxLengthEnabled() const { return _textFieldRenderer->isMaxLengthEnabled(); }
    void setMaxLength(int length);
    int getMaxLength() const { return _textFieldRenderer->getMaxLength(); }
    void setPasswordEnabled(bool enabled) { _textFieldRenderer->setPasswordEnabled(enabled); }
    bool isPasswordEnabled() const { return _textFieldRenderer->isPasswordEnabled(); }
    void setPasswordStyleText(const char* mask);
    const char* getPasswordStyleText() const { return _textFieldRenderer->getPasswordTextStyle().c_str(); }

    // How it looks.
    void setFontName(const std::string& font);
    const std::string& getFontName() const;
    void setFontSize(int size);
    int getFontSize() const { return _fontSize; }
    void setTextColor(const Color4B& color) { _textFieldRenderer->setTextColor(color); }
    const Color4B& getTextColor() const { return _textFieldRenderer->getTextColor(); }
    void setPlaceHolderColor(const Color3B& color) { _textFieldRenderer->setColorSpaceHolder(color); }
    void setPlaceHolderColor(const Color4B& color) { _textFieldRenderer->setColorSpaceHolder(color); }
    const Color4B& getPlaceHolderColor() const { return _textFieldRenderer->getColorSpaceHolder(); }
    void setTextAreaSize(const Size& size) { setContentSize(size); }
    virtual Size getAutoRenderSize();
    void setTextHorizontalAlignment(TextHAlignment across) { _textFieldRenderer->setHorizontalAlignment(across); }
    TextHAlignment getTextHorizontalAlignment() const { return _textFieldRenderer->getHorizontalAlignment(); }
    void setTextVerticalAlignment(TextVAlignment down) { _textFieldRenderer->setVerticalAlignment(down); }
    TextVAlignment getTextVerticalAlignment() const { return _textFieldRenderer->getVerticalAlignment(); }
    void setCursorEnabled(bool enabled) { _textFieldRenderer->setCursorEnabled(enabled); }
    void setCursorChar(char cursor) { _textFieldRenderer->setCursorChar(cursor); }
    void setCursorPosition(std::size_t position) { _textFieldRenderer->setCursorPosition(position); }
    void setCursorFromPoint(const Vec2& point, const Camera* camera) {
        _textFieldRenderer->setCursorFromPoint(point, camera);
    }

    // A touch on it gives it the keyboard, and one elsewhere takes that away.
    void attachWithIME() { _textFieldRenderer->attachWithIME(); }
    virtual void didNotSelectSelf() { _textFieldRenderer->detachWithIME(); }
    void setTouchAreaEnabled(bool enabled) { _useTouchArea = enabled; }
    void setTouchSize(const Size& size) { _touchWidth = size.width, _touchHeight = size.height; }
    Size getTouchSize() const { return Size(_touchWidth, _touchHeight); }

    // The events that wait for its next update.
    void setAttachWithIME(bool happened) { _textFieldRenderer->setAttachWithIME(happened); }
    bool getAttachWithIME() const { return _textFieldRenderer->getAttachWithIME(); }
    void setDetachWithIME(bool happened) { _textFieldRenderer->setDetachWithIME(happened); }
    bool getDetachWithIME() const { return _textFieldRenderer->getDetachWithIME(); }
    void setInsertText(bool happened) { _textFieldRenderer->setInsertText(happened); }
    bool getInsertText() const { return _textFieldRenderer->getInsertText(); }
    void setDeleteBackward(bool happened) { _textFieldRenderer->setDeleteBackward(happened); }
    bool getDeleteBackward() const { return _textFieldRenderer->getDeleteBackward(); }

protected:
    void callListeners(int signal, int eventType) override;
    void copySpecialProperties(Widget* model) override;

    // These five are the engine's CocosUiTextField.
    void (*_engineField)();
    float _touchWidth;
    float _touchHeight;
    int _fontSize;
    bool _useTouchArea;
    // These three are the engine's CocosLettering.
    UICCTextField* _textFieldRenderer;
    void* _engineFont;
    bool _textFieldRendererAdaptDirty;

    Ref* _textFieldEventListener = nullptr;
    SEL_TextFieldEvent _textFieldEventSelector = nullptr;
    ccTextFieldCallback _eventCallback;

private:
    mutable std::string _fontName;
};

}  // namespace ui
}  // namespace cocos2d
