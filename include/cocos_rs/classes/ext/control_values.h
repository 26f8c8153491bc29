// The controls that choose a value. Each reports a value that code sets too, even the one that it has.
#pragma once

#include "cocos_rs/classes/ext/control.h"

#if COCOS_RS_DIALECT == 2
#include "label_nodes/CCLabelTTF.h"
#include "misc_nodes/CCProgressTimer.h"
#else
#include "2d/CCLabel.h"
#include "2d/CCProgressTimer.h"
#endif

namespace cocos_rs {
namespace ext {
using Label = cocos2d::COCOS_RS_MEMBER(Label, CCLabelTTF);
}
}  // namespace cocos_rs

NS_CC_EXT_BEGIN

class COCOS_RS_NAMED(ControlSlider) : public COCOS_RS_NAMED(Control) {
public:
    static COCOS_RS_NAMED(ControlSlider) * create(const char* trackFile, const char* barFile, const char* thumbFile);
    static COCOS_RS_NAMED(ControlSlider) *
        create(cocos_rs::ext::Sprite* track, cocos_rs::ext::Sprite* bar, cocos_rs::ext::Sprite* thumb);

    ~COCOS_RS_NAMED(ControlSlider)() override;
    virtual bool initWithSprites(cocos_rs::ext::Sprite* track, cocos_rs::ext::Sprite* bar,
                                 cocos_rs::ext::Sprite* thumb);
#if COCOS_RS_DIALECT == 3
    static ControlSlider* create(const char* trackFile, const char* barFile, const char* thumbFile,
                                 const char* heldThumbFile);
    static ControlSlider* create(Sprite* track, Sprite* bar, Sprite* thumb, Sprite* heldThumb);
    virtual bool initWithSprites(Sprite* track, Sprite* bar, Sprite* thumb, Sprite* heldThumb);
#endif

    virtual void setValue(float value);
    // These also set the allowed value at that end. Until they do, a finger can choose only zero.
    virtual void setMinimumValue(float value);
    virtual void setMaximumValue(float value);

    void needsLayout() override;
    void setEnabled(bool enabled) override;
    bool isTouchInside(cocos_rs::ext::Touch* touch) override;
    cocos_rs::Point locationFromTouch(cocos_rs::ext::Touch* touch);
    COCOS_RS_TOUCH_OVERRIDES

    COCOS_RS_READABLE(float, Value, _value, m_value)
    COCOS_RS_READABLE(float, MinimumValue, _minimumValue, m_minimumValue)
    COCOS_RS_READABLE(float, MaximumValue, _maximumValue, m_maximumValue)
    COCOS_RS_WRITABLE(float, MinimumAllowedValue, _minimumAllowedValue, m_minimumAllowedValue)
    COCOS_RS_WRITABLE(float, MaximumAllowedValue, _maximumAllowedValue, m_maximumAllowedValue)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, BackgroundSprite, _backgroundSprite, m_backgroundSprite)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, ProgressSprite, _progressSprite, m_progressSprite)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, ThumbSprite, _thumbSprite, m_thumbSprite)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, SelectedThumbSprite, _selectedThumbSprite, m_selectedThumbSprite)

protected:
    void sliderBegan(cocos_rs::Point location);
    void sliderMoved(cocos_rs::Point location);
    void sliderEnded(cocos_rs::Point location);
    float valueForLocation(cocos_rs::Point location);

private:
    friend struct cocos_rs::ControlBridge;
};

class COCOS_RS_NAMED(ControlSwitch) : public COCOS_RS_NAMED(Control) {
public:
    static COCOS_RS_NAMED(ControlSwitch) * create(cocos_rs::ext::Sprite* mask, cocos_rs::ext::Sprite* on,
                                                  cocos_rs::ext::Sprite* off, cocos_rs::ext::Sprite* thumb,
                                                  cocos_rs::ext::Label* onLabel = nullptr,
                                                  cocos_rs::ext::Label* offLabel = nullptr);

    ~COCOS_RS_NAMED(ControlSwitch)() override;
    bool initWithMaskSprite(cocos_rs::ext::Sprite* mask, cocos_rs::ext::Sprite* on, cocos_rs::ext::Sprite* off,
                            cocos_rs::ext::Sprite* thumb, cocos_rs::ext::Label* onLabel = nullptr,
                            cocos_rs::ext::Label* offLabel = nullptr);

    bool isOn() const { return COCOS_RS_MEMBER(_on, m_bOn); }
    void setOn(bool isOn, bool animated = false);
    bool hasMoved() const { return COCOS_RS_MEMBER(_moved, m_bMoved); }
    void setEnabled(bool enabled) override;
    cocos_rs::Point locationFromTouch(cocos_rs::ext::Touch* touch) { return convertTouchToNodeSpace(touch); }
    COCOS_RS_TOUCH_OVERRIDES

protected:
    cocos_rs::ext::Node* COCOS_RS_MEMBER(_switchSprite, m_pSwitchSprite) = nullptr;
    float COCOS_RS_MEMBER(_initialTouchXPosition, m_fInitialTouchXPosition) = 0;
    bool COCOS_RS_MEMBER(_moved, m_bMoved) = false;
    bool COCOS_RS_MEMBER(_on, m_bOn) = false;

private:
    friend struct cocos_rs::ControlBridge;
};

#if COCOS_RS_DIALECT == 2
enum CCControlStepperPart { kCCControlStepperPartMinus, kCCControlStepperPartPlus, kCCControlStepperPartNone };
#endif

class COCOS_RS_NAMED(ControlStepper) : public COCOS_RS_NAMED(Control) {
public:
#if COCOS_RS_DIALECT == 2
    using Part = CCControlStepperPart;
#else
    enum class Part { MINUS, PLUS, NONE };
#endif

    static COCOS_RS_NAMED(ControlStepper) * create(cocos_rs::ext::Sprite* minus, cocos_rs::ext::Sprite* plus);

    ~COCOS_RS_NAMED(ControlStepper)() override;
    bool initWithMinusSpriteAndPlusSprite(cocos_rs::ext::Sprite* minus, cocos_rs::ext::Sprite* plus);

    virtual double getValue() COCOS_RS_CONST { return COCOS_RS_MEMBER(_value, m_dValue); }
    virtual void setValue(double value) { setValueWithSendingEvent(value, true); }
    virtual void setValueWithSendingEvent(double value, bool send);
    virtual void setMinimumValue(double value);
    virtual void setMaximumValue(double value);
    virtual void setStepValue(double step) { COCOS_RS_MEMBER(_stepValue, m_dStepValue) = step; }
    // A step past one end then goes to the other.
    virtual void setWraps(bool wraps);
    virtual bool isContinuous() COCOS_RS_CONST { return COCOS_RS_MEMBER(_continuous, m_bContinuous); }

    void update(float) override;
    void updateLayoutUsingTouchLocation(cocos_rs::Point location);
    void startAutorepeat();
    void stopAutorepeat();
    COCOS_RS_TOUCH_OVERRIDES

    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, MinusSprite, _minusSprite, m_pMinusSprite)
    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, PlusSprite, _plusSprite, m_pPlusSprite)
    COCOS_RS_RETAINED(cocos_rs::ext::Label*, MinusLabel, _minusLabel, m_pMinusLabel)
    COCOS_RS_RETAINED(cocos_rs::ext::Label*, PlusLabel, _plusLabel, m_pPlusLabel)

protected:
    double COCOS_RS_MEMBER(_value, m_dValue) = 0;
    double COCOS_RS_MEMBER(_minimumValue, m_dMinimumValue) = 0;
    double COCOS_RS_MEMBER(_maximumValue, m_dMaximumValue) = 100;
    double COCOS_RS_MEMBER(_stepValue, m_dStepValue) = 1;
    Part COCOS_RS_MEMBER(_touchedPart, m_eTouchedPart) = COCOS_RS_MEMBER(Part::NONE, kCCControlStepperPartNone);
    int COCOS_RS_MEMBER(_autorepeatCount, m_nAutorepeatCount) = 0;
    bool COCOS_RS_MEMBER(_continuous, m_bContinuous) = true;
    bool COCOS_RS_MEMBER(_autorepeat, m_bAutorepeat) = true;
    bool COCOS_RS_MEMBER(_wraps, m_bWraps) = false;
    bool COCOS_RS_MEMBER(_touchInsideFlag, m_bTouchInsideFlag) = false;

private:
    friend struct cocos_rs::ControlBridge;
};

// Its parts are centred on its origin.
class COCOS_RS_NAMED(ControlPotentiometer) : public COCOS_RS_NAMED(Control) {
public:
    static COCOS_RS_NAMED(ControlPotentiometer) *
        create(const char* trackFile, const char* ringFile, const char* knobFile);

    ~COCOS_RS_NAMED(ControlPotentiometer)() override;
    bool initWithTrackSprite_ProgressTimer_ThumbSprite(cocos_rs::ext::Sprite* track,
                                                       COCOS_RS_NAMED(ProgressTimer) * ring,
                                                       cocos_rs::ext::Sprite* knob);

    float getValue() { return COCOS_RS_MEMBER(_value, m_fValue); }
    void setValue(float value);
    // Setting one end sends the value to the other.
    float getMinimumValue() { return COCOS_RS_MEMBER(_minimumValue, m_fMinimumValue); }
    void setMinimumValue(float value);
    float getMaximumValue() { return COCOS_RS_MEMBER(_maximumValue, m_fMaximumValue); }
    void setMaximumValue(float value);

    void setEnabled(bool enabled) override;
    bool isTouchInside(cocos_rs::ext::Touch* touch) override;
    void potentiometerBegan(cocos_rs::Point location);
    void potentiometerMoved(cocos_rs::Point location);
    void potentiometerEnded(cocos_rs::Point location);
    float distanceBetweenPointAndPoint(cocos_rs::Point first, cocos_rs::Point second) {
        return first.getDistance(second);
    }
    float angleInDegreesBetweenLineFromPoint_toPoint_toLineFromPoint_toPoint(cocos_rs::Point firstStart,
                                                                             cocos_rs::Point firstEnd,
                                                                             cocos_rs::Point secondStart,
                                                                             cocos_rs::Point secondEnd);
    COCOS_RS_TOUCH_OVERRIDES

    COCOS_RS_RETAINED(cocos_rs::ext::Sprite*, ThumbSprite, _thumbSprite, m_pThumbSprite)
    COCOS_RS_RETAINED(COCOS_RS_NAMED(ProgressTimer) *, ProgressTimer, _progressTimer, m_pProgressTimer)
    COCOS_RS_WRITABLE(cocos_rs::Point, PreviousLocation, _previousLocation, m_tPreviousLocation)

protected:
    float COCOS_RS_MEMBER(_value, m_fValue) = 0;
    float COCOS_RS_MEMBER(_minimumValue, m_fMinimumValue) = 0;
    float COCOS_RS_MEMBER(_maximumValue, m_fMaximumValue) = 0;

private:
    friend struct cocos_rs::ControlBridge;
};

NS_CC_EXT_END
