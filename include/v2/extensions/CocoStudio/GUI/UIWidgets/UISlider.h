#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"

namespace cocos2d {
namespace ui {

enum SliderEventType { SLIDER_PERCENTCHANGED };
typedef void (CCObject::*SEL_SlidPercentChangedEvent)(CCObject*, SliderEventType);
#define sliderpercentchangedselector(method) (cocos2d::ui::SEL_SlidPercentChangedEvent)(&method)

class Slider : public Widget {
    COCOS_RS_WIDGET(Slider)

    void loadBarTexture(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadProgressBarTexture(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadSlidBallTextures(const char* normal, const char* pressed, const char* disabled,
                              TextureResType type = UI_TEX_TYPE_LOCAL) {
        loadSlidBallTextureNormal(normal, type);
        loadSlidBallTexturePressed(pressed, type);
        loadSlidBallTextureDisabled(disabled, type);
    }
    void loadSlidBallTextureNormal(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadSlidBallTexturePressed(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);
    void loadSlidBallTextureDisabled(const char* name, TextureResType type = UI_TEX_TYPE_LOCAL);

    void setScale9Enabled(bool enabled);
    bool isScale9Enabled();
    void setCapInsets(const CCRect& insets) { setCapInsetsBarRenderer(insets), setCapInsetProgressBarRebderer(insets); }
    void setCapInsetsBarRenderer(const CCRect& insets);
    const CCRect& getCapInsetBarRenderer();
    void setCapInsetProgressBarRebderer(const CCRect& insets);
    const CCRect& getCapInsetProgressBarRebderer();

    // The listener does not hear of it.
    void setPercent(int percent);
    int getPercent();
    void addEventListenerSlider(CCObject* target, SEL_SlidPercentChangedEvent selector);
};

}  // namespace ui
}  // namespace cocos2d
