#include <algorithm>

#include "base/CCEventDispatcher.h"
#include "common/create.h"
#include "common/menu_bridge.h"
#include "layer_touches.h"

namespace cocos_rs {

CocosMenu MenuBridge::view(Menu* menu) {
    return {table(), abi(menu), &menu->_enabled, reinterpret_cast<int32_t*>(&menu->_state),
            childField(menu->_selectedItem)};
}

MenuItem* MenuBridge::itemForTouch(Menu* menu, Touch* touch) { return menu->getItemForTouch(touch); }
Size MenuBridge::alignmentArea(Menu* menu) { return menu->getContentSize(); }

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::MenuBridge;

Menu* Menu::createWithArray(const Vector<MenuItem*>& arrayOfItems) {
    return COCOS_RS_CREATE(Menu, initWithArray(arrayOfItems));
}

bool Menu::init() { return initWithArray(Vector<MenuItem*>()); }

bool Menu::initWithArray(const Vector<MenuItem*>& arrayOfItems) {
    Layer::init();
    setIgnoreAnchorPointForPosition(true);
    cocos_menu_init(MenuBridge::view(this), cocos_rs::nodeList(arrayOfItems));
    setCascadeColorEnabled(true);
    setCascadeOpacityEnabled(true);
    _eventDispatcher->addEventListenerWithSceneGraphPriority(cocos_rs::touchListenerFor(this, true), this);
    return true;
}

std::string Menu::getDescription() const { return "<Menu | Tag = " + std::to_string(_tag) + ">"; }

static std::vector<uint32_t> countsIn(const ValueVector& values) {
    std::vector<uint32_t> counts(values.size());
    std::transform(values.begin(), values.end(), counts.begin(), [](const Value& value) { return value.asInt(); });
    return counts;
}

void Menu::alignItemsInColumnsWithArray(const ValueVector& rows) {
    MenuBridge::alignInGroups(this, CocosMenuAxis_Horizontal, countsIn(rows));
}

void Menu::alignItemsInRowsWithArray(const ValueVector& columns) {
    MenuBridge::alignInGroups(this, CocosMenuAxis_Vertical, countsIn(columns));
}

static bool track(Menu* menu, CocosTouchPhase phase, Touch* touch) {
    return cocos_menu_on_touch(MenuBridge::view(menu), phase, abi(touch));
}

bool Menu::onTouchBegan(Touch* touch, Event*) { return track(this, CocosTouchPhase_Began, touch); }
void Menu::onTouchMoved(Touch* touch, Event*) { track(this, CocosTouchPhase_Moved, touch); }
void Menu::onTouchEnded(Touch* touch, Event*) { track(this, CocosTouchPhase_Ended, touch); }
void Menu::onTouchCancelled(Touch* touch, Event*) { track(this, CocosTouchPhase_Cancelled, touch); }

void Menu::onExit() {
    cocos_menu_stop_tracking(MenuBridge::view(this));
    Layer::onExit();
}

MenuItem* Menu::getItemForTouch(Touch* touch, const Camera*) {
    const CocosNode* item = cocos_menu_item_at(MenuBridge::table(), abi(this), abi(touch->getLocation()));
    return static_cast<MenuItem*>(cocos_rs::facade(item));
}

}  // namespace cocos2d
