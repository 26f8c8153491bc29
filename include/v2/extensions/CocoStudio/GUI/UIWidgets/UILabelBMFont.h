#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

class LabelBMFont : public Widget {
    COCOS_RS_WIDGET(LabelBMFont)

    void setFntFile(const char* file);
    void setText(const char* text);
    const char* getStringValue();
};

}  // namespace ui
}  // namespace cocos2d
