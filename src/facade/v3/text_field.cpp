#include "2d/CCTextFieldTTF.h"
#include "base/CCDirector.h"
#include "cocos_rs/abi/label.h"
#include "common/create.h"
#include "common/text.h"
#include "dialect.h"
#include "platform/CCFileUtils.h"
#include "platform/CCGLView.h"

using cocos_rs::abi;
using cocos_rs::facade;

namespace cocos2d {

struct TextFieldHost {
    static TextFieldTTF& field(const CocosNode* node) { return *static_cast<TextFieldTTF*>(facade(node)); }

    static TextFieldDelegate& delegate(const TextFieldTTF& field) {
        static TextFieldDelegate permissive;
        return field._delegate ? *field._delegate : permissive;
    }

    static void show(TextFieldTTF& field, const std::string& text, const Color4B& color) {
        field.setTextColorInternally(color);
        field.Label::setString(text);
    }

    static CocosTextFieldClass table() {
        CocosTextFieldClass table;
        table.text = [](const CocosNode* node) { return abi(field(node)._inputText); };
        table.mask = [](const CocosNode* node) { return abi(field(node)._passwordStyleText); };
        table.set_text = [](CocosCx*, const CocosNode* node, CocosStr text) { field(node).setString(facade(text)); };
        table.show_text = [](CocosCx*, const CocosNode* node, CocosStr text) {
            show(field(node), facade(text), field(node)._colorText);
        };
        table.show_placeholder = [](CocosCx*, const CocosNode* node) {
            show(field(node), field(node)._placeHolder, field(node)._colorSpaceHolder);
        };
        table.refuses_insertion = [](CocosCx*, const CocosNode* node, CocosStr text) {
            return delegate(field(node)).onTextFieldInsertText(&field(node), facade(text).c_str(), text.length);
        };
        table.refuses_deletion = [](CocosCx*, const CocosNode* node, CocosStr text) {
            return delegate(field(node)).onTextFieldDeleteBackward(&field(node), facade(text).c_str(), text.length);
        };
        table.detach = [](CocosCx*, const CocosNode* node) { field(node).detachWithIME(); };
        return table;
    }

#define PIN(member, field) \
    COCOS_RS_PIN_FIELD(TextFieldTTF, member, offsetof(TextFieldTTF, _fieldClass), CocosTextField, field)
    PIN(_charCount, length);
    PIN(_cursorPosition, cursor);
    PIN(_cursorShowingTime, blink);
    PIN(_cursorChar, cursor_byte);
    PIN(_secureTextEntry, secure);
    PIN(_cursorEnabled, has_cursor);
    PIN(_isAttachWithIME, attached);
#undef PIN
};

TextFieldTTF::TextFieldTTF() {
    static const CocosTextFieldClass table = TextFieldHost::table();
    cocos_text_field_construct(field(), &table);
}

CocosTextField* TextFieldTTF::field() { return reinterpret_cast<CocosTextField*>(&_fieldClass); }

TextFieldTTF* TextFieldTTF::textFieldWithPlaceHolder(const std::string& placeholder, const Size& dimensions,
                                                     TextHAlignment across, const std::string& font, float size) {
    return COCOS_RS_CREATE(TextFieldTTF, initWithPlaceHolder(placeholder, dimensions, across, font, size));
}

TextFieldTTF* TextFieldTTF::textFieldWithPlaceHolder(const std::string& placeholder, const std::string& font,
                                                     float size) {
    return COCOS_RS_CREATE(TextFieldTTF, initWithPlaceHolder(placeholder, font, size));
}

bool TextFieldTTF::initWithPlaceHolder(const std::string& placeholder, const Size& dimensions, TextHAlignment across,
                                       const std::string& font, float size) {
    setDimensions(dimensions.width, dimensions.height);
    setAlignment(across, TextVAlignment::CENTER);
    return initWithPlaceHolder(placeholder, font, size);
}

bool TextFieldTTF::initWithPlaceHolder(const std::string& placeholder, const std::string& font, float size) {
    if (FileUtils::getInstance()->isFileExist(font) && setTTFConfig(TTFConfig(font, size))) {
        setCursorEnabled(true);
    } else {
        setSystemFontName(font);
        setSystemFontSize(size);
    }
    TextFieldTTF::setPlaceHolder(placeholder);
    return true;
}

bool TextFieldTTF::attachWithIME() {
    return cocos_rs::showKeyboardIf(IMEDelegate::attachWithIME(), _director->getOpenGLView(), true);
}

bool TextFieldTTF::detachWithIME() {
    GLView* view = _director->getOpenGLView();
    return cocos_rs::showKeyboardIf(IMEDelegate::detachWithIME(), view, false);
}

bool TextFieldTTF::canAttachWithIME() { return !TextFieldHost::delegate(*this).onTextFieldAttachWithIME(this); }
bool TextFieldTTF::canDetachWithIME() { return !TextFieldHost::delegate(*this).onTextFieldDetachWithIME(this); }
void TextFieldTTF::setAttachWithIME(bool attached) { cocos_text_field_set_attached(field(), abi(this), attached); }
void TextFieldTTF::insertText(const char* text, size_t length) {
    cocos_text_field_insert(field(), abi(this), {text, length});
}
void TextFieldTTF::deleteBackward() { cocos_text_field_delete_backward(field(), abi(this)); }
void TextFieldTTF::controlKey(EventKeyboard::KeyCode key) {
    cocos_text_field_control_key(field(), abi(this), static_cast<int>(key));
}
void TextFieldTTF::setCursorPosition(std::size_t position) { cocos_text_field_move_cursor(field(), position); }

void TextFieldTTF::setCursorFromPoint(const Vec2& point, const Camera* camera) {
    Vec3 hit;
    if (!isScreenPointInRect(point, camera, getWorldToNodeTransform(), Rect(Vec2::ZERO, getContentSize()), &hit))
        return;
    cocos_text_field_point_cursor(field(), abi(this), abi(Vec2(hit.x, hit.y)));
}

void TextFieldTTF::update(float dt) { cocos_text_field_update(field(), abi(this), dt); }

void TextFieldTTF::setString(const std::string& text) {
    _inputText = text;
    cocos_text_field_show(field(), abi(this));
}

void TextFieldTTF::setPlaceHolder(const std::string& text) {
    _placeHolder = text;
    cocos_text_field_show(field(), abi(this));
}

void TextFieldTTF::setTextColor(const Color4B& color) {
    _colorText = color;
    cocos_text_field_show(field(), abi(this));
}

void TextFieldTTF::setColorSpaceHolder(const Color4B& color) {
    _colorSpaceHolder = color;
    cocos_text_field_show(field(), abi(this));
}

void TextFieldTTF::setTextColorInternally(const Color4B& color) {
    if (_currentLabelType == LabelType::BMFONT) Label::setColor(Color3B(color));
    Label::setTextColor(color);
}

void TextFieldTTF::setSecureTextEntry(bool secure) {
    _secureTextEntry = secure;
    updateCursorDisplayText();
}

void TextFieldTTF::setPasswordTextStyle(const std::string& mask) {
    if (!mask.empty()) _passwordStyleText = mask;
    updateCursorDisplayText();
}

void TextFieldTTF::setCursorChar(char cursor) {
    _cursorChar = cursor;
    updateCursorDisplayText();
}

void TextFieldTTF::setCursorEnabled(bool enabled) {
    if (enabled == _cursorEnabled) return;
    _cursorEnabled = enabled;
    _cursorPosition = _charCount;
    enabled ? scheduleUpdate() : unscheduleUpdate();
}

void TextFieldTTF::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (TextFieldHost::delegate(*this).onVisit(this, renderer, parentTransform, parentFlags)) return;
    Label::visit(renderer, parentTransform, parentFlags);
}

}  // namespace cocos2d
