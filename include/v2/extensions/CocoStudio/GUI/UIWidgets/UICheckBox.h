#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

enum CheckBoxEventType { CHECKBOX_STATE_EVENT_SELECTED, CHECKBOX_STATE_EVENT_UNSELECTED };
typedef void (CCObject::*SEL_SelectedStateEvent)(CCObject*, CheckBoxEventType);
#define checkboxselectedeventselector(method) (cocos2d::ui::SEL_SelectedStateEvent)(&method)

class CheckBox : public Widget {
    COCOS_RS_WIDGET(CheckBox)

    void loadTextures(const char* box, const char* pressedBox, const char* cross, const char* disabledBox,
                      const char* disabledCross, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadTextureBackGround(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadTextureBackGroundSelected(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadTextureFrontCross(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadTextureBackGroundDisabled(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadTextureFrontCrossDisabled(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);

    // The listener does not hear of it.
    void setSelectedState(bool selected);
    bool getSelectedState();
    void addEventListenerCheckBox(CCObject* target, SEL_SelectedStateEvent selector);
};

}  // namespace ui
}  // namespace cocos2d
