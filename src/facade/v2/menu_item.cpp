#include "common/create.h"
#include "common/menu_bridge.h"
#include "common/retain.h"
#include "common/script.h"
#include "label_nodes/CCLabelAtlas.h"
#include "label_nodes/CCLabelTTF.h"
#include "sprite_nodes/CCSprite.h"

namespace cocos_rs {

CocosItem MenuBridge::itemView(MenuItem* item) { return {table(), abi(item), &item->m_bSelected, &item->m_bEnabled}; }

CocosLabelItem MenuBridge::view(MenuItemLabel* item) {
    return {itemView(item), childField(item->m_pLabel), &item->m_fOriginalScale, colorField(item->m_tColorBackup),
            colorField(item->m_tDisabledColor)};
}

CocosImageItem MenuBridge::view(MenuItemSprite* item) {
    return {itemView(item),
            {childField(item->m_pNormalImage), childField(item->m_pSelectedImage), childField(item->m_pDisabledImage)}};
}

CocosToggleItem MenuBridge::view(MenuItemToggle* item) {
    return {itemView(item), &item->m_uSelectedIndex, childField(item->_shownItem)};
}

void MenuBridge::runCallback(MenuItem* item) {
    if (item->m_pListener && item->m_pfnSelector) (item->m_pListener->*item->m_pfnSelector)(item);
    const bool isScripted = item->m_eScriptType != cocos2d::kScriptTypeNone;
    scripts::callWhen(isScripted, &scripts::ScriptEngine::executeMenuItemEvent, item);
}

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::MenuBridge;

namespace {

struct DefaultFont {
    std::string name;
    unsigned int size;
};

DefaultFont& defaultFont() {
    static DefaultFont font = {"Marker Felt", kCCItemSize};
    return font;
}

std::string textOrEmpty(const char* text) { return text ? text : ""; }
CCNode* spriteFrom(const char* file) { return file && *file ? CCSprite::create(file) : nullptr; }

bool cascade(CCMenuItem* item) {
    item->setCascadeColorEnabled(true);
    item->setCascadeOpacityEnabled(true);
    return true;
}

}  // namespace

CCMenuItem* CCMenuItem::create() { return create(nullptr, nullptr); }

CCMenuItem* CCMenuItem::create(CCObject* target, SEL_MenuHandler selector) {
    return COCOS_RS_CREATE(CCMenuItem, initWithTarget(target, selector));
}

bool CCMenuItem::initWithTarget(CCObject* target, SEL_MenuHandler selector) {
    setTarget(target, selector);
    cocos_item_init(MenuBridge::itemView(this));
    return true;
}

void CCMenuItem::setTarget(CCObject* target, SEL_MenuHandler selector) {
    m_pListener = target;
    m_pfnSelector = selector;
}

CCRect CCMenuItem::rect() { return cocos_rs::facade(cocos_item_rect(abi(this))); }

CCMenuItemLabel* CCMenuItemLabel::create(CCNode* label) { return create(label, nullptr, nullptr); }

CCMenuItemLabel* CCMenuItemLabel::create(CCNode* label, CCObject* target, SEL_MenuHandler selector) {
    return COCOS_RS_CREATE(CCMenuItemLabel, initWithLabel(label, target, selector));
}

bool CCMenuItemLabel::initWithLabel(CCNode* label, CCObject* target, SEL_MenuHandler selector) {
    initWithTarget(target, selector);
    cocos_label_item_reset(MenuBridge::view(this));
    setLabel(label);
    return cascade(this);
}

void CCMenuItemLabel::setString(const char* text) {
    cocos_rs::changeLabel<CCLabelProtocol>(this, [=](CCLabelProtocol* label) { label->setString(text); });
}

CCMenuItemAtlasFont* CCMenuItemAtlasFont::create(const char* value, const char* file, int width, int height,
                                                 char first) {
    return create(value, file, width, height, first, nullptr, nullptr);
}

CCMenuItemAtlasFont* CCMenuItemAtlasFont::create(const char* value, const char* file, int width, int height, char first,
                                                 CCObject* target, SEL_MenuHandler selector) {
    return COCOS_RS_CREATE(CCMenuItemAtlasFont, initWithString(value, file, width, height, first, target, selector));
}

bool CCMenuItemAtlasFont::initWithString(const char* value, const char* file, int width, int height, char first,
                                         CCObject* target, SEL_MenuHandler selector) {
    return initWithLabel(CCLabelAtlas::create(value, file, width, height, first), target, selector);
}

CCMenuItemFont* CCMenuItemFont::create(const char* value) { return create(value, nullptr, nullptr); }

CCMenuItemFont* CCMenuItemFont::create(const char* value, CCObject* target, SEL_MenuHandler selector) {
    return COCOS_RS_CREATE(CCMenuItemFont, initWithString(value, target, selector));
}

void CCMenuItemFont::setFontSize(unsigned int size) { defaultFont().size = size; }
unsigned int CCMenuItemFont::fontSize() { return defaultFont().size; }
void CCMenuItemFont::setFontName(const char* name) { defaultFont().name = textOrEmpty(name); }
const char* CCMenuItemFont::fontName() { return defaultFont().name.c_str(); }

bool CCMenuItemFont::initWithString(const char* value, CCObject* target, SEL_MenuHandler selector) {
    m_strFontName = fontName();
    m_uFontSize = fontSize();
    return initWithLabel(CCLabelTTF::create(value, fontNameObj(), float(m_uFontSize)), target, selector);
}

void CCMenuItemFont::setFontSizeObj(unsigned int size) {
    m_uFontSize = size;
    recreateLabel();
}

void CCMenuItemFont::setFontNameObj(const char* name) {
    m_strFontName = textOrEmpty(name);
    recreateLabel();
}

void CCMenuItemFont::recreateLabel() {
    cocos_rs::changeLabel<CCLabelProtocol>(this, [this](CCLabelProtocol* old) {
        setLabel(CCLabelTTF::create(old->getString(), fontNameObj(), float(m_uFontSize)));
    });
}

CCMenuItemSprite* CCMenuItemSprite::create(CCNode* normal, CCNode* selected, CCNode* disabled) {
    return create(normal, selected, disabled, nullptr, nullptr);
}

CCMenuItemSprite* CCMenuItemSprite::create(CCNode* normal, CCNode* selected, CCObject* target,
                                           SEL_MenuHandler selector) {
    return create(normal, selected, nullptr, target, selector);
}

CCMenuItemSprite* CCMenuItemSprite::create(CCNode* normal, CCNode* selected, CCNode* disabled, CCObject* target,
                                           SEL_MenuHandler selector) {
    return COCOS_RS_CREATE(CCMenuItemSprite, initWithNormalSprite(normal, selected, disabled, target, selector));
}

bool CCMenuItemSprite::initWithNormalSprite(CCNode* normal, CCNode* selected, CCNode* disabled, CCObject* target,
                                            SEL_MenuHandler selector) {
    initWithTarget(target, selector);
    cocos_image_item_set_images(MenuBridge::view(this), abi(normal), abi(selected), abi(disabled));
    return cascade(this);
}

CCMenuItemImage* CCMenuItemImage::create(const char* normal, const char* selected, const char* disabled) {
    return create(normal, selected, disabled, nullptr, nullptr);
}

CCMenuItemImage* CCMenuItemImage::create(const char* normal, const char* selected, CCObject* target,
                                         SEL_MenuHandler selector) {
    return create(normal, selected, nullptr, target, selector);
}

CCMenuItemImage* CCMenuItemImage::create(const char* normal, const char* selected, const char* disabled,
                                         CCObject* target, SEL_MenuHandler selector) {
    return COCOS_RS_CREATE(CCMenuItemImage, initWithNormalImage(normal, selected, disabled, target, selector));
}

bool CCMenuItemImage::init() { return initWithNormalImage(nullptr, nullptr, nullptr, nullptr, nullptr); }

bool CCMenuItemImage::initWithNormalImage(const char* normal, const char* selected, const char* disabled,
                                          CCObject* target, SEL_MenuHandler selector) {
    CCNode* const sprites[] = {spriteFrom(normal), spriteFrom(selected), spriteFrom(disabled)};
    return initWithNormalSprite(sprites[0], sprites[1], sprites[2], target, selector);
}

CCMenuItemToggle* CCMenuItemToggle::createWithTarget(CCObject* target, SEL_MenuHandler selector, CCMenuItem* item,
                                                     ...) {
    va_list rest;
    va_start(rest, item);
    CCMenuItemToggle* toggle = COCOS_RS_CREATE(CCMenuItemToggle, initWithTarget(target, selector, item, rest));
    va_end(rest);
    return toggle;
}

CCMenuItemToggle* CCMenuItemToggle::createWithTarget(CCObject* target, SEL_MenuHandler selector, CCArray* items) {
    CCMenuItemToggle* toggle = new CCMenuItemToggle();
    toggle->m_pSubItems->addObjectsFromArray(items);
    toggle->initWithSubItems(target, selector);
    return toggle;
}

CCMenuItemToggle::CCMenuItemToggle() : m_uSelectedIndex(0), m_pSubItems(new CCArray(2)), _shownItem(nullptr) {}
CCMenuItemToggle::~CCMenuItemToggle() { CCMenuItemToggle::setSubItems(nullptr); }

bool CCMenuItemToggle::initWithItem(CCMenuItem* item) {
    if (item) addSubItem(item);
    initWithSubItems(nullptr, nullptr);
    return cascade(this);
}

bool CCMenuItemToggle::initWithTarget(CCObject* target, SEL_MenuHandler selector, CCMenuItem* item, va_list rest) {
    cocos_rs::forEachArgument(item, rest, [this](CCMenuItem* each) { addSubItem(each); });
    return initWithSubItems(target, selector);
}

bool CCMenuItemToggle::initWithSubItems(CCObject* target, SEL_MenuHandler selector) {
    CCMenuItem::initWithTarget(target, selector);
    cocos_toggle_show_first(MenuBridge::view(this));
    return true;
}

void CCMenuItemToggle::addSubItem(CCMenuItem* item) { m_pSubItems->addObject(item); }
void CCMenuItemToggle::setSubItems(CCArray* items) { cocos_rs::replaceRetained(m_pSubItems, items); }

}  // namespace cocos2d
