#pragma once

#include "cocos_rs/skin.h"

namespace cocos2d {
namespace ui {

class ImageView : public Widget, public BlendProtocol {
    DECLARE_CLASS_GUI_INFO

public:
    static ImageView* create();
    static ImageView* create(const std::string& name, TextureResType type = TextureResType::LOCAL);
    ImageView();
    ~ImageView() override;
    bool init() override { return Widget::init(); }
    virtual bool init(const std::string& name, TextureResType type = TextureResType::LOCAL);
    std::string getDescription() const override { return "ImageView"; }

    void loadTexture(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 0, name, type);
    }
    ResourceData getRenderFile() { return cocos_rs::skinFile(this, 0); }
    // It does nothing to a sliced image.
    void setTextureRect(const Rect& rect);
    void setScale9Enabled(bool enabled) { cocos_rs::setSkinsSliced(this, enabled); }
    bool isScale9Enabled() const { return _scale9Enabled; }
    void setCapInsets(const Rect& capInsets) { cocos_rs::setSkinInsets(this, 0, capInsets); }
    const Rect& getCapInsets() const { return _capInsets; }

    void setBlendFunc(const BlendFunc& blend) override { _imageRenderer->setBlendFunc(blend); }
    const BlendFunc& getBlendFunc() const override { return _imageRenderer->getBlendFunc(); }
    void setGLProgram(GLProgram* program) override;
    void setGLProgramState(GLProgramState* state) override;

protected:
    // These are the engine's CocosUiImage.
    COCOS_RS_SKIN(Scale9Sprite, _imageRenderer, _capInsets, _imageTextureSize, _imageTexType, _imageTextureLoaded,
                  _imageRendererAdaptDirty);
    alignas(void*) bool _scale9Enabled;
    bool _prevIgnoreSize;
};

}  // namespace ui
}  // namespace cocos2d
