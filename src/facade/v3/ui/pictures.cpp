// Buttons, image views, loading bars and sliders.
#include "kind_bridge.h"
#include "ui/UIButton.h"
#include "ui/UIImageView.h"
#include "ui/UILoadingBar.h"
#include "ui/UISlider.h"

namespace cocos_rs {

void loadSkin(Widget* widget, int index, const std::string& name, Widget::TextureResType type) {
    cocos_skin_load(abi(widget), index, {abi(name), int(type)});
}

cocos2d::ResourceData skinFile(Widget* widget, int index) {
    cocos2d::ResourceData data;
    data.type = cocos_skin_name(abi(widget), index, into(data.file));
    return data;
}

void setSkinInsets(Widget* widget, int index, const Rect& capInsets) {
    cocos_skin_set_center(abi(widget), index, abi(capInsets));
}

void setSkinsSliced(Widget* widget, bool sliced) { cocos_skin_set_sliced(abi(widget), sliced); }

}  // namespace cocos_rs

using namespace cocos_rs;

namespace cocos2d {
namespace ui {

IMPLEMENT_CLASS_GUI_INFO(Button)

Button::Button() {
    COCOS_RS_PIN_KIND(Button, _buttonNormalRenderer, _pressedActionEnabled, CocosUiButton, pressed_action);
    COCOS_RS_PIN_KIND(Button, _buttonNormalRenderer, _normalTextureAdaptDirty, CocosUiSkin, is_stale);
    static const CocosUiButtonClass table = {
        [](CocosCx*, const CocosNode* node) { widgetOf<Button>(node)->createTitleRenderer(); },
        [](CocosCx*, const CocosNode* node) { widgetOf<Button>(node)->updateTitleLocation(); },
    };
    cocos_ui_button_construct(abi(this), blockAt<CocosUiButton>(&_buttonNormalRenderer), &table);
    setTouchEnabled(true);
}

Button::~Button() { cocos_ui_button_destruct(abi(this), blockAt<CocosUiButton>(&_buttonNormalRenderer)); }
Button* Button::create() { return COCOS_RS_CREATE(Button, init()); }
Button* Button::create(const std::string& normal, const std::string& pressed, const std::string& disabled,
                       TextureResType type) {
    return COCOS_RS_CREATE(Button, init(normal, pressed, disabled, type));
}

bool Button::init(const std::string& normal, const std::string& pressed, const std::string& disabled,
                  TextureResType type) {
    Widget::init();
    loadTextures(normal, pressed, disabled, type);
    return true;
}

void Button::loadTextures(const std::string& normal, const std::string& pressed, const std::string& disabled,
                          TextureResType type) {
    loadTextureNormal(normal, type);
    loadTexturePressed(pressed, type);
    loadTextureDisabled(disabled, type);
}

void Button::setCapInsets(const Rect& capInsets) {
    setCapInsetsNormalRenderer(capInsets);
    setCapInsetsPressedRenderer(capInsets);
    setCapInsetsDisabledRenderer(capInsets);
}

void Button::resetNormalRender() { cocos_ui_button_forget_picture(abi(this), 0); }
void Button::resetPressedRender() { cocos_ui_button_forget_picture(abi(this), 1); }
void Button::resetDisabledRender() { cocos_ui_button_forget_picture(abi(this), 2); }
void Button::updateContentSize() { cocos_ui_button_update_size(abi(this)); }
Size Button::getNormalSize() const { return facade(cocos_ui_button_unified_size(abi(this))); }

Label* Button::title() const { return static_cast<Label*>(facade(cocos_ui_button_title(abi(this)))); }
void Button::setTitleLabel(Label* label) { cocos_ui_button_set_title_label(abi(this), abi(label)); }
void Button::setTitleText(const std::string& text) { cocos_ui_button_set_title_text(abi(this), abi(text)); }
void Button::setTitleFontSize(float size) { cocos_ui_button_set_title_font_size(abi(this), size); }
std::string Button::getTitleFontName() const { return stringFrom(cocos_caption_font, abi(_titleRenderer)); }
void Button::setTitleFont(const std::string& font, bool keepsSize) {
    cocos_ui_button_set_title_font(abi(this), abi(font), keepsSize);
}

IMPLEMENT_CLASS_GUI_INFO(ImageView)

ImageView::ImageView() {
    COCOS_RS_PIN_KIND(ImageView, _imageRenderer, _prevIgnoreSize, CocosUiImage, slicing.ignored_size);
    cocos_ui_image_construct(abi(this), blockAt<CocosUiImage>(&_imageRenderer));
}

ImageView::~ImageView() { cocos_ui_image_destruct(abi(this), blockAt<CocosUiImage>(&_imageRenderer)); }
ImageView* ImageView::create() { return COCOS_RS_CREATE(ImageView, init()); }
ImageView* ImageView::create(const std::string& name, TextureResType type) {
    return COCOS_RS_CREATE(ImageView, init(name, type));
}

bool ImageView::init(const std::string& name, TextureResType type) {
    Widget::init();
    loadTexture(name, type);
    return true;
}

void ImageView::setTextureRect(const Rect& rect) {
    if (!_scale9Enabled) _imageRenderer->setTextureRect(rect);
}

void ImageView::setGLProgram(GLProgram* program) {
    Widget::setGLProgram(program);
    _imageRenderer->setGLProgram(program);
}

void ImageView::setGLProgramState(GLProgramState* state) {
    Widget::setGLProgramState(state);
    _imageRenderer->setGLProgramState(state);
}

IMPLEMENT_CLASS_GUI_INFO(LoadingBar)

LoadingBar::LoadingBar() {
    COCOS_RS_PIN_KIND(LoadingBar, _barRenderer, _prevIgnoreSize, CocosUiLoadingBar, slicing.ignored_size);
    cocos_ui_loading_bar_construct(abi(this), blockAt<CocosUiLoadingBar>(&_barRenderer));
}

LoadingBar::~LoadingBar() { cocos_ui_loading_bar_destruct(abi(this), blockAt<CocosUiLoadingBar>(&_barRenderer)); }
LoadingBar* LoadingBar::create() { return COCOS_RS_CREATE(LoadingBar, init()); }

LoadingBar* LoadingBar::create(const std::string& name, TextureResType type, float percent) {
    LoadingBar* bar = create();
    bar->loadTexture(name, type);
    bar->setPercent(percent);
    return bar;
}

void LoadingBar::setPercent(float percent) { cocos_ui_loading_bar_set_percent(abi(this), percent); }
void LoadingBar::setDirection(Direction direction) {
    cocos_ui_loading_bar_set_from_right(abi(this), direction == Direction::RIGHT);
}

IMPLEMENT_CLASS_GUI_INFO(Slider)

Slider::Slider() {
    COCOS_RS_PIN_KIND(Slider, _barRenderer, _prevIgnoreSize, CocosUiSlider, slicing.ignored_size);
    cocos_ui_slider_construct(abi(this), blockAt<CocosUiSlider>(&_barRenderer));
    setTouchEnabled(true);
}

Slider::~Slider() { cocos_ui_slider_destruct(abi(this), blockAt<CocosUiSlider>(&_barRenderer)); }
Slider* Slider::create() { return COCOS_RS_CREATE(Slider, init()); }

Slider* Slider::create(const std::string& bar, const std::string& ball, TextureResType type) {
    Slider* slider = create();
    slider->loadBarTexture(bar, type);
    slider->loadSlidBallTextureNormal(ball, type);
    return slider;
}

void Slider::loadSlidBallTextures(const std::string& normal, const std::string& pressed, const std::string& disabled,
                                  TextureResType type) {
    loadSlidBallTextureNormal(normal, type);
    loadSlidBallTexturePressed(pressed, type);
    loadSlidBallTextureDisabled(disabled, type);
}

void Slider::setCapInsets(const Rect& capInsets) {
    setCapInsetsBarRenderer(capInsets);
    setCapInsetProgressBarRenderer(capInsets);
}

void Slider::changePercent(int percent, bool tellsListeners) {
    cocos_ui_slider_set_value(abi(this), percent, tellsListeners);
}
void Slider::updateVisualSlider() { cocos_ui_slider_show_value(abi(this)); }
float Slider::getPercentWithBallPos(const Vec2& point) const { return cocos_ui_slider_value_at(abi(this), abi(point)); }
void Slider::percentChangedEvent(EventType event) { cocos_widget_emit(abi(this), CocosWidgetSignal_Own, int(event)); }

void Slider::addCCSEventListener(const ccWidgetEventCallback& callback) {
    _ccEventCallback = [=](Ref* sender, int) { callCopy(callback, sender, int(EventType::ON_PERCENTAGE_CHANGED)); };
}

void Slider::callListeners(int, int eventType) {
    callSelector(_sliderEventListener, _sliderEventSelector, this, SLIDER_PERCENTCHANGED);
    callCopy(_eventCallback, this, EventType(eventType));
}

void Slider::copySpecialProperties(Widget* model) {
    Widget::copySpecialProperties(model);
    if (auto* other = dynamic_cast<Slider*>(model)) {
        addEventListenerSlider(other->_sliderEventListener, other->_sliderEventSelector);
        _eventCallback = other->_eventCallback;
        _ccEventCallback = other->_ccEventCallback;
    }
}

}  // namespace ui
}  // namespace cocos2d
