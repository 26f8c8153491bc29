#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

class LabelAtlas : public Widget {
    COCOS_RS_WIDGET(LabelAtlas)

    // The picture has a cell for each character from the first of `startCharMap` on.
    void setProperty(const std::string& text, const std::string& picture, int itemWidth, int itemHeight,
                     const std::string& startCharMap);
    void setStringValue(const std::string& text);
    const char* getStringValue() const;
};

}  // namespace ui
}  // namespace cocos2d
