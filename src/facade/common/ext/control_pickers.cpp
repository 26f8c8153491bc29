// The colour picker and its two parts.
#include "common/ext/control_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "sprite_nodes/CCSpriteFrameCache.h"
#else
#include "2d/CCSpriteBatchNode.h"
#include "2d/CCSpriteFrameCache.h"
#endif

using namespace cocos_rs;
using ShadePicker = ControlSaturationBrightnessPicker;

namespace {

Sprite* addByCorner(const char* frameName, Node* target, Point corner) {
    return ControlUtils::addSpriteToTargetWithPosAndAnchor(frameName, target, corner, Point());
}

Sprite* addByMiddle(const char* frameName, Node* target, Point middle) {
    return ControlUtils::addSpriteToTargetWithPosAndAnchor(frameName, target, middle, Point(0.5f, 0.5f));
}

template <class Picker>
CocosPickerDisc discOf(Picker* picker) {
    return {ControlBridge::base(picker), abi(picker->getBackground()), abi(picker->getSlider()),
            abi(picker->getStartPos())};
}

}  // namespace

CocosHuePicker ControlBridge::view(ControlHuePicker* self) {
    return {discOf(self), &self->COCOS_RS_MEMBER(_hue, m_hue), &self->COCOS_RS_MEMBER(_huePercentage, m_huePercentage),
            COCOS_RS_NODE_CALL_WITH((float degrees), static_cast<ControlHuePicker*>(node)->setHue(degrees))};
}

ControlHuePicker* ControlHuePicker::create(ext::Node* target, Point corner) {
    return COCOS_RS_CREATE(ControlHuePicker, initWithTargetAndPos(target, corner));
}

bool ControlHuePicker::initWithTargetAndPos(ext::Node* target, Point corner) {
    ControlBridge::initForTouches(this);
    COCOS_RS_MEMBER(_startPos, m_startPos) = corner;
    setBackground(addByCorner("huePickerBackground.png", target, corner));
    if (!getBackground()) return false;
    setSlider(addByMiddle("colourPicker.png", target, corner + Point(0, getBackground()->getContentSize().height / 2)));
    return true;
}

ControlHuePicker::~ControlHuePicker() { releaseAll({getBackground(), getSlider()}); }

void ControlHuePicker::setEnabled(bool enabled) {
    Control::setEnabled(enabled);
    cocos_control_dim(ControlBridge::base(this), abi(getSlider()));
}

void ControlHuePicker::setHue(float degrees) { setHuePercentage(degrees / 360); }
void ControlHuePicker::setHuePercentage(float fraction) {
    cocos_hue_picker_set_fraction(ControlBridge::view(this), fraction);
}
void ControlHuePicker::updateSliderPosition(Point location) {
    cocos_hue_picker_point_at(ControlBridge::view(this), abi(location));
}
bool ControlHuePicker::checkSliderPosition(Point location) {
    return cocos_hue_picker_pick(ControlBridge::view(this), abi(location));
}
COCOS_RS_FORWARD_TOUCHES(ControlHuePicker, cocos_hue_picker_on_touch, ControlBridge::view(this))

CocosShadePicker ControlBridge::view(ShadePicker* self) {
    return {discOf(self), &self->COCOS_RS_MEMBER(_saturation, m_saturation),
            &self->COCOS_RS_MEMBER(_brightness, m_brightness), float(self->boxPos), float(self->boxSize)};
}

ShadePicker* ShadePicker::create(ext::Node* target, Point corner) {
    return COCOS_RS_CREATE(ShadePicker, initWithTargetAndPos(target, corner));
}

bool ShadePicker::initWithTargetAndPos(ext::Node* target, Point corner) {
    ControlBridge::initForTouches(this);
    COCOS_RS_MEMBER(_startPos, m_startPos) = corner;
    setBackground(addByCorner("colourPickerBackground.png", target, corner));
    if (!getBackground()) return false;
    setOverlay(addByCorner("colourPickerOverlay.png", target, corner));
    setShadow(addByCorner("colourPickerShadow.png", target, corner));
    setSlider(addByMiddle("colourPicker.png", target, corner));
    boxSize = int(getBackground()->getContentSize().width / 2);
    return true;
}

ControlSaturationBrightnessPicker::~ControlSaturationBrightnessPicker() {
    releaseAll({getBackground(), getOverlay(), getShadow(), getSlider()});
}

void ShadePicker::setEnabled(bool enabled) {
    Control::setEnabled(enabled);
    cocos_control_dim(ControlBridge::base(this), abi(getSlider()));
}

void ShadePicker::updateWithHSV(HSV color) { cocos_shade_picker_show_hue(ControlBridge::view(this), abi(color)); }
void ShadePicker::updateDraggerWithHSV(HSV color) {
    cocos_shade_picker_show_shade(ControlBridge::view(this), abi(color));
}
void ShadePicker::updateSliderPosition(Point location) {
    cocos_shade_picker_point_at(ControlBridge::view(this), abi(location));
}
bool ShadePicker::checkSliderPosition(Point location) {
    return cocos_shade_picker_pick(ControlBridge::view(this), abi(location));
}
COCOS_RS_FORWARD_TOUCHES(ShadePicker, cocos_shade_picker_on_touch, ControlBridge::view(this))

CocosColourPicker ControlBridge::view(ControlColourPicker* self) {
    return {base(self), field<CocosHsv>(self->COCOS_RS_MEMBER(_hsv, m_hsv)),
            nodeField(self->COCOS_RS_MEMBER(_huePicker, m_huePicker)),
            nodeField(self->COCOS_RS_MEMBER(_colourPicker, m_colourPicker)),
            [](CocosCx*, const CocosNode* node, bool withShade) {
                auto picker = static_cast<ControlColourPicker*>(facade(node));
                const HSV color = picker->COCOS_RS_MEMBER(_hsv, m_hsv);
                picker->getHuePicker()->setHue(float(color.h));
                picker->getcolourPicker()->updateWithHSV(color);
                if (withShade) picker->getcolourPicker()->updateDraggerWithHSV(color);
            }};
}

ControlColourPicker* ControlColourPicker::create() { return COCOS_RS_CREATE(ControlColourPicker, init()); }

bool ControlColourPicker::init() {
    ControlBridge::initForTouches(this);
    COCOS_RS_MEMBER(SpriteFrameCache::getInstance, CCSpriteFrameCache::sharedSpriteFrameCache)
    ()->addSpriteFramesWithFile("extensions/CCControlColourPickerSpriteSheet.plist");
    // The frames share a texture, so they are drawn in one batch as it is.
    ext::Node* sheet = ext::Node::create();
    addChild(sheet);
    setBackground(addByMiddle("menuColourPanelBackground.png", sheet, Point()));
    if (!getBackground()) return false;

    setContentSize(getBackground()->getContentSize());
    const Point corner = Point(getContentSize()) * -0.5f;
    setHuePicker(ControlHuePicker::create(sheet, corner + Point(8, 8)));
    setcolourPicker(ShadePicker::create(sheet, corner + Point(28, 28)));
    if (!getHuePicker() || !getcolourPicker()) return false;

    const EventType changed = COCOS_RS_MEMBER(EventType::VALUE_CHANGED, CCControlEventValueChanged);
    getHuePicker()->addTargetWithActionForControlEvents(
        this, cccontrol_selector(ControlColourPicker::hueSliderValueChanged), changed);
    getcolourPicker()->addTargetWithActionForControlEvents(
        this, cccontrol_selector(ControlColourPicker::colourSliderValueChanged), changed);
    addChild(getHuePicker());
    addChild(getcolourPicker());
    updateHueAndControlPicker();
    return true;
}

ControlColourPicker::~ControlColourPicker() { releaseAll({getBackground(), getHuePicker(), getcolourPicker()}); }
void ControlColourPicker::setColor(const Color3B& color) {
    cocos_colour_picker_set_color(ControlBridge::view(this), abi(color));
}
void ControlColourPicker::setEnabled(bool enabled) {
    cocos_colour_picker_set_enabled(ControlBridge::view(this), enabled);
}
void ControlColourPicker::updateControlPicker() { cocos_colour_picker_show(ControlBridge::view(this), false); }
void ControlColourPicker::updateHueAndControlPicker() { cocos_colour_picker_show(ControlBridge::view(this), true); }

void ControlColourPicker::hueSliderValueChanged(ext::Ref* sender, EventType) {
    COCOS_RS_MEMBER(_hsv, m_hsv).h = static_cast<ControlHuePicker*>(sender)->getHue();
    cocos_colour_picker_report(ControlBridge::view(this));
}

void ControlColourPicker::colourSliderValueChanged(ext::Ref* sender, EventType) {
    COCOS_RS_MEMBER(_hsv, m_hsv).s = static_cast<ShadePicker*>(sender)->getSaturation();
    COCOS_RS_MEMBER(_hsv, m_hsv).v = static_cast<ShadePicker*>(sender)->getBrightness();
    cocos_colour_picker_report(ControlBridge::view(this));
}
