#pragma once

#include <string>

#include "2d/CCNode.h"
#include "ui/GUIExport.h"

namespace cocos2d {
namespace ui {

class Widget;

class Helper {
public:
    // These look at the root and the widgets in it, but not inside other nodes.
    static Widget* seekWidgetByTag(Widget* root, int tag);
    static Widget* seekWidgetByName(Widget* root, const std::string& name);
    static Widget* seekActionWidgetByActionTag(Widget* root, int tag);

    // Refreshes the LayoutComponents of a node's children.
    static void doLayout(Node* root);
    static void changeLayoutSystemActiveState(bool active);

    // `start` and `length` count characters.
    static std::string getSubStringOfUTF8String(const std::string& text, std::string::size_type start,
                                                std::string::size_type length);
    static Rect restrictCapInsetRect(const Rect& capInsets, const Size& textureSize);
    // In pixels, from the window's top left.
    static Rect convertBoundingBoxToScreen(Node* node);
};

}  // namespace ui
}  // namespace cocos2d
