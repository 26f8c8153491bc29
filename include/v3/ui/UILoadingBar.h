#pragma once

#include "cocos_rs/skin.h"

namespace cocos2d {
namespace ui {

class LoadingBar : public Widget {
    DECLARE_CLASS_GUI_INFO

public:
    // The end that it grows from.
    enum class Direction { LEFT, RIGHT };

    static LoadingBar* create();
    static LoadingBar* create(const std::string& name, float percent = 0) {
        return create(name, TextureResType::LOCAL, percent);
    }
    static LoadingBar* create(const std::string& name, TextureResType type, float percent = 0);
    LoadingBar();
    ~LoadingBar() override;
    std::string getDescription() const override { return "LoadingBar"; }

    void setPercent(float percent);
    float getPercent() const { return _percent; }
    void setDirection(Direction direction);
    Direction getDirection() const { return _direction; }
    void loadTexture(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 0, name, type);
    }
    ResourceData getRenderFile() { return cocos_rs::skinFile(this, 0); }
    void setScale9Enabled(bool enabled) { cocos_rs::setSkinsSliced(this, enabled); }
    bool isScale9Enabled() const { return _scale9Enabled; }
    void setCapInsets(const Rect& capInsets) { cocos_rs::setSkinInsets(this, 0, capInsets); }
    const Rect& getCapInsets() const { return _capInsets; }

protected:
    // These are the engine's CocosUiLoadingBar.
    COCOS_RS_SKIN(Scale9Sprite, _barRenderer, _capInsets, _barRendererTextureSize, _renderBarTexType, _barTextureLoaded,
                  _barRendererAdaptDirty);
    float _percent;
    float _totalLength;
    Direction _direction;
    bool _scale9Enabled;
    bool _prevIgnoreSize;
};

}  // namespace ui
}  // namespace cocos2d
