#include "2d/CCLabel.h"
#include "2d/CCLabelAtlas.h"
#include "2d/CCSprite.h"
#include "common/call_if_set.h"
#include "common/create.h"
#include "common/menu_bridge.h"
#include "common/script.h"

namespace cocos_rs {

CocosItem MenuBridge::itemView(MenuItem* item) { return {table(), abi(item), &item->_selected, &item->_enabled}; }

CocosLabelItem MenuBridge::view(MenuItemLabel* item) {
    return {itemView(item), childField(item->_label), &item->_originalScale, colorField(item->_colorBackup),
            colorField(item->_disabledColor)};
}

CocosImageItem MenuBridge::view(MenuItemSprite* item) {
    return {itemView(item),
            {childField(item->_normalImage), childField(item->_selectedImage), childField(item->_disabledImage)}};
}

CocosToggleItem MenuBridge::view(MenuItemToggle* item) {
    return {itemView(item), &item->_selectedIndex, childField(item->_selectedItem)};
}

void MenuBridge::runCallback(MenuItem* item) {
    callIfSet(item->_callback, item);
    const bool isScripted = item->_scriptType == cocos2d::kScriptTypeLua;
    scripts::sendWhen(isScripted, cocos2d::kMenuClickedEvent, cocos2d::BasicScriptData(item));
}

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::changeLabel;
using cocos_rs::MenuBridge;

namespace {

struct DefaultFont {
    std::string name;
    int size;
};

DefaultFont& defaultFont() {
    static DefaultFont font = {"Marker Felt", kItemSize};
    return font;
}

ccMenuCallback bound(Ref* target, SEL_MenuHandler selector) {
    if (!target || !selector) return nullptr;
    return [=](Ref* sender) { (target->*selector)(sender); };
}

Node* spriteFrom(const std::string& file) { return file.empty() ? nullptr : Sprite::create(file); }

bool cascade(Node* node) {
    node->setCascadeColorEnabled(true);
    node->setCascadeOpacityEnabled(true);
    return true;
}

}  // namespace

MenuItem* MenuItem::create() { return create(ccMenuCallback()); }
MenuItem* MenuItem::create(const ccMenuCallback& callback) {
    return COCOS_RS_CREATE(MenuItem, initWithCallback(callback));
}
MenuItem* MenuItem::create(Ref* target, SEL_MenuHandler selector) { return create(bound(target, selector)); }

bool MenuItem::initWithCallback(const ccMenuCallback& callback) {
    _callback = callback;
    cocos_item_init(MenuBridge::itemView(this));
    return true;
}

bool MenuItem::initWithTarget(Ref* target, SEL_MenuHandler selector) {
    return initWithCallback(bound(target, selector));
}
void MenuItem::setTarget(Ref* target, SEL_MenuHandler selector) { setCallback(bound(target, selector)); }
std::string MenuItem::getDescription() const { return "<MenuItem | tag = " + std::to_string(_tag) + ">"; }
Rect MenuItem::rect() const { return cocos_rs::facade(cocos_item_rect(abi(this))); }

MenuItemLabel* MenuItemLabel::create(Node* label) { return create(label, ccMenuCallback()); }

MenuItemLabel* MenuItemLabel::create(Node* label, const ccMenuCallback& callback) {
    return COCOS_RS_CREATE(MenuItemLabel, initWithLabel(label, callback));
}

MenuItemLabel* MenuItemLabel::create(Node* label, Ref* target, SEL_MenuHandler selector) {
    return create(label, bound(target, selector));
}

bool MenuItemLabel::initWithLabel(Node* label, const ccMenuCallback& callback) {
    initWithCallback(callback);
    cocos_label_item_reset(MenuBridge::view(this));
    setLabel(label);
    return cascade(this);
}

bool MenuItemLabel::initWithLabel(Node* label, Ref* target, SEL_MenuHandler selector) {
    return initWithLabel(label, bound(target, selector));
}

std::string MenuItemLabel::getString() const {
    auto label = dynamic_cast<LabelProtocol*>(_label);
    return label ? label->getString() : std::string();
}

void MenuItemLabel::setString(const std::string& text) {
    changeLabel<LabelProtocol>(this, [&](LabelProtocol* label) { label->setString(text); });
}

MenuItemAtlasFont* MenuItemAtlasFont::create(const std::string& value, const std::string& file, int width, int height,
                                             char first, const ccMenuCallback& callback) {
    return COCOS_RS_CREATE(MenuItemAtlasFont, initWithString(value, file, width, height, first, callback));
}

MenuItemAtlasFont* MenuItemAtlasFont::create(const std::string& value, const std::string& file, int width, int height,
                                             char first, Ref* target, SEL_MenuHandler selector) {
    return create(value, file, width, height, first, bound(target, selector));
}

bool MenuItemAtlasFont::initWithString(const std::string& value, const std::string& file, int width, int height,
                                       char first, const ccMenuCallback& callback) {
    return initWithLabel(LabelAtlas::create(value, file, width, height, first), callback);
}

bool MenuItemAtlasFont::initWithString(const std::string& value, const std::string& file, int width, int height,
                                       char first, Ref* target, SEL_MenuHandler selector) {
    return initWithString(value, file, width, height, first, bound(target, selector));
}

MenuItemFont* MenuItemFont::create(const std::string& value, const ccMenuCallback& callback) {
    return COCOS_RS_CREATE(MenuItemFont, initWithString(value, callback));
}

MenuItemFont* MenuItemFont::create(const std::string& value, Ref* target, SEL_MenuHandler selector) {
    return create(value, bound(target, selector));
}

void MenuItemFont::setFontSize(int size) { defaultFont().size = size; }
int MenuItemFont::getFontSize() { return defaultFont().size; }
void MenuItemFont::setFontName(const std::string& name) { defaultFont().name = name; }
const std::string& MenuItemFont::getFontName() { return defaultFont().name; }

bool MenuItemFont::initWithString(const std::string& value, const ccMenuCallback& callback) {
    _fontName = getFontName();
    _fontSize = getFontSize();
    return initWithLabel(Label::createWithSystemFont(value, _fontName, float(_fontSize)), callback);
}

bool MenuItemFont::initWithString(const std::string& value, Ref* target, SEL_MenuHandler selector) {
    return initWithString(value, bound(target, selector));
}

void MenuItemFont::setFontSizeObj(int size) {
    _fontSize = size;
    changeLabel<Label>(this, [&](Label* label) { label->setSystemFontSize(float(size)); });
}

void MenuItemFont::setFontNameObj(const std::string& name) {
    _fontName = name;
    changeLabel<Label>(this, [&](Label* label) { label->setSystemFontName(name); });
}

MenuItemSprite* MenuItemSprite::create(Node* normal, Node* selected, Node* disabled) {
    return create(normal, selected, disabled, ccMenuCallback());
}

MenuItemSprite* MenuItemSprite::create(Node* normal, Node* selected, const ccMenuCallback& callback) {
    return create(normal, selected, nullptr, callback);
}

MenuItemSprite* MenuItemSprite::create(Node* normal, Node* selected, Ref* target, SEL_MenuHandler selector) {
    return create(normal, selected, nullptr, bound(target, selector));
}

MenuItemSprite* MenuItemSprite::create(Node* normal, Node* selected, Node* disabled, const ccMenuCallback& callback) {
    return COCOS_RS_CREATE(MenuItemSprite, initWithNormalSprite(normal, selected, disabled, callback));
}

MenuItemSprite* MenuItemSprite::create(Node* normal, Node* selected, Node* disabled, Ref* target,
                                       SEL_MenuHandler selector) {
    return create(normal, selected, disabled, bound(target, selector));
}

bool MenuItemSprite::initWithNormalSprite(Node* normal, Node* selected, Node* disabled,
                                          const ccMenuCallback& callback) {
    initWithCallback(callback);
    cocos_image_item_set_images(MenuBridge::view(this), abi(normal), abi(selected), abi(disabled));
    return cascade(this);
}

bool MenuItemSprite::initWithNormalSprite(Node* normal, Node* selected, Node* disabled, Ref* target,
                                          SEL_MenuHandler selector) {
    return initWithNormalSprite(normal, selected, disabled, bound(target, selector));
}

MenuItemImage* MenuItemImage::create(const std::string& normal, const std::string& selected) {
    return create(normal, selected, "", ccMenuCallback());
}

MenuItemImage* MenuItemImage::create(const std::string& normal, const std::string& selected,
                                     const ccMenuCallback& callback) {
    return create(normal, selected, "", callback);
}

MenuItemImage* MenuItemImage::create(const std::string& normal, const std::string& selected, Ref* target,
                                     SEL_MenuHandler selector) {
    return create(normal, selected, "", bound(target, selector));
}

MenuItemImage* MenuItemImage::create(const std::string& normal, const std::string& selected,
                                     const std::string& disabled) {
    return create(normal, selected, disabled, ccMenuCallback());
}

MenuItemImage* MenuItemImage::create(const std::string& normal, const std::string& selected,
                                     const std::string& disabled, const ccMenuCallback& callback) {
    return COCOS_RS_CREATE(MenuItemImage, initWithNormalImage(normal, selected, disabled, callback));
}

MenuItemImage* MenuItemImage::create(const std::string& normal, const std::string& selected,
                                     const std::string& disabled, Ref* target, SEL_MenuHandler selector) {
    return create(normal, selected, disabled, bound(target, selector));
}

bool MenuItemImage::init() { return initWithNormalImage("", "", "", ccMenuCallback()); }

bool MenuItemImage::initWithNormalImage(const std::string& normal, const std::string& selected,
                                        const std::string& disabled, const ccMenuCallback& callback) {
    Node* const sprites[] = {spriteFrom(normal), spriteFrom(selected), spriteFrom(disabled)};
    return initWithNormalSprite(sprites[0], sprites[1], sprites[2], callback);
}

bool MenuItemImage::initWithNormalImage(const std::string& normal, const std::string& selected,
                                        const std::string& disabled, Ref* target, SEL_MenuHandler selector) {
    return initWithNormalImage(normal, selected, disabled, bound(target, selector));
}

MenuItemToggle* MenuItemToggle::createWithCallback(const ccMenuCallback& callback, const Vector<MenuItem*>& items) {
    return COCOS_RS_CREATE(MenuItemToggle, initWithItems(callback, items));
}

MenuItemToggle* MenuItemToggle::createWithCallback(const ccMenuCallback& callback, MenuItem* item, ...) {
    va_list rest;
    va_start(rest, item);
    MenuItemToggle* toggle = createWithCallback(callback, cocos_rs::listOfArguments(item, rest));
    va_end(rest);
    return toggle;
}

MenuItemToggle* MenuItemToggle::createWithTarget(Ref* target, SEL_MenuHandler selector,
                                                 const Vector<MenuItem*>& items) {
    return createWithCallback(bound(target, selector), items);
}

MenuItemToggle* MenuItemToggle::createWithTarget(Ref* target, SEL_MenuHandler selector, MenuItem* item, ...) {
    va_list rest;
    va_start(rest, item);
    MenuItemToggle* toggle = createWithTarget(target, selector, cocos_rs::listOfArguments(item, rest));
    va_end(rest);
    return toggle;
}

bool MenuItemToggle::initWithItem(MenuItem* item) {
    if (item) addSubItem(item);
    initWithItems(nullptr, Vector<MenuItem*>());
    return cascade(this);
}

bool MenuItemToggle::initWithCallback(const ccMenuCallback& callback, MenuItem* item, va_list rest) {
    return initWithItems(callback, cocos_rs::listOfArguments(item, rest));
}

bool MenuItemToggle::initWithTarget(Ref* target, SEL_MenuHandler selector, MenuItem* item, va_list rest) {
    return initWithCallback(bound(target, selector), item, rest);
}

bool MenuItemToggle::initWithItems(const ccMenuCallback& callback, const Vector<MenuItem*>& items) {
    MenuItem::initWithCallback(callback);
    _subItems.pushBack(items);
    cocos_toggle_show_first(MenuBridge::view(this));
    return true;
}

void MenuItemToggle::addSubItem(MenuItem* item) { _subItems.pushBack(item); }

void MenuItemToggle::cleanup() {
    cocos_toggle_clean_up_sub_items(MenuBridge::view(this));
    MenuItem::cleanup();
}

MenuItem::MenuItem() {}
void MenuItem::setCallback(const ccMenuCallback& callback) { _callback = callback; }

void MenuItemToggle::setSubItems(const Vector<MenuItem*>& items) { _subItems = items; }

}  // namespace cocos2d
