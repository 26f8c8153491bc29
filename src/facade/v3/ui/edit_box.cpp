#include "base/CCRefPtr.h"
#include "common/create.h"
#include "common/edit_text.inl"
#include "common/ext/members.h"

using namespace cocos2d;
using namespace cocos2d::ui;
using cocos_rs::abi;
using cocos_rs::EditBoxBridge;
using cocos_rs::facade;

struct cocos_rs::EditBackgroundBridge {
    static CocosEditBackgrounds view(EditBox* box) {
        return {abi(box),
                {nodeField(box->_normalRenderer), nodeField(box->_pressedRenderer), nodeField(box->_disabledRenderer)},
                field<CocosEditBackground>(box->_wantedBackground)};
    }
};

namespace {

CocosEditBackgrounds backgrounds(EditBox* box) { return cocos_rs::EditBackgroundBridge::view(box); }

Scale9Sprite* loadSprite(const std::string& name, Widget::TextureResType type) {
    if (name.empty()) return nullptr;
    return type == Widget::TextureResType::LOCAL ? Scale9Sprite::create(name)
                                                 : Scale9Sprite::createWithSpriteFrameName(name);
}

void setBackground(EditBox* box, CocosEditBackground which, Scale9Sprite* sprite) {
    cocos_edit_box_set_background(backgrounds(box), which, abi(sprite));
}

Rect setCenter(EditBox* box, CocosEditBackground which, const Rect& center) {
    return facade(cocos_edit_box_set_cap_insets(backgrounds(box), which, abi(center)));
}

}  // namespace

void EditBoxBridge::pass(EditBox* box, CocosEditNews news, CocosEditEnd end) {
    if (news == CocosEditNews_Changed) return tell(box, &EditBoxDelegate::editBoxTextChanged, box->_text);
    cocos_edit_box_fit_backgrounds(backgrounds(box));
    if (news == CocosEditNews_Began) tell(box, &EditBoxDelegate::editBoxEditingDidBegin);
    if (news != CocosEditNews_Ended) return;
    tell(box, &EditBoxDelegate::editBoxEditingDidEndWithAction, EditBoxDelegate::EditBoxEndAction(end));
    tell(box, &EditBoxDelegate::editBoxEditingDidEnd);
    tell(box, &EditBoxDelegate::editBoxReturn);
}

EditBox* EditBox::create(const Size& size, Scale9Sprite* normal, Scale9Sprite* pressed, Scale9Sprite* disabled) {
    return COCOS_RS_CREATE(EditBox, initWithSizeAndBackgroundSprite(size, normal, pressed, disabled));
}

EditBox* EditBox::create(const Size& size, const std::string& normal, const std::string& pressed,
                         const std::string& disabled, TextureResType type) {
    return COCOS_RS_CREATE(EditBox, initWithSizeAndTexture(size, normal, pressed, disabled, type));
}

EditBox::EditBox() : EditText(this) {}
EditBox::~EditBox() { cocos_rs::releaseAll({_normalRenderer, _pressedRenderer, _disabledRenderer}); }

bool EditBox::initWithSizeAndBackgroundSprite(const Size& size, Scale9Sprite* normal, Scale9Sprite* pressed,
                                              Scale9Sprite* disabled) {
    Widget::init();
    setContentSize(size);
    setTouchEnabled(true);
    setBackground(this, CocosEditBackground_Normal, normal);
    setBackground(this, CocosEditBackground_Pressed, pressed);
    setBackground(this, CocosEditBackground_Disabled, disabled);
    EditBoxBridge::attach(this, size.height);
    return true;
}

bool EditBox::initWithSizeAndTexture(const Size& size, const std::string& normal, const std::string& pressed,
                                     const std::string& disabled, TextureResType type) {
    return initWithSizeAndBackgroundSprite(size, loadSprite(normal, type), loadSprite(pressed, type),
                                           loadSprite(disabled, type));
}

void EditBox::loadTextures(const std::string& normal, const std::string& pressed, const std::string& disabled,
                           TextureResType type) {
    loadTextureNormal(normal, type);
    loadTexturePressed(pressed, type);
    loadTextureDisabled(disabled, type);
}

void EditBox::loadTextureNormal(const std::string& name, TextureResType type) {
    setBackground(this, CocosEditBackground_Normal, loadSprite(name, type));
}
void EditBox::loadTexturePressed(const std::string& name, TextureResType type) {
    setBackground(this, CocosEditBackground_Pressed, loadSprite(name, type));
}
void EditBox::loadTextureDisabled(const std::string& name, TextureResType type) {
    setBackground(this, CocosEditBackground_Disabled, loadSprite(name, type));
}

void EditBox::setCapInsets(const Rect& capInsets) {
    setCapInsetsNormalRenderer(capInsets);
    setCapInsetsPressedRenderer(capInsets);
    setCapInsetsDisabledRenderer(capInsets);
}

void EditBox::setCapInsetsNormalRenderer(const Rect& capInsets) {
    _capInsetsNormal = setCenter(this, CocosEditBackground_Normal, capInsets);
}
void EditBox::setCapInsetsPressedRenderer(const Rect& capInsets) {
    _capInsetsPressed = setCenter(this, CocosEditBackground_Pressed, capInsets);
}
void EditBox::setCapInsetsDisabledRenderer(const Rect& capInsets) {
    _capInsetsDisabled = setCenter(this, CocosEditBackground_Disabled, capInsets);
}

void EditBox::onPressStateChangedToNormal() {
    cocos_edit_box_show_background(backgrounds(this), CocosEditBackground_Normal);
}
void EditBox::onPressStateChangedToPressed() {
    cocos_edit_box_show_background(backgrounds(this), CocosEditBackground_Pressed);
}
void EditBox::onPressStateChangedToDisabled() {
    cocos_edit_box_show_background(backgrounds(this), CocosEditBackground_Disabled);
}

void EditBox::onSizeChanged() {
    Widget::onSizeChanged();
    cocos_edit_box_fit_backgrounds(backgrounds(this));
    applySettings();
}

void EditBox::setEnabled(bool enabled) {
    if (!enabled) cocos_edit_box_drop_keyboard(abi(this));
    Widget::setEnabled(enabled);
}

void EditBox::openKeyboard() const { cocos_edit_box_begin(abi(this)); }

void EditBox::touchDownAction(Ref*, TouchEventType event) {
    if (event == TouchEventType::ENDED) openKeyboard();
}

void EditBox::releaseUpEvent() {
    // A listener may remove the box.
    RefPtr<EditBox> kept(this);
    Widget::releaseUpEvent();
    openKeyboard();
}
