#include "classic_bridge.h"
#include "common/text.h"
#include "sprite_nodes/CCSprite.h"

using namespace cocos_rs;

#define BUTTON MEMBERS(Button, UiButton)
#define IMAGE MEMBERS(ImageView, UiImage)
#define BAR MEMBERS(LoadingBar, UiLoadingBar)
#define SLIDER MEMBERS(Slider, UiSlider)
#define WORDS MEMBERS(Text, UiText)
#define FIELD MEMBERS(TextField, UiTextField)
#define RULES (*const_cast<CocosEntryRules*>(cocos_classic_entry_rules(abi(this))))

// An `index` is that of one of the class's skins in the engine. An empty name changes nothing.
#define DEFINE_PICTURE(method, index)                                             \
    void method(const char* name, TextureResType type) {                          \
        if (*orEmpty(name)) cocos_skin_load(abi(this), index, {abi(name), type}); \
    }

#define DEFINE_INSETS(setter, getter, skin, index)                                              \
    void setter(const CCRect& insets) { cocos_skin_set_center(abi(this), index, abi(insets)); } \
    const CCRect& getter() { return lent(skin.center); }

#define DEFINE_SLICING(Class, members)                                                        \
    void Class::setScale9Enabled(bool enabled) { cocos_skin_set_sliced(abi(this), enabled); } \
    bool Class::isScale9Enabled() { return members.slicing.is_on; }

namespace cocos2d {
namespace ui {

static const char* textOf(const Widget* widget) {
    return dynamic_cast<CCLabelProtocol&>(*facade(cocos_widget_renderer(abi(widget)))).getString();
}

DEFINE_WIDGET(Button, Button, )
DEFINE_PICTURE(Button::loadTextureNormal, 0)
DEFINE_PICTURE(Button::loadTexturePressed, 1)
DEFINE_PICTURE(Button::loadTextureDisabled, 2)
DEFINE_SLICING(Button, BUTTON)
DEFINE_INSETS(Button::setCapInsetsNormalRenderer, Button::getCapInsetNormalRenderer, BUTTON.skins[0], 0)
DEFINE_INSETS(Button::setCapInsetsPressedRenderer, Button::getCapInsetPressedRenderer, BUTTON.skins[1], 1)
DEFINE_INSETS(Button::setCapInsetsDisabledRenderer, Button::getCapInsetDisabledRenderer, BUTTON.skins[2], 2)

void Button::initRenderer() {
    Widget::initRenderer();
    _buttonNormalRenderer = facade(BUTTON.skins[0].renderer);
    _buttonClickedRenderer = facade(BUTTON.skins[1].renderer);
    _buttonDisableRenderer = facade(BUTTON.skins[2].renderer);
    _titleRenderer = static_cast<CCLabelTTF*>(facade(cocos_ui_button_title(abi(this))));
}

void Button::setPressedActionEnabled(bool enabled) { BUTTON.pressed_action = enabled; }
void Button::setTitleText(const std::string& text) { cocos_ui_button_set_title_text(abi(this), abi(text)); }
void Button::setTitleFontSize(float size) { cocos_ui_button_set_title_font_size(abi(this), size); }
void Button::setTitleFontName(const char* name) { cocos_ui_button_set_title_font(abi(this), abi(name), true); }

DEFINE_WIDGET(ImageView, ImageView, )
DEFINE_PICTURE(ImageView::loadTexture, 0)
DEFINE_SLICING(ImageView, IMAGE)
DEFINE_INSETS(ImageView::setCapInsets, ImageView::getCapInsets, IMAGE.skin, 0)

void ImageView::setTextureRect(const CCRect& rect) {
    if (!isScale9Enabled()) static_cast<CCSprite*>(_imageRenderer)->setTextureRect(rect);
}

DEFINE_WIDGET(CheckBox, CheckBox, )
DEFINE_PICTURE(CheckBox::loadTextureBackGround, 0)
DEFINE_PICTURE(CheckBox::loadTextureBackGroundSelected, 1)
DEFINE_PICTURE(CheckBox::loadTextureFrontCross, 2)
DEFINE_PICTURE(CheckBox::loadTextureBackGroundDisabled, 3)
DEFINE_PICTURE(CheckBox::loadTextureFrontCrossDisabled, 4)

void CheckBox::loadTextures(const char* box, const char* pressedBox, const char* cross, const char* disabledBox,
                            const char* disabledCross, TextureResType type) {
    loadTextureBackGround(box, type);
    loadTextureBackGroundSelected(pressedBox, type);
    loadTextureFrontCross(cross, type);
    loadTextureBackGroundDisabled(disabledBox, type);
    loadTextureFrontCrossDisabled(disabledCross, type);
}

void CheckBox::setSelectedState(bool selected) { cocos_ui_check_set_selected(abi(this), selected); }
bool CheckBox::getSelectedState() { return MEMBERS(CheckBox, UiCheck).selected; }
void CheckBox::addEventListenerCheckBox(CCObject* target, SEL_SelectedStateEvent selector) {
    listenTo(CocosWidgetSignal_Own, target, selector);
}

DEFINE_WIDGET(LoadingBar, LoadingBar, )
DEFINE_PICTURE(LoadingBar::loadTexture, 0)
DEFINE_SLICING(LoadingBar, BAR)
DEFINE_INSETS(LoadingBar::setCapInsets, LoadingBar::getCapInsets, BAR.skin, 0)

void LoadingBar::setDirection(LoadingBarType direction) {
    cocos_ui_loading_bar_set_from_right(abi(this), direction == LoadingBarTypeRight);
}
int LoadingBar::getDirection() { return BAR.direction; }
void LoadingBar::setPercent(int percent) { cocos_ui_loading_bar_set_percent(abi(this), float(percent)); }
int LoadingBar::getPercent() { return int(BAR.percent); }

DEFINE_WIDGET(Slider, Slider, )
DEFINE_PICTURE(Slider::loadBarTexture, 0)
DEFINE_PICTURE(Slider::loadProgressBarTexture, 1)
DEFINE_PICTURE(Slider::loadSlidBallTextureNormal, 2)
DEFINE_PICTURE(Slider::loadSlidBallTexturePressed, 3)
DEFINE_PICTURE(Slider::loadSlidBallTextureDisabled, 4)
DEFINE_SLICING(Slider, SLIDER)
DEFINE_INSETS(Slider::setCapInsetsBarRenderer, Slider::getCapInsetBarRenderer, SLIDER.skins[0], 0)
DEFINE_INSETS(Slider::setCapInsetProgressBarRebderer, Slider::getCapInsetProgressBarRebderer, SLIDER.skins[1], 1)

void Slider::setPercent(int percent) { cocos_ui_slider_set_value(abi(this), percent, false); }
int Slider::getPercent() { return SLIDER.value; }
void Slider::addEventListenerSlider(CCObject* target, SEL_SlidPercentChangedEvent selector) {
    listenTo(CocosWidgetSignal_Own, target, selector);
}

DEFINE_WIDGET(Label, Text, )

void Label::initRenderer() {
    Widget::initRenderer();
    _labelRenderer = static_cast<CCLabelTTF*>(Widget::getVirtualRenderer());
}

void Label::setText(const std::string& text) { cocos_lettering_set_text(abi(this), abi(text)); }
void Label::setFontSize(int size) { cocos_ui_text_set_font_size(abi(this), float(size)); }
int Label::getFontSize() { return int(WORDS.font_size); }
void Label::setFontName(const std::string& name) { cocos_ui_text_set_font(abi(this), abi(name)); }
void Label::setTouchScaleChangeEnabled(bool enabled) { WORDS.zooms = enabled; }
bool Label::isTouchScaleChangeEnabled() { return WORDS.zooms; }
void Label::setTextAreaSize(const CCSize& size) { cocos_ui_text_set_area(abi(this), abi(size)); }

DEFINE_WIDGET(LabelAtlas, TextAtlas, )

void LabelAtlas::setProperty(const std::string& text, const std::string& picture, int itemWidth, int itemHeight,
                             const std::string& startCharMap) {
    cocos_ui_atlas_text_set_grid(abi(this), abi(picture), itemWidth, itemHeight, startCharMap[0]);
    setStringValue(text);
}

void LabelAtlas::setStringValue(const std::string& text) { cocos_lettering_set_text(abi(this), abi(text)); }
const char* LabelAtlas::getStringValue() const { return textOf(this); }

DEFINE_WIDGET(LabelBMFont, TextBmFont, )

void LabelBMFont::setFntFile(const char* file) { cocos_ui_bitmap_text_set_font(abi(this), abi(file)); }
void LabelBMFont::setText(const char* text) { cocos_lettering_set_text(abi(this), abi(text)); }
const char* LabelBMFont::getStringValue() { return textOf(this); }

DEFINE_WIDGET(
    TextField, TextField,
    FIELD.missed = [](CocosCx*, const CocosNode* node) { widgetOf<TextField>(node)->didNotSelectSelf(); };)

void TextField::initRenderer() {
    Widget::initRenderer();
    _label = static_cast<CCLabelTTF*>(Widget::getVirtualRenderer());
    setPasswordStyleText("*");
}

#define DEFINE_STRING(setter, Parameter, getter, Which)                                          \
    void TextField::setter(Parameter text) {                                                     \
        cocos_ui_text_field_set_string(abi(this), CocosEntryString_##Which, abi(text));          \
    }                                                                                            \
    const char* TextField::getter() {                                                            \
        return (_strings[CocosEntryString_##Which] =                                             \
                    stringFrom(cocos_classic_entry_string, abi(this), CocosEntryString_##Which)) \
            .c_str();                                                                            \
    }
DEFINE_STRING(setText, const std::string&, getStringValue, Text)
DEFINE_STRING(setPlaceHolder, const std::string&, getPlaceHolder, Placeholder)
DEFINE_STRING(setPasswordStyleText, const char*, getPasswordStyleText, Mask)

void TextField::setFontSize(int size) { cocos_ui_text_field_set_font_size(abi(this), size); }
int TextField::getFontSize() { return FIELD.font_size; }
void TextField::setFontName(const std::string& name) { cocos_ui_text_field_set_font(abi(this), abi(name)); }
void TextField::setTextAreaSize(const CCSize& size) { _label->setDimensions(size), cocos_lettering_refit(abi(this)); }
void TextField::setMaxLength(int length) { cocos_ui_text_field_set_max_length(abi(this), length); }
int TextField::getMaxLength() { return RULES.max_length; }
void TextField::setMaxLengthEnabled(bool enabled) { RULES.is_limited = enabled; }
bool TextField::isMaxLengthEnabled() { return RULES.is_limited; }
void TextField::setPasswordEnabled(bool enabled) {
    cocos_classic_entry_switch(abi(this), CocosEntrySwitch_Password, enabled);
}
bool TextField::isPasswordEnabled() { return cocos_classic_entry_is_on(abi(this), CocosEntrySwitch_Password); }
void TextField::setTouchSize(const CCSize& size) { FIELD.touch_size = abi(size); }
CCSize TextField::getTouchSize() { return facade(FIELD.touch_size); }
void TextField::setTouchAreaEnabled(bool enabled) { FIELD.uses_touch_size = enabled; }
void TextField::attachWithIME() { cocos_classic_entry_switch(abi(this), CocosEntrySwitch_Focus, true); }
void TextField::didNotSelectSelf() { cocos_classic_entry_switch(abi(this), CocosEntrySwitch_Focus, false); }
void TextField::addEventListenerTextField(CCObject* target, SEL_TextFieldEvent selector) {
    listenTo(CocosWidgetSignal_Own, target, selector);
}
bool& TextField::isPending(TextFiledEventType event) { return RULES.pending[event]; }

RichElementText* RichElementText::create(int tag, const ccColor3B& color, GLubyte opacity, const char* text,
                                         const char* fontName, float fontSize) {
    auto* element = new RichElementText(RICH_TEXT, tag, color, opacity);
    element->_text = orEmpty(text);
    element->_fontName = orEmpty(fontName);
    element->_fontSize = fontSize;
    return element->autorelease(), element;
}

RichElementImage* RichElementImage::create(int tag, const ccColor3B& color, GLubyte opacity, const char* file) {
    auto* element = new RichElementImage(RICH_IMAGE, tag, color, opacity);
    element->_text = orEmpty(file);
    return element->autorelease(), element;
}

RichElementCustomNode* RichElementCustomNode::create(int tag, const ccColor3B& color, GLubyte opacity, CCNode* node) {
    auto* element = new RichElementCustomNode(RICH_CUSTOM, tag, color, opacity);
    element->_customNode = retained(node);
    return element->autorelease(), element;
}

DEFINE_WIDGET(RichText, RichText, )

void RichText::formatText() {
    if (!_isStale) return;
    _isStale = false;
    std::vector<CocosRichPieceView> pieces(_elements.count());
    for (unsigned int index = 0; index < pieces.size(); ++index) {
        const auto* element = static_cast<RichElement*>(_elements.objectAtIndex(index));
        CocosRichPieceView& piece = pieces[index];
        piece.kind = CocosRichPieceKind(element->_type);
        piece.style.font_size = element->_fontSize;
        piece.style.color = abi(element->_color);
        piece.style.opacity = element->_opacity;
        piece.content = abi(element->_text);
        piece.font = abi(element->_fontName);
        piece.image_size = {-1, -1};
        piece.node = abi(element->_customNode);
    }
    // No piece is a link.
    cocos_rich_format(abi(this), pieces.data(), pieces.size(), {_verticalSpace, 0, 0, true},
                      [](CocosCx*, const CocosNode*, CocosStr) {});
}

}  // namespace ui
}  // namespace cocos2d
