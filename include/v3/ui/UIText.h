#pragma once

#include "2d/CCLabel.h"
#include "ui/UIWidget.h"

namespace cocos2d {
namespace ui {

class Text : public Widget, public BlendProtocol {
    DECLARE_CLASS_GUI_INFO

public:
    enum class Type { SYSTEM, TTF };

    static Text* create();
    static Text* create(const std::string& text, const std::string& font, float size);
    Text();
    ~Text() override;
    bool init() override { return Widget::init(); }
    virtual bool init(const std::string& text, const std::string& font, float size);
    std::string getDescription() const override { return "Label"; }

    void setString(const std::string& text);
    const std::string& getString() const { return _labelRenderer->getString(); }
    ssize_t getStringLength() const { return _labelRenderer->getStringLength(); }
    void setText(const std::string& text) { setString(text); }
    const std::string& getStringValue() const { return getString(); }
    virtual Sprite* getLetter(int index) { return _labelRenderer->getLetter(index); }

    // The font is a file if there is one of that name, and otherwise a system font.
    void setFontName(const std::string& font);
    const std::string& getFontName() const;
    void setFontSize(float size);
    float getFontSize() const { return _fontSize; }
    Type getType() const { return Type(_labelRenderer->getLabelType() == Label::LabelType::TTF); }

    // Layout.
    void setTextAreaSize(const Size& size);
    const Size& getTextAreaSize() const { return _labelRenderer->getDimensions(); }
    virtual Size getAutoRenderSize();
    void setTextHorizontalAlignment(TextHAlignment across) { _labelRenderer->setHorizontalAlignment(across); }
    TextHAlignment getTextHorizontalAlignment() const { return _labelRenderer->getHorizontalAlignment(); }
    void setTextVerticalAlignment(TextVAlignment down) { _labelRenderer->setVerticalAlignment(down); }
    TextVAlignment getTextVerticalAlignment() const { return _labelRenderer->getVerticalAlignment(); }
    void setTouchScaleChangeEnabled(bool enabled) { _touchScaleChangeEnabled = enabled; }
    bool isTouchScaleChangeEnabled() const { return _touchScaleChangeEnabled; }

    // Colour and effects.
    void setTextColor(const Color4B color) { _labelRenderer->setTextColor(color); }
    const Color4B& getTextColor() const { return _labelRenderer->getTextColor(); }
    void enableShadow(const Color4B& color = Color4B::BLACK, const Size& offset = Size(2, -2), int blur = 0) {
        _labelRenderer->enableShadow(color, offset, blur);
    }
    void enableOutline(const Color4B& color, int size = 1);
    void enableGlow(const Color4B& color) { _labelRenderer->enableGlow(color); }
    void disableEffect() { disableEffect(LabelEffect::ALL); }
    void disableEffect(LabelEffect effect);
    bool isShadowEnabled() const { return _labelRenderer->isShadowEnabled(); }
    Size getShadowOffset() const { return _labelRenderer->getShadowOffset(); }
    float getShadowBlurRadius() const { return _labelRenderer->getShadowBlurRadius(); }
    Color4B getShadowColor() const { return Color4B(_labelRenderer->getShadowColor()); }
    int getOutlineSize() const { return static_cast<int>(_labelRenderer->getOutlineSize()); }
    LabelEffect getLabelEffectType() const { return _labelRenderer->getLabelEffectType(); }
    Color4B getEffectColor() const { return Color4B(_labelRenderer->getEffectColor()); }
    void setBlendFunc(const BlendFunc& blend) override { _labelRenderer->setBlendFunc(blend); }
    const BlendFunc& getBlendFunc() const override { return _labelRenderer->getBlendFunc(); }

protected:
    // These five are the engine's CocosUiText.
    float _fontSize;
    float _onSelectedScaleOffset;
    float _normalScaleValueX;
    float _normalScaleValueY;
    bool _touchScaleChangeEnabled;
    // These three are the engine's CocosLettering.
    Label* _labelRenderer;
    void* _engineFont;
    bool _labelRendererAdaptDirty;

private:
    mutable std::string _fontName;
};

}  // namespace ui
}  // namespace cocos2d
