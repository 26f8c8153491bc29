// The slider, the switch, the stepper and the potentiometer.
#include "common/ext/control_bridge.h"

using namespace cocos_rs;

CocosControlSlider ControlBridge::view(ControlSlider* self) {
    return {base(self),
            {&self->COCOS_RS_MEMBER(_value, m_value), &self->COCOS_RS_MEMBER(_minimumValue, m_minimumValue),
             &self->COCOS_RS_MEMBER(_maximumValue, m_maximumValue)},
            {&self->COCOS_RS_MEMBER(_minimumAllowedValue, m_minimumAllowedValue),
             &self->COCOS_RS_MEMBER(_maximumAllowedValue, m_maximumAllowedValue)},
            nodeField(self->COCOS_RS_MEMBER(_backgroundSprite, m_backgroundSprite)),
            nodeField(self->COCOS_RS_MEMBER(_progressSprite, m_progressSprite)),
            nodeField(self->COCOS_RS_MEMBER(_thumbSprite, m_thumbSprite)),
            nodeField(self->COCOS_RS_MEMBER(_selectedThumbSprite, m_selectedThumbSprite)),
            COCOS_RS_NODE_CALL_WITH((float value), static_cast<ControlSlider*>(node)->setValue(value))};
}

static bool initSlider(ControlSlider* slider, Sprite* track, Sprite* bar, Sprite* thumb, Sprite* heldThumb) {
    ControlBridge::initForTouches(slider);
    slider->setBackgroundSprite(track);
    slider->setProgressSprite(bar);
    slider->setThumbSprite(thumb);
    slider->setSelectedThumbSprite(heldThumb);
    return cocos_control_slider_assemble(ControlBridge::view(slider));
}

ControlSlider* ControlSlider::create(const char* trackFile, const char* barFile, const char* thumbFile) {
    return create(ext::Sprite::create(trackFile), ext::Sprite::create(barFile), ext::Sprite::create(thumbFile));
}

ControlSlider* ControlSlider::create(ext::Sprite* track, ext::Sprite* bar, ext::Sprite* thumb) {
    return COCOS_RS_CREATE(ControlSlider, initWithSprites(track, bar, thumb));
}

#if COCOS_RS_DIALECT == 2
bool ControlSlider::initWithSprites(CCSprite* track, CCSprite* bar, CCSprite* thumb) {
    return initSlider(this, track, bar, thumb, nullptr);
}
#else
ControlSlider* ControlSlider::create(const char* trackFile, const char* barFile, const char* thumbFile,
                                     const char* heldThumbFile) {
    return create(Sprite::create(trackFile), Sprite::create(barFile), Sprite::create(thumbFile),
                  Sprite::create(heldThumbFile));
}

ControlSlider* ControlSlider::create(Sprite* track, Sprite* bar, Sprite* thumb, Sprite* heldThumb) {
    return COCOS_RS_CREATE(ControlSlider, initWithSprites(track, bar, thumb, heldThumb));
}

bool ControlSlider::initWithSprites(Sprite* track, Sprite* bar, Sprite* thumb) {
    if (!thumb) return initWithSprites(track, bar, nullptr, nullptr);
    Sprite* grey =
        Sprite::createWithTexture(thumb->getTexture(), thumb->getTextureRect(), thumb->isTextureRectRotated());
    grey->setColor(Color3B::GRAY);
    return initWithSprites(track, bar, thumb, grey);
}

bool ControlSlider::initWithSprites(Sprite* track, Sprite* bar, Sprite* thumb, Sprite* heldThumb) {
    return initSlider(this, track, bar, thumb, heldThumb);
}
#endif

ControlSlider::~ControlSlider() {
    releaseAll({getBackgroundSprite(), getProgressSprite(), getThumbSprite(), getSelectedThumbSprite()});
}

void ControlSlider::setEnabled(bool enabled) {
    Control::setEnabled(enabled);
    cocos_control_dim(ControlBridge::base(this), abi(getThumbSprite()));
}

void ControlSlider::setValue(float value) { cocos_control_slider_set_value(ControlBridge::view(this), value); }
void ControlSlider::setMinimumValue(float value) {
    cocos_control_slider_set_end(ControlBridge::view(this), false, value);
}
void ControlSlider::setMaximumValue(float value) {
    cocos_control_slider_set_end(ControlBridge::view(this), true, value);
}
void ControlSlider::needsLayout() { cocos_control_slider_lay_out(ControlBridge::view(this)); }
bool ControlSlider::isTouchInside(ext::Touch* touch) {
    return cocos_control_slider_covers(ControlBridge::view(this), abi(touch));
}
Point ControlSlider::locationFromTouch(ext::Touch* touch) {
    return facade(cocos_control_slider_locate(ControlBridge::view(this), abi(touch)));
}
void ControlSlider::sliderBegan(Point location) {
    cocos_control_slider_slide(ControlBridge::view(this), CocosTouchPhase_Began, abi(location));
}
void ControlSlider::sliderMoved(Point location) {
    cocos_control_slider_slide(ControlBridge::view(this), CocosTouchPhase_Moved, abi(location));
}
void ControlSlider::sliderEnded(Point location) {
    cocos_control_slider_slide(ControlBridge::view(this), CocosTouchPhase_Ended, abi(location));
}
float ControlSlider::valueForLocation(Point location) {
    return cocos_control_slider_value_at(ControlBridge::view(this), abi(location));
}
COCOS_RS_FORWARD_TOUCHES(ControlSlider, cocos_control_slider_on_touch, ControlBridge::view(this))

CocosControlSwitch ControlBridge::view(ControlSwitch* self) {
    return {base(self), nodeField(self->COCOS_RS_MEMBER(_switchSprite, m_pSwitchSprite)),
            &self->COCOS_RS_MEMBER(_initialTouchXPosition, m_fInitialTouchXPosition),
            &self->COCOS_RS_MEMBER(_moved, m_bMoved), &self->COCOS_RS_MEMBER(_on, m_bOn)};
}

ControlSwitch* ControlSwitch::create(ext::Sprite* mask, ext::Sprite* on, ext::Sprite* off, ext::Sprite* thumb,
                                     ext::Label* onLabel, ext::Label* offLabel) {
    return COCOS_RS_CREATE(ControlSwitch, initWithMaskSprite(mask, on, off, thumb, onLabel, offLabel));
}

bool ControlSwitch::initWithMaskSprite(ext::Sprite* mask, ext::Sprite* on, ext::Sprite* off, ext::Sprite* thumb,
                                       ext::Label* onLabel, ext::Label* offLabel) {
    ControlBridge::initForTouches(this);
    return cocos_control_switch_assemble(ControlBridge::view(this),
                                         {abi(mask), abi(on), abi(off), abi(thumb), abi(onLabel), abi(offLabel)});
}

ControlSwitch::~ControlSwitch() { releaseAll({COCOS_RS_MEMBER(_switchSprite, m_pSwitchSprite)}); }
void ControlSwitch::setOn(bool isOn, bool animated) {
    cocos_control_switch_set_on(ControlBridge::view(this), isOn, animated);
}
void ControlSwitch::setEnabled(bool enabled) { cocos_control_switch_set_enabled(ControlBridge::view(this), enabled); }
COCOS_RS_FORWARD_TOUCHES(ControlSwitch, cocos_control_switch_on_touch, ControlBridge::view(this))

static ControlStepper* asStepper(Node* node) { return static_cast<ControlStepper*>(node); }

CocosControlStepper ControlBridge::view(ControlStepper* self) {
    static const CocosControlStepperClass table = {
        COCOS_RS_NODE_CALL_WITH((double value), asStepper(node)->setValue(value)),
        COCOS_RS_NODE_CALL_WITH((double value, bool send), asStepper(node)->setValueWithSendingEvent(value, send)),
        COCOS_RS_NODE_CALL(asStepper(node)->startAutorepeat()),
        COCOS_RS_NODE_CALL(asStepper(node)->stopAutorepeat()),
    };
    return {
        base(self),
        &table,
        {nodeField(self->COCOS_RS_MEMBER(_minusSprite, m_pMinusSprite)),
         nodeField(self->COCOS_RS_MEMBER(_plusSprite, m_pPlusSprite))},
        {nodeField(self->COCOS_RS_MEMBER(_minusLabel, m_pMinusLabel)),
         nodeField(self->COCOS_RS_MEMBER(_plusLabel, m_pPlusLabel))},
        &self->COCOS_RS_MEMBER(_value, m_dValue),
        &self->COCOS_RS_MEMBER(_touchInsideFlag, m_bTouchInsideFlag),
        field<int32_t>(self->COCOS_RS_MEMBER(_touchedPart, m_eTouchedPart)),
        &self->COCOS_RS_MEMBER(_autorepeatCount, m_nAutorepeatCount),
        {self->COCOS_RS_MEMBER(_minimumValue, m_dMinimumValue), self->COCOS_RS_MEMBER(_maximumValue, m_dMaximumValue)},
        self->COCOS_RS_MEMBER(_stepValue, m_dStepValue),
        self->COCOS_RS_MEMBER(_wraps, m_bWraps),
        self->COCOS_RS_MEMBER(_autorepeat, m_bAutorepeat),
        self->COCOS_RS_MEMBER(_continuous, m_bContinuous)};
}

ControlStepper* ControlStepper::create(ext::Sprite* minus, ext::Sprite* plus) {
    return COCOS_RS_CREATE(ControlStepper, initWithMinusSpriteAndPlusSprite(minus, plus));
}

bool ControlStepper::initWithMinusSpriteAndPlusSprite(ext::Sprite* minus, ext::Sprite* plus) {
    ControlBridge::initForTouches(this);
    setMinusSprite(minus);
    setPlusSprite(plus);
    setMinusLabel(systemLabel("-", "CourierNewPSMT", 40));
    setPlusLabel(systemLabel("+", "CourierNewPSMT", 40));
    return cocos_control_stepper_assemble(ControlBridge::view(this));
}

ControlStepper::~ControlStepper() { releaseAll({getMinusSprite(), getPlusSprite(), getMinusLabel(), getPlusLabel()}); }
void ControlStepper::setValueWithSendingEvent(double value, bool send) {
    cocos_control_stepper_set_value(ControlBridge::view(this), value, send);
}

void ControlStepper::setMinimumValue(double value) {
    COCOS_RS_MEMBER(_minimumValue, m_dMinimumValue) = value;
    setValue(getValue());
}

void ControlStepper::setMaximumValue(double value) {
    COCOS_RS_MEMBER(_maximumValue, m_dMaximumValue) = value;
    setValue(getValue());
}

void ControlStepper::setWraps(bool wraps) {
    COCOS_RS_MEMBER(_wraps, m_bWraps) = wraps;
    setValue(getValue());
}

void ControlStepper::startAutorepeat() {
    const float interval = 0.15f;
    COCOS_RS_MEMBER(_autorepeatCount, m_nAutorepeatCount) = -1;
    schedule(static_cast<SEL_SCHEDULE>(&ControlStepper::update), interval,
             COCOS_RS_MEMBER(CC_REPEAT_FOREVER, kCCRepeatForever), interval * 3);
}

void ControlStepper::stopAutorepeat() { unschedule(static_cast<SEL_SCHEDULE>(&ControlStepper::update)); }
void ControlStepper::update(float) { cocos_control_stepper_tick(ControlBridge::view(this)); }
void ControlStepper::updateLayoutUsingTouchLocation(Point location) {
    cocos_control_stepper_press_at(ControlBridge::view(this), abi(location));
}
COCOS_RS_FORWARD_TOUCHES(ControlStepper, cocos_control_stepper_on_touch, ControlBridge::view(this))

CocosControlDial ControlBridge::view(ControlPotentiometer* self) {
    return {base(self),
            {&self->COCOS_RS_MEMBER(_value, m_fValue), &self->COCOS_RS_MEMBER(_minimumValue, m_fMinimumValue),
             &self->COCOS_RS_MEMBER(_maximumValue, m_fMaximumValue)},
            nodeField(self->COCOS_RS_MEMBER(_thumbSprite, m_pThumbSprite)),
            nodeField(self->COCOS_RS_MEMBER(_progressTimer, m_pProgressTimer)),
            field<CocosVec2>(self->COCOS_RS_MEMBER(_previousLocation, m_tPreviousLocation))};
}

ControlPotentiometer* ControlPotentiometer::create(const char* trackFile, const char* ringFile, const char* knobFile) {
    auto ring = COCOS_RS_NAMED(ProgressTimer)::create(ext::Sprite::create(ringFile));
    ext::Sprite *track = ext::Sprite::create(trackFile), *knob = ext::Sprite::create(knobFile);
    return COCOS_RS_CREATE(ControlPotentiometer, initWithTrackSprite_ProgressTimer_ThumbSprite(track, ring, knob));
}

bool ControlPotentiometer::initWithTrackSprite_ProgressTimer_ThumbSprite(ext::Sprite* track,
                                                                         COCOS_RS_NAMED(ProgressTimer) * ring,
                                                                         ext::Sprite* knob) {
    ControlBridge::initForTouches(this);
    setProgressTimer(ring);
    setThumbSprite(knob);
    return cocos_control_dial_assemble(ControlBridge::view(this), abi(track));
}

ControlPotentiometer::~ControlPotentiometer() { releaseAll({getThumbSprite(), getProgressTimer()}); }

void ControlPotentiometer::setEnabled(bool enabled) {
    Control::setEnabled(enabled);
    cocos_control_dim(ControlBridge::base(this), abi(getThumbSprite()));
}

void ControlPotentiometer::setValue(float value) { cocos_control_dial_set_value(ControlBridge::view(this), value); }
void ControlPotentiometer::setMinimumValue(float value) {
    cocos_control_dial_set_end(ControlBridge::view(this), false, value);
}
void ControlPotentiometer::setMaximumValue(float value) {
    cocos_control_dial_set_end(ControlBridge::view(this), true, value);
}
bool ControlPotentiometer::isTouchInside(ext::Touch* touch) {
    return cocos_control_dial_covers(ControlBridge::view(this), abi(touch));
}
void ControlPotentiometer::potentiometerBegan(Point location) {
    cocos_control_dial_turn(ControlBridge::view(this), CocosTouchPhase_Began, abi(location));
}
void ControlPotentiometer::potentiometerMoved(Point location) {
    cocos_control_dial_turn(ControlBridge::view(this), CocosTouchPhase_Moved, abi(location));
}
void ControlPotentiometer::potentiometerEnded(Point location) {
    cocos_control_dial_turn(ControlBridge::view(this), CocosTouchPhase_Ended, abi(location));
}

float ControlPotentiometer::angleInDegreesBetweenLineFromPoint_toPoint_toLineFromPoint_toPoint(Point firstStart,
                                                                                               Point firstEnd,
                                                                                               Point secondStart,
                                                                                               Point secondEnd) {
    return cocos_control_degrees_between(abi(firstEnd - firstStart), abi(secondEnd - secondStart));
}

COCOS_RS_FORWARD_TOUCHES(ControlPotentiometer, cocos_control_dial_on_touch, ControlBridge::view(this))
