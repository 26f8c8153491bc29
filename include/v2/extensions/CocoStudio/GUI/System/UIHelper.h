// Finding a widget among others, depth first from the root itself.
#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

class UIHelper {
public:
    static Widget* seekWidgetByTag(Widget* root, int tag);
    static Widget* seekWidgetByName(Widget* root, const char* name);
    static Widget* seekActionWidgetByActionTag(Widget* root, int tag);
    // This one looks only among the root's children.
    static Widget* seekWidgetByRelativeName(Widget* root, const char* name);
};

}  // namespace ui
}  // namespace cocos2d
