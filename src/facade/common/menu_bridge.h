// The menu classes under the names that the shared sources use, and the engine's views of them.
#pragma once

#include <vector>

#include "cocos_rs/abi/menu.h"
#include "common/node_list.h"
#include "common/touch_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "menu_nodes/CCMenu.h"
namespace cocos_rs {
using Menu = cocos2d::CCMenu;
using MenuItem = cocos2d::CCMenuItem;
using MenuItemLabel = cocos2d::CCMenuItemLabel;
using MenuItemSprite = cocos2d::CCMenuItemSprite;
using MenuItemImage = cocos2d::CCMenuItemImage;
using MenuItemToggle = cocos2d::CCMenuItemToggle;
using MenuCount = unsigned int;
}  // namespace cocos_rs
#else
#include "2d/CCMenu.h"
namespace cocos_rs {
using Menu = cocos2d::Menu;
using MenuItem = cocos2d::MenuItem;
using MenuItemLabel = cocos2d::MenuItemLabel;
using MenuItemSprite = cocos2d::MenuItemSprite;
using MenuItemImage = cocos2d::MenuItemImage;
using MenuItemToggle = cocos2d::MenuItemToggle;
using MenuCount = int;
}  // namespace cocos_rs
#endif

namespace cocos_rs {

struct MenuBridge {
    static const CocosMenuClass* table();
    static void alignInGroups(Menu* menu, CocosMenuAxis axis, const std::vector<uint32_t>& counts);

    // Each dialect defines the rest, since it has its own names for the members.
    static CocosMenu view(Menu* menu);
    static CocosItem itemView(MenuItem* item);
    static CocosLabelItem view(MenuItemLabel* item);
    static CocosImageItem view(MenuItemSprite* item);
    static CocosToggleItem view(MenuItemToggle* item);
    static MenuItem* itemForTouch(Menu* menu, Touch* touch);
    // What rows and columns are spread over.
    static Size alignmentArea(Menu* menu);
    static void runCallback(MenuItem* item);
};

// T must start with its Node.
template <class T>
const CocosChildField* childField(T*& member) {
    return reinterpret_cast<const CocosChildField*>(&member);
}

inline const CocosRgb* colorField(Color3B& member) { return reinterpret_cast<const CocosRgb*>(&member); }

// Calls `change` on an item's label if that is a Kind, and then fits the item to it.
template <class Kind, class Change>
void changeLabel(MenuItemLabel* item, Change change) {
    auto call = [](CocosCx*, void* context, const CocosNode* node) {
        Kind* label = dynamic_cast<Kind*>(facade(node));
        if (label) (*static_cast<Change*>(context))(label);
        return label != nullptr;
    };
    cocos_label_item_change_label(MenuBridge::view(item), call, &change);
}

}  // namespace cocos_rs
