// The widgets that show a label, and text fields.
#include "base/ccUTF8.h"
#include "kind_bridge.h"
#include "ui/UIText.h"
#include "ui/UITextAtlas.h"
#include "ui/UITextBMFont.h"
#include "ui/UITextField.h"

using cocos_rs::abi;
using cocos_rs::blockAt;
using cocos_rs::facade;

#define CONSTRUCT_LETTERING(Class, label)                                         \
    COCOS_RS_PIN_KIND(Class, label, label##AdaptDirty, CocosLettering, is_stale); \
    cocos_lettering_construct(abi(this), blockAt<CocosLettering>(&label))

namespace cocos2d {
namespace ui {
namespace {

std::string fontOf(const Widget* widget) { return cocos_rs::stringFrom(cocos_lettering_font, abi(widget)); }

// A reference that the game holds stays good until the font changes.
const std::string& fontOf(const Widget* widget, std::string& copy) {
    const std::string font = fontOf(widget);
    return font == copy ? copy : copy = font;
}

}  // namespace

IMPLEMENT_CLASS_GUI_INFO(Text)

Text::Text() {
    CONSTRUCT_LETTERING(Text, _labelRenderer);
    COCOS_RS_PIN_KIND(Text, _fontSize, _touchScaleChangeEnabled, CocosUiText, zooms);
    cocos_ui_text_construct(abi(this), blockAt<CocosUiText>(&_fontSize));
}

Text::~Text() {
    cocos_ui_text_destruct(abi(this), blockAt<CocosUiText>(&_fontSize));
    cocos_lettering_destruct(abi(this), blockAt<CocosLettering>(&_labelRenderer));
}

Text* Text::create() { return COCOS_RS_CREATE(Text, init()); }
Text* Text::create(const std::string& text, const std::string& font, float size) {
    return COCOS_RS_CREATE(Text, init(text, font, size));
}

bool Text::init(const std::string& text, const std::string& font, float size) {
    Widget::init();
    setFontSize(size);
    setFontName(font);
    setString(text);
    return true;
}

void Text::setString(const std::string& text) { cocos_lettering_set_text(abi(this), abi(text)); }
void Text::setFontName(const std::string& font) { cocos_ui_text_set_font(abi(this), abi(font)); }
const std::string& Text::getFontName() const { return fontOf(this, _fontName); }
void Text::setFontSize(float size) { cocos_ui_text_set_font_size(abi(this), size); }
void Text::setTextAreaSize(const Size& size) { cocos_ui_text_set_area(abi(this), abi(size)); }
Size Text::getAutoRenderSize() { return facade(cocos_lettering_natural_size(abi(this))); }

void Text::enableOutline(const Color4B& color, int size) {
    _labelRenderer->enableOutline(color, size);
    cocos_lettering_refit(abi(this));
}

void Text::disableEffect(LabelEffect effect) {
    _labelRenderer->disableEffect(effect);
    cocos_lettering_refit(abi(this));
}

IMPLEMENT_CLASS_GUI_INFO(TextAtlas)

TextAtlas::TextAtlas() {
    CONSTRUCT_LETTERING(TextAtlas, _labelAtlasRenderer);
    cocos_ui_atlas_text_construct(abi(this));
}

TextAtlas::~TextAtlas() { cocos_lettering_destruct(abi(this), blockAt<CocosLettering>(&_labelAtlasRenderer)); }
TextAtlas* TextAtlas::create() { return COCOS_RS_CREATE(TextAtlas, init()); }

TextAtlas* TextAtlas::create(const std::string& text, const std::string& file, int itemWidth, int itemHeight,
                             const std::string& start) {
    TextAtlas* atlas = create();
    atlas->setProperty(text, file, itemWidth, itemHeight, start);
    return atlas;
}

void TextAtlas::setProperty(const std::string& text, const std::string& file, int itemWidth, int itemHeight,
                            const std::string& start) {
    cocos_ui_atlas_text_set_grid(abi(this), abi(file), itemWidth, itemHeight, start[0]);
    setString(text);
}

void TextAtlas::setString(const std::string& text) { cocos_lettering_set_text(abi(this), abi(text)); }
ResourceData TextAtlas::getRenderFile() { return ResourceData(0, fontOf(this), ""); }

IMPLEMENT_CLASS_GUI_INFO(TextBMFont)

TextBMFont::TextBMFont() {
    CONSTRUCT_LETTERING(TextBMFont, _labelBMFontRenderer);
    cocos_ui_bitmap_text_construct(abi(this));
}

TextBMFont::~TextBMFont() { cocos_lettering_destruct(abi(this), blockAt<CocosLettering>(&_labelBMFontRenderer)); }
TextBMFont* TextBMFont::create() { return COCOS_RS_CREATE(TextBMFont, init()); }

TextBMFont* TextBMFont::create(const std::string& text, const std::string& file) {
    TextBMFont* widget = create();
    widget->setFntFile(file);
    widget->setString(text);
    return widget;
}

void TextBMFont::setFntFile(const std::string& file) { cocos_ui_bitmap_text_set_font(abi(this), abi(file)); }
void TextBMFont::setString(const std::string& text) { cocos_lettering_set_text(abi(this), abi(text)); }
ResourceData TextBMFont::getRenderFile() { return ResourceData(0, fontOf(this), ""); }

void TextBMFont::resetRender() {
    removeProtectedChild(_labelBMFontRenderer);
    initRenderer();
}

struct EntryAccess {
    COCOS_RS_PIN_KIND(UICCTextField, _maxLength, _deleteBackward, CocosEntryRules, pending[3]);

    static UICCTextField& entry(const CocosNode* node) { return *static_cast<UICCTextField*>(facade(node)); }
    static const CocosEntryRules* rules(const CocosNode* node) {
        return blockAt<CocosEntryRules>(&entry(node)._maxLength);
    }

    static CocosStr string(const CocosNode* node, CocosEntryString which) {
        const std::string* all[] = {&entry(node)._inputText, &entry(node)._placeHolder,
                                    &entry(node)._passwordStyleText};
        return abi(*all[which]);
    }

    static void setString(CocosCx*, const CocosNode* node, CocosEntryString which, CocosStr text) {
        void (TextFieldTTF::*const all[])(const std::string&) = {
            &TextFieldTTF::setString, &TextFieldTTF::setPlaceHolder, &TextFieldTTF::setPasswordTextStyle};
        (entry(node).*all[which])(facade(text));
    }

    static void setColor(CocosCx*, const CocosNode* node, CocosEntryString which, CocosRgba color) {
        if (which == CocosEntryString_Placeholder) return entry(node).setColorSpaceHolder(facade(color));
        entry(node).setTextColor(facade(color));
    }

    static bool isOn(const CocosNode* node, CocosEntrySwitch which) {
        const bool all[] = {entry(node)._secureTextEntry, entry(node)._cursorEnabled, entry(node)._isAttachWithIME};
        return all[which];
    }

    static void switchTo(CocosCx*, const CocosNode* node, CocosEntrySwitch which, bool on) {
        if (which == CocosEntrySwitch_Password) return entry(node).setSecureTextEntry(on);
        if (which == CocosEntrySwitch_Cursor) return entry(node).setCursorEnabled(on);
        on ? entry(node).attachWithIME() : entry(node).detachWithIME();
    }

    static void offerToEngine() {
        static const CocosEntryHost table = {
            [](CocosCx*) -> const CocosNode* { return abi(new UICCTextField); },
            [](const CocosNode* node) { return dynamic_cast<UICCTextField*>(facade(node)) != nullptr; },
            rules,
            string,
            setString,
            setColor,
            isOn,
            switchTo,
            [](CocosCx*, const CocosNode* node, CocosStr text) { entry(node).insertText(text.data, text.length); },
        };
        cocos_entry_set_host(&table);
    }
};

UICCTextField* UICCTextField::create() {
    return cocos_rs::created(new UICCTextField, [](UICCTextField*) { return true; });
}

UICCTextField* UICCTextField::create(const std::string& placeholder, const std::string& font, float size) {
    return COCOS_RS_CREATE(UICCTextField, initWithPlaceHolder(placeholder, font, size));
}

void UICCTextField::onEnter() {
    TextFieldTTF::onEnter();
    setDelegate(this);
}

bool UICCTextField::onTextFieldInsertText(TextFieldTTF*, const char* text, size_t length) {
    return cocos_entry_note_insertion(EntryAccess::rules(abi(this)), abi(_inputText), {text, length});
}

void UICCTextField::insertText(const char* text, size_t length) {
    TextFieldTTF::insertText(text, cocos_entry_admit(EntryAccess::rules(abi(this)), abi(_inputText), {text, length}));
}

void UICCTextField::setPasswordText(const std::string& text) {
    const size_t length = cocos_entry_admit(EntryAccess::rules(abi(this)), abi(""), abi(text));
    std::string masks;
    for (long left = StringUtils::getCharacterCountInUTF8String(text.substr(0, length)); left > 0; --left)
        masks += _passwordStyleText;
    Label::setString(masks);
}

IMPLEMENT_CLASS_GUI_INFO(TextField)

TextField::TextField() {
    EntryAccess::offerToEngine();
    CONSTRUCT_LETTERING(TextField, _textFieldRenderer);
    COCOS_RS_PIN_KIND(TextField, _engineField, _useTouchArea, CocosUiTextField, uses_touch_size);
    cocos_ui_text_field_construct(
        abi(this), blockAt<CocosUiTextField>(&_engineField),
        [](CocosCx*, const CocosNode* node) { cocos_rs::widgetOf<TextField>(node)->didNotSelectSelf(); });
}

TextField::~TextField() {
    cocos_ui_text_field_destruct(abi(this), blockAt<CocosUiTextField>(&_engineField));
    cocos_lettering_destruct(abi(this), blockAt<CocosLettering>(&_textFieldRenderer));
}

TextField* TextField::create() { return COCOS_RS_CREATE(TextField, init()); }

TextField* TextField::create(const std::string& placeholder, const std::string& font, int size) {
    TextField* field = create();
    field->setFontName(font);
    field->setFontSize(size);
    field->setPlaceHolder(placeholder);
    return field;
}

void TextField::update(float dt) { cocos_widget_update(abi(this), dt); }
void TextField::setMaxLength(int length) { cocos_ui_text_field_set_max_length(abi(this), length); }
void TextField::setFontName(const std::string& font) { cocos_ui_text_field_set_font(abi(this), abi(font)); }
const std::string& TextField::getFontName() const { return fontOf(this, _fontName); }
void TextField::setFontSize(int size) { cocos_ui_text_field_set_font_size(abi(this), size); }
Size TextField::getAutoRenderSize() { return facade(cocos_lettering_natural_size(abi(this))); }
void TextField::setString(const std::string& text) {
    cocos_ui_text_field_set_string(abi(this), CocosEntryString_Text, abi(text));
}
void TextField::setPlaceHolder(const std::string& text) {
    cocos_ui_text_field_set_string(abi(this), CocosEntryString_Placeholder, abi(text));
}
void TextField::setPasswordStyleText(const char* mask) {
    cocos_ui_text_field_set_string(abi(this), CocosEntryString_Mask, abi(mask));
}

void TextField::callListeners(int, int eventType) {
    cocos_rs::callSelector(_textFieldEventListener, _textFieldEventSelector, this, TextFiledEventType(eventType));
    cocos_rs::callCopy(_eventCallback, this, EventType(eventType));
}

void TextField::copySpecialProperties(Widget* model) {
    Widget::copySpecialProperties(model);
    if (auto* other = dynamic_cast<TextField*>(model)) {
        addEventListenerTextField(other->_textFieldEventListener, other->_textFieldEventSelector);
        _eventCallback = other->_eventCallback;
        _ccEventCallback = other->_ccEventCallback;
    }
}

}  // namespace ui
}  // namespace cocos2d
