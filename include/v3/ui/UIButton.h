#pragma once

#include "2d/CCLabel.h"
#include "cocos_rs/skin.h"

namespace cocos2d {
namespace ui {

// With no pressed picture it grows under a finger, and with no disabled one it turns grey.
class Button : public Widget {
    DECLARE_CLASS_GUI_INFO

public:
    static Button* create();
    static Button* create(const std::string& normal, const std::string& pressed = "", const std::string& disabled = "",
                          TextureResType type = TextureResType::LOCAL);
    Button();
    ~Button() override;
    bool init() override { return Widget::init(); }
    virtual bool init(const std::string& normal, const std::string& pressed = "", const std::string& disabled = "",
                      TextureResType type = TextureResType::LOCAL);
    std::string getDescription() const override { return "Button"; }

    // Pictures.
    void loadTextures(const std::string& normal, const std::string& pressed, const std::string& disabled = "",
                      TextureResType type = TextureResType::LOCAL);
    void loadTextureNormal(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 0, name, type);
    }
    void loadTexturePressed(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 1, name, type);
    }
    void loadTextureDisabled(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 2, name, type);
    }
    ResourceData getNormalFile() { return cocos_rs::skinFile(this, 0); }
    ResourceData getPressedFile() { return cocos_rs::skinFile(this, 1); }
    ResourceData getDisabledFile() { return cocos_rs::skinFile(this, 2); }
    void resetNormalRender();
    void resetPressedRender();
    void resetDisabledRender();
    Scale9Sprite* getRendererNormal() const { return _buttonNormalRenderer; }
    Scale9Sprite* getRendererClicked() const { return _buttonClickedRenderer; }
    Scale9Sprite* getRendererDisabled() const { return _buttonDisabledRenderer; }
    virtual Size getNormalTextureSize() const { return _normalTextureSize; }
    void setPressedActionEnabled(bool enabled) { _pressedActionEnabled = enabled; }
    void setZoomScale(float scale) { _zoomScale = scale; }
    float getZoomScale() const { return _zoomScale; }

    // Slices.
    virtual void setScale9Enabled(bool enabled) { cocos_rs::setSkinsSliced(this, enabled); }
    bool isScale9Enabled() const { return _scale9Enabled; }
    void setCapInsets(const Rect& capInsets);
    void setCapInsetsNormalRenderer(const Rect& capInsets) { cocos_rs::setSkinInsets(this, 0, capInsets); }
    void setCapInsetsPressedRenderer(const Rect& capInsets) { cocos_rs::setSkinInsets(this, 1, capInsets); }
    void setCapInsetsDisabledRenderer(const Rect& capInsets) { cocos_rs::setSkinInsets(this, 2, capInsets); }
    const Rect& getCapInsetsNormalRenderer() const { return _capInsetsNormal; }
    const Rect& getCapInsetsPressedRenderer() const { return _capInsetsPressed; }
    const Rect& getCapInsetsDisabledRenderer() const { return _capInsetsDisabled; }

    // The title, which the first setter makes.
    void setTitleLabel(Label* label);
    Label* getTitleLabel() const { return _titleRenderer; }
    Label* getTitleRenderer() const { return cocos_rs::isBefore317 ? title() : _titleRenderer; }
    void setTitleText(const std::string& text);
    std::string getTitleText() const { return _titleRenderer ? _titleRenderer->getString() : ""; }
    void setTitleColor(const Color3B& color) { title()->setTextColor(Color4B(color)); }
    Color3B getTitleColor() const { return _titleRenderer ? Color3B(_titleRenderer->getTextColor()) : Color3B::WHITE; }
    void setTitleFontSize(float size);
    float getTitleFontSize() const { return _titleRenderer ? _titleRenderer->getRenderingFontSize() : -1; }
    void setTitleFontName(const std::string& font) { setTitleFont(font, cocos_rs::isBefore317); }
    std::string getTitleFontName() const;
    void setTitleAlignment(TextHAlignment across) { title()->setAlignment(across); }
    void setTitleAlignment(TextHAlignment across, TextVAlignment down) { title()->setAlignment(across, down); }

protected:
    virtual void createTitleRenderer() { setTitleLabel(Label::create()); }
    bool createTitleRendererIfNull() { return !_titleRenderer && title(); }
    virtual void updateTitleLocation() { title()->setPosition(_contentSize / 2); }
    void updateContentSize();
    virtual Size getNormalSize() const;

    // These are the engine's CocosUiButton.
    COCOS_RS_SKIN(Scale9Sprite, _buttonNormalRenderer, _capInsetsNormal, _normalTextureSize, _normalTexType,
                  _normalTextureLoaded, _normalTextureAdaptDirty);
    COCOS_RS_SKIN(Scale9Sprite, _buttonClickedRenderer, _capInsetsPressed, _pressedTextureSize, _pressedTexType,
                  _pressedTextureLoaded, _pressedTextureAdaptDirty);
    COCOS_RS_SKIN(Scale9Sprite, _buttonDisabledRenderer, _capInsetsDisabled, _disabledTextureSize, _disabledTexType,
                  _disabledTextureLoaded, _disabledTextureAdaptDirty);
    Label* _titleRenderer;
    const void* _engineButton;
    float _zoomScale;
    bool _scale9Enabled;
    bool _prevIgnoreSize;
    bool _pressedActionEnabled;

private:
    Label* title() const;
    void setTitleFont(const std::string& font, bool keepsSize);
};

}  // namespace ui
}  // namespace cocos2d
