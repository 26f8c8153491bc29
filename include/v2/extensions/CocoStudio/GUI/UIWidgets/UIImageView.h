#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

class ImageView : public Widget {
    COCOS_RS_WIDGET(ImageView)

    void loadTexture(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    // It does nothing to a sliced picture.
    void setTextureRect(const CCRect& rect);
    void setScale9Enabled(bool enabled);
    bool isScale9Enabled();
    void setCapInsets(const CCRect& insets);
    const CCRect& getCapInsets();

protected:
    void initRenderer() override { Widget::initRenderer(), _imageRenderer = Widget::getVirtualRenderer(); }

    CCNode* _imageRenderer = nullptr;
};

}  // namespace ui
}  // namespace cocos2d
