#pragma once

#include "cocos_rs/skin.h"

namespace cocos2d {
namespace ui {

// A box, and a mark that shows over it while it is selected.
class AbstractCheckButton : public Widget {
public:
    bool init() override { return Widget::init(); }
    virtual bool init(const std::string& box, const std::string& pressedBox, const std::string& mark,
                      const std::string& disabledBox, const std::string& disabledMark,
                      TextureResType type = TextureResType::LOCAL);

    // No listener hears of it.
    virtual void setSelected(bool selected);
    bool isSelected() const { return _isSelected; }

    void loadTextures(const std::string& box, const std::string& pressedBox, const std::string& mark,
                      const std::string& disabledBox, const std::string& disabledMark,
                      TextureResType type = TextureResType::LOCAL);
    void loadTextureBackGround(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 0, name, type);
    }
    void loadTextureBackGroundSelected(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 1, name, type);
    }
    void loadTextureFrontCross(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 2, name, type);
    }
    void loadTextureBackGroundDisabled(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 3, name, type);
    }
    void loadTextureFrontCrossDisabled(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 4, name, type);
    }
    ResourceData getBackNormalFile() { return cocos_rs::skinFile(this, 0); }
    ResourceData getBackPressedFile() { return cocos_rs::skinFile(this, 1); }
    ResourceData getCrossNormalFile() { return cocos_rs::skinFile(this, 2); }
    ResourceData getBackDisabledFile() { return cocos_rs::skinFile(this, 3); }
    ResourceData getCrossDisabledFile() { return cocos_rs::skinFile(this, 4); }
    Sprite* getRendererBackground() const { return _backGroundBoxRenderer; }
    Sprite* getRendererBackgroundSelected() const { return _backGroundSelectedBoxRenderer; }
    Sprite* getRendererFrontCross() const { return _frontCrossRenderer; }
    Sprite* getRendererBackgroundDisabled() const { return _backGroundBoxDisabledRenderer; }
    Sprite* getRendererFrontCrossDisabled() const { return _frontCrossDisabledRenderer; }
    void setZoomScale(float scale) { _zoomScale = scale; }
    float getZoomScale() const { return _zoomScale; }

protected:
    AbstractCheckButton();
    ~AbstractCheckButton() override;
    virtual void dispatchSelectChangedEvent(bool selected);

    // These are the engine's CocosUiCheck.
    COCOS_RS_PLAIN_SKIN(_backGroundBoxRenderer, _backGroundTexType, _isBackgroundTextureLoaded);
    COCOS_RS_PLAIN_SKIN(_backGroundSelectedBoxRenderer, _backGroundSelectedTexType, _isBackgroundSelectedTextureLoaded);
    COCOS_RS_PLAIN_SKIN(_frontCrossRenderer, _frontCrossTexType, _isFrontCrossTextureLoaded);
    COCOS_RS_PLAIN_SKIN(_backGroundBoxDisabledRenderer, _backGroundDisabledTexType, _isBackgroundDisabledTextureLoaded);
    COCOS_RS_PLAIN_SKIN(_frontCrossDisabledRenderer, _frontCrossDisabledTexType, _isFrontCrossDisabledTextureLoaded);
    const void* _engineCheck;
    float _zoomScale;
    float _backgroundTextureScaleX;
    float _backgroundTextureScaleY;
    bool _isSelected;
};

}  // namespace ui
}  // namespace cocos2d
