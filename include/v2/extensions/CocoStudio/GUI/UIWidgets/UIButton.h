#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"
#include "label_nodes/CCLabelTTF.h"

namespace cocos2d {
namespace ui {

class Button : public Widget {
    COCOS_RS_WIDGET(Button)

    void loadTextures(const char* normal, const char* pressed, const char* disabled,
                      TextureResType type = UI_TEX_TYPE_LOCAL) {
        loadTextureNormal(normal, type);
        loadTexturePressed(pressed, type);
        loadTextureDisabled(disabled, type);
    }
    void loadTextureNormal(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadTexturePressed(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadTextureDisabled(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    // Whether it grows under a finger even though it has a pressed picture.
    void setPressedActionEnabled(bool enabled);

    virtual void setScale9Enabled(bool enabled);
    bool isScale9Enabled();
    void setCapInsets(const CCRect& insets) {
        setCapInsetsNormalRenderer(insets);
        setCapInsetsPressedRenderer(insets);
        setCapInsetsDisabledRenderer(insets);
    }
    void setCapInsetsNormalRenderer(const CCRect& insets);
    const CCRect& getCapInsetNormalRenderer();
    void setCapInsetsPressedRenderer(const CCRect& insets);
    const CCRect& getCapInsetPressedRenderer();
    void setCapInsetsDisabledRenderer(const CCRect& insets);
    const CCRect& getCapInsetDisabledRenderer();

    void setTitleText(const std::string& text);
    const char* getTitleText() const { return _titleRenderer->getString(); }
    void setTitleColor(const ccColor3B& color) { _titleRenderer->setColor(color); }
    const ccColor3B& getTitleColor() const { return _titleRenderer->getColor(); }
    void setTitleFontSize(float size);
    float getTitleFontSize() const { return _titleRenderer->getFontSize(); }
    void setTitleFontName(const char* name);
    const char* getTitleFontName() const { return _titleRenderer->getFontName(); }

protected:
    void initRenderer() override;

    CCNode *_buttonNormalRenderer = nullptr, *_buttonClickedRenderer = nullptr, *_buttonDisableRenderer = nullptr;
    CCLabelTTF* _titleRenderer = nullptr;
};

}  // namespace ui
}  // namespace cocos2d
