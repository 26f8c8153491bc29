// What menus and their items spell alike in both dialects.
#include "common/create.h"
#include "common/menu_bridge.h"
#include "common/node_class.h"

#if COCOS_RS_DIALECT == 2
#include "actions/CCActionInterval.h"
#include "sprite_nodes/CCSprite.h"
using ScaleTo = cocos2d::CCScaleTo;
using Sprite = cocos2d::CCSprite;
using SpriteFrame = cocos2d::CCSpriteFrame;
#else
#include "2d/CCActionInterval.h"
#include "2d/CCSprite.h"
using cocos2d::ScaleTo;
using cocos2d::Sprite;
using cocos2d::SpriteFrame;
#endif

using namespace cocos_rs;

namespace {

const float defaultPadding = 5;

MenuItem* asItem(Node* node) { return static_cast<MenuItem*>(node); }
MenuItemSprite* asSpriteItem(Node* node) { return static_cast<MenuItemSprite*>(node); }
MenuItemToggle* asToggle(Node* node) { return static_cast<MenuItemToggle*>(node); }

void runScaleTo(CocosCx*, const CocosNode* node, float seconds, float scale, int32_t tag) {
    ScaleTo* action = ScaleTo::create(seconds, scale);
    action->setTag(tag);
    facade(node)->runAction(action);
}

void setImage(CocosCx*, const CocosNode* item, CocosImageRole role, const CocosNode* image) {
    static constexpr decltype(&MenuItemSprite::setNormalImage) setters[] = {
        &MenuItemSprite::setNormalImage, &MenuItemSprite::setSelectedImage, &MenuItemSprite::setDisabledImage};
    (asSpriteItem(facade(item))->*setters[role])(facade(image));
}

std::vector<uint32_t> countsOf(MenuCount first, va_list rest) {
    std::vector<uint32_t> counts;
    forEachArgument(first, rest, [&](MenuCount count) { counts.push_back(count); });
    return counts;
}

}  // namespace

const CocosMenuClass* MenuBridge::table() {
    static const CocosMenuClass table = {
        [](const CocosNode* node) { return dynamic_cast<MenuItem*>(facade(node)) != nullptr; },
        COCOS_RS_NODE_CALL_WITH((const CocosTouch* touch),
                                CocosChildField(abi(itemForTouch(static_cast<Menu*>(node), facade(touch))))),
        COCOS_RS_NODE_CALL(asItem(node)->isEnabled()),
        COCOS_RS_NODE_CALL_WITH((bool enabled), asItem(node)->setEnabled(enabled)),
        COCOS_RS_NODE_CALL(asItem(node)->selected()),
        COCOS_RS_NODE_CALL(asItem(node)->unselected()),
        COCOS_RS_NODE_CALL(asItem(node)->activate()),
        COCOS_RS_NODE_CALL(runCallback(asItem(node))),
        COCOS_RS_NODE_CALL_WITH((int32_t tag), node->getActionByTag(tag) != nullptr),
        COCOS_RS_NODE_CALL_WITH((int32_t tag), node->stopActionByTag(tag)),
        COCOS_RS_NODE_CALL(node->stopAllActions()),
        runScaleTo,
        setImage,
        COCOS_RS_NODE_CALL(asSpriteItem(node)->updateImagesVisibility()),
        [](const CocosNode* node) { return nodeList(asToggle(facade(node))->MenuItemToggle::getSubItems()); },
        COCOS_RS_NODE_CALL_WITH((uint32_t index), asToggle(node)->setSelectedIndex(index)),
    };
    return &table;
}

void MenuBridge::alignInGroups(Menu* menu, CocosMenuAxis axis, const std::vector<uint32_t>& counts) {
    cocos_menu_align_in_groups(abi(menu), axis, counts.data(), counts.size(), abi(alignmentArea(menu)));
}

Menu* Menu::create() { return COCOS_RS_CREATE(Menu, init()); }
Menu* Menu::createWithItem(MenuItem* item) { return create(item, nullptr); }
Menu* Menu::createWithItems(MenuItem* first, va_list rest) { return createWithArray(listOfArguments(first, rest)); }

Menu* Menu::create(MenuItem* item, ...) {
    va_list rest;
    va_start(rest, item);
    Menu* menu = createWithItems(item, rest);
    va_end(rest);
    return menu;
}

void Menu::alignItemsVertically() { alignItemsVerticallyWithPadding(defaultPadding); }
void Menu::alignItemsHorizontally() { alignItemsHorizontallyWithPadding(defaultPadding); }

void Menu::alignItemsVerticallyWithPadding(float padding) {
    cocos_menu_align_in_line(abi(this), CocosMenuAxis_Vertical, padding);
}

void Menu::alignItemsHorizontallyWithPadding(float padding) {
    cocos_menu_align_in_line(abi(this), CocosMenuAxis_Horizontal, padding);
}

void Menu::alignItemsInColumns(MenuCount columns, ...) {
    va_list rest;
    va_start(rest, columns);
    alignItemsInColumns(columns, rest);
    va_end(rest);
}

void Menu::alignItemsInColumns(MenuCount columns, va_list rest) {
    MenuBridge::alignInGroups(this, CocosMenuAxis_Horizontal, countsOf(columns, rest));
}

void Menu::alignItemsInRows(MenuCount rows, ...) {
    va_list rest;
    va_start(rest, rows);
    alignItemsInRows(rows, rest);
    va_end(rest);
}

void Menu::alignItemsInRows(MenuCount rows, va_list rest) {
    MenuBridge::alignInGroups(this, CocosMenuAxis_Vertical, countsOf(rows, rest));
}

void Menu::removeChild(Node* child, bool cleanup) {
    cocos_menu_forget(MenuBridge::view(this), abi(child));
    Node::removeChild(child, cleanup);
}

void MenuItem::activate() { cocos_item_activate(MenuBridge::itemView(this)); }

void MenuItemLabel::setLabel(Node* label) { cocos_label_item_set_label(MenuBridge::view(this), abi(label)); }
void MenuItemLabel::activate() { cocos_label_item_activate(MenuBridge::view(this)); }
void MenuItemLabel::selected() { cocos_label_item_set_selected(MenuBridge::view(this), true); }
void MenuItemLabel::unselected() { cocos_label_item_set_selected(MenuBridge::view(this), false); }
void MenuItemLabel::setEnabled(bool enabled) { cocos_label_item_set_enabled(MenuBridge::view(this), enabled); }

void MenuItemSprite::setNormalImage(Node* image) {
    cocos_image_item_set_image(MenuBridge::view(this), CocosImageRole_Normal, abi(image));
}

void MenuItemSprite::setSelectedImage(Node* image) {
    cocos_image_item_set_image(MenuBridge::view(this), CocosImageRole_Selected, abi(image));
}

void MenuItemSprite::setDisabledImage(Node* image) {
    cocos_image_item_set_image(MenuBridge::view(this), CocosImageRole_Disabled, abi(image));
}

void MenuItemSprite::selected() { cocos_image_item_set_selected(MenuBridge::view(this), true); }
void MenuItemSprite::unselected() { cocos_image_item_set_selected(MenuBridge::view(this), false); }
void MenuItemSprite::setEnabled(bool enabled) { cocos_image_item_set_enabled(MenuBridge::view(this), enabled); }
void MenuItemSprite::updateImagesVisibility() { cocos_image_item_update_images(MenuBridge::view(this)); }

MenuItemImage* MenuItemImage::create() { return COCOS_RS_CREATE(MenuItemImage, init()); }
void MenuItemImage::setNormalSpriteFrame(SpriteFrame* frame) { setNormalImage(Sprite::createWithSpriteFrame(frame)); }
void MenuItemImage::setSelectedSpriteFrame(SpriteFrame* frame) {
    setSelectedImage(Sprite::createWithSpriteFrame(frame));
}
void MenuItemImage::setDisabledSpriteFrame(SpriteFrame* frame) {
    setDisabledImage(Sprite::createWithSpriteFrame(frame));
}

MenuItemToggle* MenuItemToggle::create(MenuItem* item) { return COCOS_RS_CREATE(MenuItemToggle, initWithItem(item)); }
void MenuItemToggle::setSelectedIndex(unsigned int index) { cocos_toggle_set_index(MenuBridge::view(this), index); }
MenuItem* MenuItemToggle::selectedItem() { return asItem(facade(cocos_toggle_current(MenuBridge::view(this)))); }
void MenuItemToggle::activate() { cocos_toggle_activate(MenuBridge::view(this)); }
void MenuItemToggle::selected() { cocos_toggle_set_selected(MenuBridge::view(this), true); }
void MenuItemToggle::unselected() { cocos_toggle_set_selected(MenuBridge::view(this), false); }
void MenuItemToggle::setEnabled(bool enabled) { cocos_toggle_set_enabled(MenuBridge::view(this), enabled); }
