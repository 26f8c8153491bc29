#pragma once

#include "cocos_rs/skin.h"

namespace cocos2d {
namespace ui {

enum SliderEventType { SLIDER_PERCENTCHANGED };
typedef void (Ref::*SEL_SlidPercentChangedEvent)(Ref*, SliderEventType);
#define sliderpercentchangedselector(method) (cocos2d::ui::SEL_SlidPercentChangedEvent)(&method)

class Slider : public Widget {
    DECLARE_CLASS_GUI_INFO

public:
    enum class EventType { ON_PERCENTAGE_CHANGED, ON_SLIDEBALL_DOWN, ON_SLIDEBALL_UP, ON_SLIDEBALL_CANCEL };
    typedef std::function<void(Ref*, EventType)> ccSliderCallback;

    static Slider* create();
    static Slider* create(const std::string& bar, const std::string& ball, TextureResType type = TextureResType::LOCAL);
    Slider();
    ~Slider() override;
    std::string getDescription() const override { return "Slider"; }

    // From 3.17 on, listeners hear of a change that the game makes.
    void setPercent(int percent) { changePercent(percent, !cocos_rs::isBefore317); }
    int getPercent() const { return _percent; }
    void setMaxPercent(int percent) { _maxPercent = percent; }
    int getMaxPercent() const { return _maxPercent; }
    void updateVisualSlider();
    void addEventListener(const ccSliderCallback& callback) { _eventCallback = callback; }
    void addEventListenerSlider(Ref* target, SEL_SlidPercentChangedEvent selector) {
        _sliderEventListener = target;
        _sliderEventSelector = selector;
    }
    // It hears every event as a change.
    void addCCSEventListener(const ccWidgetEventCallback& callback) override;

    // Pictures.
    void loadBarTexture(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 0, name, type);
    }
    void loadProgressBarTexture(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 1, name, type);
    }
    void loadSlidBallTextureNormal(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 2, name, type);
    }
    void loadSlidBallTexturePressed(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 3, name, type);
    }
    void loadSlidBallTextureDisabled(const std::string& name, TextureResType type = TextureResType::LOCAL) {
        cocos_rs::loadSkin(this, 4, name, type);
    }
    void loadSlidBallTextures(const std::string& normal, const std::string& pressed = "",
                              const std::string& disabled = "", TextureResType type = TextureResType::LOCAL);
    ResourceData getBackFile() { return cocos_rs::skinFile(this, 0); }
    ResourceData getProgressBarFile() { return cocos_rs::skinFile(this, 1); }
    ResourceData getBallNormalFile() { return cocos_rs::skinFile(this, 2); }
    ResourceData getBallPressedFile() { return cocos_rs::skinFile(this, 3); }
    ResourceData getBallDisabledFile() { return cocos_rs::skinFile(this, 4); }
    Node* getSlidBallRenderer() const { return _slidBallRenderer; }
    Sprite* getSlidBallNormalRenderer() const { return _slidBallNormalRenderer; }
    Sprite* getSlidBallPressedRenderer() const { return _slidBallPressedRenderer; }
    Sprite* getSlidBallDisabledRenderer() const { return _slidBallDisabledRenderer; }
    void setZoomScale(float scale) { _zoomScale = scale; }
    float getZoomScale() const { return _zoomScale; }

    // Slices.
    void setScale9Enabled(bool enabled) { cocos_rs::setSkinsSliced(this, enabled); }
    bool isScale9Enabled() const { return _scale9Enabled; }
    void setCapInsets(const Rect& capInsets);
    void setCapInsetsBarRenderer(const Rect& capInsets) { cocos_rs::setSkinInsets(this, 0, capInsets); }
    void setCapInsetProgressBarRenderer(const Rect& capInsets) { cocos_rs::setSkinInsets(this, 1, capInsets); }
    void setCapInsetProgressBarRebderer(const Rect& capInsets) { setCapInsetProgressBarRenderer(capInsets); }
    const Rect& getCapInsetsBarRenderer() const { return _capInsetsBarRenderer; }
    const Rect& getCapInsetsProgressBarRenderer() const { return _capInsetsProgressBarRenderer; }
    const Rect& getCapInsetsProgressBarRebderer() const { return _capInsetsProgressBarRenderer; }

protected:
    float getPercentWithBallPos(const Vec2& point) const;
    void percentChangedEvent(EventType event = EventType::ON_PERCENTAGE_CHANGED);
    void callListeners(int signal, int eventType) override;
    void copySpecialProperties(Widget* model) override;

    // From here to `_prevIgnoreSize` is the engine's CocosUiSlider.
    COCOS_RS_SKIN(Scale9Sprite, _barRenderer, _capInsetsBarRenderer, _barTextureSize, _barTexType, _barTextureLoaded,
                  _barRendererAdaptDirty);
    COCOS_RS_SKIN(Scale9Sprite, _progressBarRenderer, _capInsetsProgressBarRenderer, _progressBarTextureSize,
                  _progressBarTexType, _progressBarTextureLoaded, _progressBarRendererDirty);
    COCOS_RS_PLAIN_SKIN(_slidBallNormalRenderer, _ballNTexType, _isSliderBallNormalTextureLoaded);
    COCOS_RS_PLAIN_SKIN(_slidBallPressedRenderer, _ballPTexType, _isSliderBallPressedTextureLoaded);
    COCOS_RS_PLAIN_SKIN(_slidBallDisabledRenderer, _ballDTexType, _isSliderBallDisabledTexturedLoaded);
    Node* _slidBallRenderer;
    float _barLength;
    int _percent;
    int _maxPercent;
    float _zoomScale;
    bool _scale9Enabled;
    bool _prevIgnoreSize;

    Ref* _sliderEventListener = nullptr;
    SEL_SlidPercentChangedEvent _sliderEventSelector = nullptr;
    ccSliderCallback _eventCallback;

private:
    void changePercent(int percent, bool tellsListeners);
};

}  // namespace ui
}  // namespace cocos2d
