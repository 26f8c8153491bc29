#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

enum LoadingBarType { LoadingBarTypeLeft, LoadingBarTypeRight };

class LoadingBar : public Widget {
    COCOS_RS_WIDGET(LoadingBar)

    void loadTexture(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void setDirection(LoadingBarType direction);
    int getDirection();
    void setPercent(int percent);
    int getPercent();
    void setScale9Enabled(bool enabled);
    bool isScale9Enabled();
    void setCapInsets(const CCRect& insets);
    const CCRect& getCapInsets();
};

}  // namespace ui
}  // namespace cocos2d
