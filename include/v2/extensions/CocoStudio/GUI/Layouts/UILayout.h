// A widget that arranges its children, shows a background behind them and may clip them.
#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

enum LayoutBackGroundColorType { LAYOUT_COLOR_NONE, LAYOUT_COLOR_SOLID, LAYOUT_COLOR_GRADIENT };
enum LayoutType { LAYOUT_ABSOLUTE, LAYOUT_LINEAR_VERTICAL, LAYOUT_LINEAR_HORIZONTAL, LAYOUT_RELATIVE };
enum LayoutClippingType { LAYOUT_CLIPPING_STENCIL, LAYOUT_CLIPPING_SCISSOR };

class Layout : public Widget {
    COCOS_RS_WIDGET(Layout)

    virtual void setLayoutType(LayoutType type);
    virtual LayoutType getLayoutType() const;
    // The children are arranged again before it is next drawn.
    void requestDoLayout();
    virtual void setClippingEnabled(bool enabled);
    virtual bool isClippingEnabled();
    void setClippingType(LayoutClippingType type);
    LayoutClippingType getClippingType();

    void setBackGroundImage(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void removeBackGroundImage();
    const CCSize& getBackGroundImageTextureSize() const;
    void setBackGroundImageScale9Enabled(bool enabled);
    bool isBackGroundImageScale9Enabled();
    void setBackGroundImageCapInsets(const CCRect& insets);
    const CCRect& getBackGroundImageCapInsets();
    void setBackGroundImageColor(const ccColor3B& color);
    const ccColor3B& getBackGroundImageColor();
    void setBackGroundImageOpacity(GLubyte opacity);
    GLubyte getBackGroundImageOpacity();

    void setBackGroundColorType(LayoutBackGroundColorType type);
    LayoutBackGroundColorType getBackGroundColorType();
    void setBackGroundColor(const ccColor3B& color);
    const ccColor3B& getBackGroundColor();
    void setBackGroundColor(const ccColor3B& start, const ccColor3B& end);
    const ccColor3B& getBackGroundStartColor();
    const ccColor3B& getBackGroundEndColor();
    void setBackGroundColorOpacity(GLubyte opacity);
    GLubyte getBackGroundColorOpacity();
    void setBackGroundColorVector(const CCPoint& direction);
    const CCPoint& getBackGroundColorVector();

protected:
    void doLayout();
};

}  // namespace ui
}  // namespace cocos2d
