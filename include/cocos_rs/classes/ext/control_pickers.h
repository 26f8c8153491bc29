// The colour picker and its two parts. Their pictures are in extensions/CCControlColourPickerSpriteSheet.plist, which
// the game ships.
#pragma once

#include "cocos_rs/classes/ext/control.h"

NS_CC_EXT_BEGIN

// Its sprites go to `target`, with their bottom left at `corner`.
class COCOS_RS_NAMED(ControlHuePicker) : public COCOS_RS_NAMED(Control) {
public:
    static COCOS_RS_NAMED(ControlHuePicker) * create(cocos_rs::ext::Node* target, cocos_rs::Point corner);

    ~COCOS_RS_NAMED(ControlHuePicker)() override;
    virtual bool initWithTargetAndPos(cocos_rs::ext::Node* target, cocos_rs::Point corner);

    virtual void setHue(float degrees);
    // From 0 to 1.
    virtual void setHuePercentage(float fraction);
    void setEnabled(bool enabled) override;
    COCOS_RS_TOUCH_OVERRIDES

    COCOS_RS_READABLE(float, Hue, _hue, m_hue)
    COCOS_RS_READABLE(float, HuePercentage, _huePercentage, m_huePercentage)
    COCOS_RS_READABLE(cocos_rs::Point, StartPos, _startPos, m_startPos)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, Background, _background, m_background)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, Slider, _slider, m_slider)

protected:
    void updateSliderPosition(cocos_rs::Point location);
    bool checkSliderPosition(cocos_rs::Point location);

private:
    friend struct cocos_rs::ControlBridge;
};

class COCOS_RS_NAMED(ControlSaturationBrightnessPicker) : public COCOS_RS_NAMED(Control) {
public:
    static COCOS_RS_NAMED(ControlSaturationBrightnessPicker) *
        create(cocos_rs::ext::Node* target, cocos_rs::Point corner);

    ~COCOS_RS_NAMED(ControlSaturationBrightnessPicker)() override;
    virtual bool initWithTargetAndPos(cocos_rs::ext::Node* target, cocos_rs::Point corner);

    // The first shows the hue, and the second moves the marker.
    virtual void updateWithHSV(HSV color);
    virtual void updateDraggerWithHSV(HSV color);
    void setEnabled(bool enabled) override;
    COCOS_RS_TOUCH_OVERRIDES

    COCOS_RS_READABLE(float, Saturation, _saturation, m_saturation)
    COCOS_RS_READABLE(float, Brightness, _brightness, m_brightness)
    COCOS_RS_READABLE(cocos_rs::Point, StartPos, _startPos, m_startPos)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, Background, _background, m_background)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, Overlay, _overlay, m_overlay)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, Shadow, _shadow, m_shadow)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, Slider, _slider, m_slider)

protected:
    void updateSliderPosition(cocos_rs::Point location);
    bool checkSliderPosition(cocos_rs::Point location);

    int boxPos = 35;
    int boxSize = 0;

private:
    friend struct cocos_rs::ControlBridge;
};

// The colour that is picked is the node's own.
class COCOS_RS_NAMED(ControlColourPicker) : public COCOS_RS_NAMED(Control) {
public:
    static COCOS_RS_NAMED(ControlColourPicker) * create();

    ~COCOS_RS_NAMED(ControlColourPicker)() override;
    bool init() override;

    void setColor(const cocos_rs::Color3B& color) override;
    void setEnabled(bool enabled) override;
    void hueSliderValueChanged(cocos_rs::ext::Ref* sender, EventType);
    void colourSliderValueChanged(cocos_rs::ext::Ref* sender, EventType);
    bool COCOS_RS_ON_TOUCH(Began)(cocos_rs::ext::Touch*, cocos_rs::ext::Event*) override { return false; }

    COCOS_RS_RETAINED(COCOS_RS_NAMED(ControlSaturationBrightnessPicker) *, colourPicker, _colourPicker, m_colourPicker)
    COCOS_RS_RETAINED(COCOS_RS_NAMED(ControlHuePicker) *, HuePicker, _huePicker, m_huePicker)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, Background, _background, m_background)

protected:
    void updateControlPicker();
    void updateHueAndControlPicker();

    HSV COCOS_RS_MEMBER(_hsv, m_hsv) = {};

private:
    friend struct cocos_rs::ControlBridge;
};

NS_CC_EXT_END
