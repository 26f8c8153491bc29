#pragma once

#include <string>

#include "label_nodes/CCLabelTTF.h"
#include "text_input_node/CCIMEDelegate.h"

struct CocosTextField;

namespace cocos2d {

class CCTextFieldTTF;

// Returning true from any of these stops the field from doing it.
class CCTextFieldDelegate {
public:
    virtual ~CCTextFieldDelegate() {}
    virtual bool onTextFieldAttachWithIME(CCTextFieldTTF*) { return false; }
    virtual bool onTextFieldDetachWithIME(CCTextFieldTTF*) { return false; }
    virtual bool onTextFieldInsertText(CCTextFieldTTF*, const char*, int) { return false; }
    virtual bool onTextFieldDeleteBackward(CCTextFieldTTF*, const char*, int) { return false; }
    virtual bool onDraw(CCTextFieldTTF*) { return false; }
};

// A label that takes typed text while it is attached, and shows a placeholder while it is empty.
class CCTextFieldTTF : public CCLabelTTF, public CCIMEDelegate {
public:
    static CCTextFieldTTF* textFieldWithPlaceHolder(const char* placeholder, const CCSize& dimensions,
                                                    CCTextAlignment across, const char* font, float size);
    static CCTextFieldTTF* textFieldWithPlaceHolder(const char* placeholder, const char* font, float size);

    CCTextFieldTTF();
    bool initWithPlaceHolder(const char* placeholder, const CCSize& dimensions, CCTextAlignment across,
                             const char* font, float size);
    bool initWithPlaceHolder(const char* placeholder, const char* font, float size);

    bool attachWithIME() override;
    bool detachWithIME() override;
    virtual CCTextFieldDelegate* getDelegate() const { return m_pDelegate; }
    virtual void setDelegate(CCTextFieldDelegate* delegate) { m_pDelegate = delegate; }

    void setString(const char* text) override;
    const char* getString() override { return m_pInputText->c_str(); }
    virtual int getCharCount() const { return m_nCharCount; }
    virtual void setPlaceHolder(const char* text);
    virtual const char* getPlaceHolder() { return m_pPlaceHolder->c_str(); }
    virtual void setColorSpaceHolder(const ccColor3B& color) { m_ColorSpaceHolder = color; }
    virtual const ccColor3B& getColorSpaceHolder() { return m_ColorSpaceHolder; }
    virtual void setSecureTextEntry(bool secure);
    virtual bool isSecureTextEntry() { return m_bSecureTextEntry; }

protected:
    void draw() override;
    bool canAttachWithIME() override;
    bool canDetachWithIME() override;
    void insertText(const char* text, int length) override;
    void deleteBackward() override;
    const char* getContentText() override { return m_pInputText->c_str(); }

private:
    friend struct TextFieldHost;
    CocosTextField* field();

    std::string m_inputText;
    std::string m_placeHolder;
    const void* m_pFieldClass;

protected:
    // From `m_pFieldClass` to `m_bAttached`, these are the engine's label::TextField.
    int m_nCharCount;
    unsigned int m_uCursorPosition;
    float m_fCursorTime;
    char m_cCursor;
    bool m_bSecureTextEntry;
    bool m_bCursorEnabled;
    bool m_bAttached;

    CCTextFieldDelegate* m_pDelegate = nullptr;
    std::string* m_pInputText = &m_inputText;
    std::string* m_pPlaceHolder = &m_placeHolder;
    ccColor3B m_ColorSpaceHolder = {127, 127, 127};
};

}  // namespace cocos2d
