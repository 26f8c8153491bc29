#include <algorithm>

#include "CCDirector.h"
#include "cocoa/CCInteger.h"
#include "common/create.h"
#include "common/menu_bridge.h"
#include "touch_dispatcher/CCTouchDispatcher.h"

namespace cocos_rs {

CocosMenu MenuBridge::view(Menu* menu) {
    return {table(), abi(menu), &menu->m_bEnabled, reinterpret_cast<int32_t*>(&menu->m_eState),
            childField(menu->m_pSelectedItem)};
}

MenuItem* MenuBridge::itemForTouch(Menu* menu, Touch* touch) { return menu->itemForTouch(touch); }
Size MenuBridge::alignmentArea(Menu*) { return cocos2d::CCDirector::sharedDirector()->getWinSize(); }

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::MenuBridge;

CCMenu* CCMenu::createWithArray(CCArray* arrayOfItems) { return COCOS_RS_CREATE(CCMenu, initWithArray(arrayOfItems)); }

bool CCMenu::init() { return initWithArray(nullptr); }

bool CCMenu::initWithArray(CCArray* arrayOfItems) {
    CCLayer::init();
    setTouchPriority(kCCMenuHandlerPriority);
    setTouchMode(kCCTouchesOneByOne);
    setTouchEnabled(true);
    ignoreAnchorPointForPosition(true);
    cocos_menu_init(MenuBridge::view(this), cocos_rs::nodeList(arrayOfItems));
    setCascadeColorEnabled(true);
    setCascadeOpacityEnabled(true);
    return true;
}

static std::vector<uint32_t> countsIn(CCArray* integers) {
    if (!integers) return {};
    std::vector<uint32_t> counts(integers->count());
    std::transform(integers->data->arr, integers->data->arr + counts.size(), counts.begin(),
                   [](CCObject* integer) { return static_cast<CCInteger*>(integer)->getValue(); });
    return counts;
}

void CCMenu::alignItemsInColumnsWithArray(CCArray* rows) {
    MenuBridge::alignInGroups(this, CocosMenuAxis_Horizontal, countsIn(rows));
}

void CCMenu::alignItemsInRowsWithArray(CCArray* columns) {
    MenuBridge::alignInGroups(this, CocosMenuAxis_Vertical, countsIn(columns));
}

void CCMenu::setHandlerPriority(int newPriority) {
    CCDirector::sharedDirector()->getTouchDispatcher()->setPriority(newPriority, this);
}

void CCMenu::registerWithTouchDispatcher() {
    CCDirector::sharedDirector()->getTouchDispatcher()->addTargetedDelegate(this, getTouchPriority(), true);
}

static bool track(CCMenu* menu, CocosTouchPhase phase, CCTouch* touch) {
    return cocos_menu_on_touch(MenuBridge::view(menu), phase, abi(touch));
}

bool CCMenu::ccTouchBegan(CCTouch* touch, CCEvent*) { return track(this, CocosTouchPhase_Began, touch); }
void CCMenu::ccTouchMoved(CCTouch* touch, CCEvent*) { track(this, CocosTouchPhase_Moved, touch); }
void CCMenu::ccTouchEnded(CCTouch* touch, CCEvent*) { track(this, CocosTouchPhase_Ended, touch); }
void CCMenu::ccTouchCancelled(CCTouch* touch, CCEvent*) { track(this, CocosTouchPhase_Cancelled, touch); }

void CCMenu::onExit() {
    cocos_menu_stop_tracking(MenuBridge::view(this));
    CCLayer::onExit();
}

CCMenuItem* CCMenu::itemForTouch(CCTouch* touch) {
    const CocosNode* item = cocos_menu_item_at(MenuBridge::table(), abi(this), abi(touch->getLocation()));
    return static_cast<CCMenuItem*>(cocos_rs::facade(item));
}

}  // namespace cocos2d
