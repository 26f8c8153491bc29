// The text of an edit box and its settings, which both dialects spell alike.
#pragma once

#include <string>

#include "cocos_rs/spelling.h"

namespace cocos2d {
class COCOS_RS_NAMED(Node);
namespace COCOS_RS_MEMBER(ui, extension) {
    class COCOS_RS_NAMED(EditBox);
}
}  // namespace cocos2d

namespace cocos_rs {

class EditText {
public:
    const char* getText() const { return COCOS_RS_MEMBER(_text, m_strText).c_str(); }
    // The limits on typing do not apply to it, and the delegate is not told.
    void setText(const char* text);
    const char* getPlaceHolder() const { return COCOS_RS_MEMBER(_placeHolder, m_strPlaceHolder).c_str(); }
    void setPlaceHolder(const char* text) { change(COCOS_RS_MEMBER(_placeHolder, m_strPlaceHolder), text); }
    // In characters.
    int getMaxLength() const { return COCOS_RS_MEMBER(_maxLength, m_nMaxLength); }
    void setMaxLength(int length) { change(COCOS_RS_MEMBER(_maxLength, m_nMaxLength), length); }

    // A font is an installed family or a font file. At first its size is two thirds of the box's height.
    void setFont(const char* name, int size) { _font.size = size, setFontName(name); }
    const char* getFontName() const { return _font.name.c_str(); }
    void setFontName(const char* name) { change(_font.name, name); }
    int getFontSize() const { return _font.size; }
    void setFontSize(int size) { change(_font.size, size); }
    const Color4B& getFontColor() const { return _font.color; }
    void setFontColor(const Color3B& color) { setFontColor(opaque(color)); }
    void setFontColor(const Color4B& color) { change(_font.color, color); }

    void setPlaceholderFont(const char* name, int size) { _placeholderFont.size = size, setPlaceholderFontName(name); }
    const char* getPlaceholderFontName() const { return _placeholderFont.name.c_str(); }
    void setPlaceholderFontName(const char* name) { change(_placeholderFont.name, name); }
    int getPlaceholderFontSize() const { return _placeholderFont.size; }
    void setPlaceholderFontSize(int size) { change(_placeholderFont.size, size); }
    const Color4B& getPlaceholderFontColor() const { return _placeholderFont.color; }
    void setPlaceholderFontColor(const Color3B& color) { setPlaceholderFontColor(opaque(color)); }
    void setPlaceholderFontColor(const Color4B& color) { change(_placeholderFont.color, color); }

protected:
    explicit EditText(cocos2d::COCOS_RS_NAMED(Node) * box) : _editedNode(box) {}
    ~EditText() {}

    std::string COCOS_RS_MEMBER(_text, m_strText);
    std::string COCOS_RS_MEMBER(_placeHolder, m_strPlaceHolder);
    int COCOS_RS_MEMBER(_maxLength, m_nMaxLength) = COCOS_RS_MEMBER(-1, 0);

private:
    friend class cocos2d::COCOS_RS_MEMBER(ui::EditBox, extension::CCEditBox);
    friend struct EditBoxBridge;

    struct Font {
        std::string name;
        int size;
        Color4B color;
    };

    static Color4B opaque(const Color3B& color) { return {color.r, color.g, color.b, 255}; }
    void change(std::string& setting, const char* value) { change<std::string>(setting, value ? value : setting); }
    template <class T>
    void change(T& setting, const T& value) {
        setting = value;
        applySettings();
    }
    void applySettings();

    cocos2d::COCOS_RS_NAMED(Node) * _editedNode;
    Font _font = {"", -1, {255, 255, 255, 255}};
    Font _placeholderFont = {"", -1, {166, 166, 166, 255}};
    int _inputMode = 0;
    int _inputFlag = -1;
    int _textAlignment = 0;
};

}  // namespace cocos_rs
