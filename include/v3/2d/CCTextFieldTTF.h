#pragma once

#include "2d/CCLabel.h"
#include "base/CCIMEDelegate.h"

struct CocosTextField;

namespace cocos2d {

class TextFieldTTF;

// Returning true from any of these stops the field from doing it.
class TextFieldDelegate {
public:
    virtual ~TextFieldDelegate() {}
    virtual bool onTextFieldAttachWithIME(TextFieldTTF*) { return false; }
    virtual bool onTextFieldDetachWithIME(TextFieldTTF*) { return false; }
    virtual bool onTextFieldInsertText(TextFieldTTF*, const char*, size_t) { return false; }
    virtual bool onTextFieldDeleteBackward(TextFieldTTF*, const char*, size_t) { return false; }
    virtual bool onVisit(TextFieldTTF*, Renderer*, const Mat4&, uint32_t) { return false; }
};

// A label that takes typed text while it is attached, and shows a placeholder while it is empty.
class TextFieldTTF : public Label, public IMEDelegate {
public:
    static TextFieldTTF* textFieldWithPlaceHolder(const std::string& placeholder, const Size& dimensions,
                                                  TextHAlignment across, const std::string& font, float size);
    static TextFieldTTF* textFieldWithPlaceHolder(const std::string& placeholder, const std::string& font, float size);

    TextFieldTTF();
    bool initWithPlaceHolder(const std::string& placeholder, const Size& dimensions, TextHAlignment across,
                             const std::string& font, float size);
    bool initWithPlaceHolder(const std::string& placeholder, const std::string& font, float size);

    bool attachWithIME() override;
    bool detachWithIME() override;
    TextFieldDelegate* getDelegate() const { return _delegate; }
    void setDelegate(TextFieldDelegate* delegate) { _delegate = delegate; }

    void setString(const std::string& text) override;
    const std::string& getString() const override { return _inputText; }
    virtual void appendString(const std::string& text) { insertText(text.c_str(), text.size()); }
    std::size_t getCharCount() const { return _charCount; }
    void setTextColor(const Color4B& color) override;

    virtual void setPlaceHolder(const std::string& text);
    virtual const std::string& getPlaceHolder() const { return _placeHolder; }
    virtual void setColorSpaceHolder(const Color3B& color) { setColorSpaceHolder(Color4B(color)); }
    virtual void setColorSpaceHolder(const Color4B& color);
    virtual const Color4B& getColorSpaceHolder() { return _colorSpaceHolder; }

    virtual void setSecureTextEntry(bool secure);
    virtual bool isSecureTextEntry() const { return _secureTextEntry; }
    virtual void setPasswordTextStyle(const std::string& mask);
    const std::string& getPasswordTextStyle() const { return _passwordStyleText; }

    void setCursorEnabled(bool enabled);
    void setCursorChar(char cursor);
    void setCursorPosition(std::size_t position);
    // Puts the cursor before the letter at a point of the screen, or else at the end if the point is in the field.
    void setCursorFromPoint(const Vec2& point, const Camera* camera);

    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;
    void update(float dt) override;

protected:
    bool canAttachWithIME() override;
    bool canDetachWithIME() override;
    void didAttachWithIME() override { setAttachWithIME(true); }
    void didDetachWithIME() override { setAttachWithIME(false); }
    void insertText(const char* text, size_t length) override;
    void deleteBackward() override;
    const std::string& getContentText() override { return _inputText; }
    void controlKey(EventKeyboard::KeyCode key) override;

    void updateCursorDisplayText() { setString(_inputText); }
    void setAttachWithIME(bool attached);
    void setTextColorInternally(const Color4B& color);

private:
    friend struct TextFieldHost;
    CocosTextField* field();

    const void* _fieldClass;

protected:
    // From `_fieldClass` to `_isAttachWithIME`, these are the engine's label::TextField.
    unsigned int _charCount;
    unsigned int _cursorPosition;
    float _cursorShowingTime;
    char _cursorChar;
    bool _secureTextEntry;
    bool _cursorEnabled;
    bool _isAttachWithIME;

    TextFieldDelegate* _delegate = nullptr;
    std::string _inputText;
    std::string _placeHolder;
    std::string _passwordStyleText = "\xE2\x80\xA2";
    Color4B _colorSpaceHolder = Color4B(127, 127, 127, 255);
    Color4B _colorText = Color4B::WHITE;
};

}  // namespace cocos2d
