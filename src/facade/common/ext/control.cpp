// The base of the controls, and the button.
#include "common/ext/control_bridge.h"

using namespace cocos_rs;

namespace {

const Control::State normalState = Control::State(1);

Control* asControl(Node* node) { return static_cast<Control*>(node); }
ControlButton* asButton(Node* node) { return static_cast<ControlButton*>(node); }
ext::Panel* asPanel(Node* node) { return static_cast<ext::Panel*>(node); }

template <class Visit>
void forEachEvent(Control::EventType events, Visit visit) {
    for (unsigned rest = unsigned(events) % (1 << kControlEventTotalNumber); rest; rest &= rest - 1) {
        visit(Control::EventType(rest & -rest));
    }
}

Node* faceOrNormal(ControlButton* button, CocosFaceKind kind, Control::State state) {
    Node* own = ControlBridge::face(button, kind, uint32_t(state));
    return own ? own : ControlBridge::face(button, kind, uint32_t(normalState));
}

}  // namespace

CocosControl ControlBridge::base(Control* control) {
    static const CocosControlClass table = {
        COCOS_RS_NODE_CALL(asControl(node)->needsLayout()),
        COCOS_RS_NODE_CALL(asControl(node)->isEnabled()),
        COCOS_RS_NODE_CALL(asControl(node)->isSelected()),
        COCOS_RS_NODE_CALL(asControl(node)->isHighlighted()),
        COCOS_RS_NODE_CALL_WITH((bool enabled), asControl(node)->setEnabled(enabled)),
        COCOS_RS_NODE_CALL_WITH((bool selected), asControl(node)->setSelected(selected)),
        COCOS_RS_NODE_CALL_WITH((bool highlighted), asControl(node)->setHighlighted(highlighted)),
        COCOS_RS_NODE_CALL_WITH((const CocosTouch* touch), asControl(node)->isTouchInside(facade(touch))),
        COCOS_RS_NODE_CALL_WITH((const CocosTouch* touch), abi(asControl(node)->getTouchLocation(facade(touch)))),
        COCOS_RS_NODE_CALL_WITH((uint32_t events),
                                asControl(node)->sendActionsForControlEvents(Control::EventType(events))),
        [](const CocosNode* node, uint32_t event, size_t index) -> const CocosObject* {
            return abi(invocation(asControl(facade(node)), event, index));
        },
        COCOS_RS_NODE_CALL_WITH((const CocosObject* call), static_cast<Invocation*>(facade(call))->invoke(node)),
    };
    return {&table, abi(control), field<uint32_t>(control->COCOS_RS_MEMBER(_state, m_eState)),
            &control->COCOS_RS_MEMBER(_enabled, m_bEnabled)};
}

Control* Control::create() { return COCOS_RS_CREATE(Control, init()); }
void Control::setEnabled(bool enabled) { cocos_control_set_enabled(ControlBridge::base(this), enabled); }

void Control::setSelected(bool selected) {
    COCOS_RS_MEMBER(_selected, m_bSelected) = selected;
    needsLayout();
}

void Control::setHighlighted(bool highlighted) {
    COCOS_RS_MEMBER(_highlighted, m_bHighlighted) = highlighted;
    needsLayout();
}

void Control::setOpacityModifyRGB(bool modifies) {
    COCOS_RS_MEMBER(_isOpacityModifyRGB, m_bIsOpacityModifyRGB) = modifies;
    cocos_control_set_opacity_modifies_rgb(ControlBridge::base(this), modifies);
}

bool Control::hasVisibleParents() const {
    return cocos_control_has_visible_parents(ControlBridge::base(const_cast<Control*>(this)));
}
bool Control::isTouchInside(cocos_rs::Touch* touch) {
    return cocos_control_covers(ControlBridge::base(this), abi(touch));
}
void Control::sendActionsForControlEvents(EventType events) {
    cocos_control_deliver(ControlBridge::base(this), uint32_t(events));
}

void Control::addTargetWithActionForControlEvents(cocos_rs::Ref* target, Handler action, EventType events) {
    forEachEvent(events, [&](EventType event) { addTargetWithActionForControlEvent(target, action, event); });
}

void Control::removeTargetWithActionForControlEvents(cocos_rs::Ref* target, Handler action, EventType events) {
    forEachEvent(events, [&](EventType event) { removeTargetWithActionForControlEvent(target, action, event); });
}

Invocation* Invocation::create(cocos_rs::Ref* target, Handler action, EventType event) {
    return created(new Invocation(target, action, event), [](Invocation*) { return true; });
}

Invocation::Invocation(cocos_rs::Ref* target, Handler action, EventType event)
    : COCOS_RS_MEMBER(_action, m_action)(action),
      COCOS_RS_MEMBER(_target, m_target)(target),
      COCOS_RS_MEMBER(_controlEvent, m_controlEvent)(event) {
    static_assert(sizeof _watchedTarget == sizeof(CocosWatchedTarget), "the engine writes its whole block");
    cocos_target_watch(reinterpret_cast<CocosWatchedTarget*>(_watchedTarget), abi(target));
}

void Invocation::invoke(cocos_rs::Ref* sender) {
    if (getAction() && cocos_target_is_alive(field<CocosWatchedTarget>(_watchedTarget))) {
        (getTarget()->*getAction())(sender, getControlEvent());
    }
}

Sprite* ControlUtils::addSpriteToTargetWithPosAndAnchor(const char* frameName, cocos_rs::Node* target, Point position,
                                                        Point anchor) {
    cocos_rs::Sprite* sprite = cocos_rs::Sprite::createWithSpriteFrameName(frameName);
    if (!sprite) return nullptr;
    sprite->setPosition(position);
    sprite->setAnchorPoint(anchor);
    target->addChild(sprite);
    return sprite;
}

HSV ControlUtils::HSVfromRGB(RGBA color) { return facade(cocos_hsv_from_rgb(abi(color))); }
RGBA ControlUtils::RGBfromHSV(HSV color) { return facade(cocos_hsv_to_rgb(abi(color))); }
Rect ControlUtils::COCOS_RS_NAMED(RectUnion)(const Rect& first, const Rect& second) {
    return facade(cocos_control_rect_union(abi(first), abi(second)));
}

CocosControlButton ControlBridge::view(ControlButton* self) {
    static const CocosControlButtonClass table = {
        [](CocosCx*, const CocosNode* node) {
            ControlButton* button = asButton(facade(node));
            const Control::State state = button->getState();
            button->setLabelAnchorPoint(button->COCOS_RS_MEMBER(_labelAnchorPoint, m_labelAnchorPoint));
            button->COCOS_RS_MEMBER(_currentTitleColor, m_currentTitleColor) = button->getTitleColorForState(state);
            button->setTitleLabel(button->getTitleLabelForState(state));
            button->setBackgroundSprite(button->getBackgroundSpriteForState(state));
            showTitle(button);
        },
        [](const CocosNode* node, CocosFaceKind kind, uint32_t state) -> const CocosNode* {
            return abi(face(asButton(facade(node)), kind, state));
        },
        COCOS_RS_NODE_CALL_WITH((CocosFaceKind kind, uint32_t state, const CocosNode* item),
                                storeFace(asButton(node), kind, state, facade(item))),
        COCOS_RS_NODE_CALL(abi(asPanel(node)->getPreferredSize())),
        COCOS_RS_NODE_CALL_WITH((CocosSize size), asPanel(node)->setPreferredSize(facade(size))),
    };
    return {base(self),
            &table,
            nodeField(self->COCOS_RS_MEMBER(_titleLabel, m_titleLabel)),
            nodeField(self->COCOS_RS_MEMBER(_backgroundSprite, m_backgroundSprite)),
            field<CocosSize>(self->COCOS_RS_MEMBER(_preferredSize, m_preferredSize)),
            field<CocosRgb>(self->COCOS_RS_MEMBER(_currentTitleColor, m_currentTitleColor)),
            &self->COCOS_RS_MEMBER(_isPushed, m_isPushed),
            &self->COCOS_RS_MEMBER(_doesAdjustBackgroundImage, m_doesAdjustBackgroundImage),
            {float(self->COCOS_RS_MEMBER(_marginH, m_marginH)), float(self->COCOS_RS_MEMBER(_marginV, m_marginV))},
            self->_scaleRatio,
            self->COCOS_RS_MEMBER(_zoomOnTouchDown, m_zoomOnTouchDown),
            self->COCOS_RS_MEMBER(_parentInited, m_bParentInited)};
}

void ControlBridge::initButton(ControlButton* button, Node* label, ext::Panel* background, bool adjustsBackground) {
    initForTouches(button);
    button->ignoreAnchorPointForPosition(false);
    button->setAnchorPoint(Point(0.5f, 0.5f));
    button->setZoomOnTouchDown(true);
    button->setOpacityModifyRGB(true);
    button->setLabelAnchorPoint(Point(0.5f, 0.5f));
    copyTitle(button, label);
    button->setTitleLabelForState(label, normalState);
    button->setBackgroundSpriteForState(background, normalState);
    // It is laid out once, now that it has all its parts.
    button->COCOS_RS_MEMBER(_parentInited, m_bParentInited) = true;
    button->setAdjustBackgroundImage(adjustsBackground);
}

ControlButton* ControlButton::create() { return COCOS_RS_CREATE(ControlButton, init()); }
ControlButton* ControlButton::create(ext::Panel* background) {
    return COCOS_RS_CREATE(ControlButton, initWithBackgroundSprite(background));
}
ControlButton* ControlButton::create(cocos_rs::Node* label, ext::Panel* background) {
    return COCOS_RS_CREATE(ControlButton, initWithLabelAndBackgroundSprite(label, background));
}
ControlButton* ControlButton::create(ext::Title title, ext::Name font, float fontSize) {
    return COCOS_RS_CREATE(ControlButton, initWithTitleAndFontNameAndFontSize(title, font, fontSize));
}

bool ControlButton::init() { return initWithTitleAndFontNameAndFontSize("", "Helvetica", 12); }

bool ControlButton::initWithTitleAndFontNameAndFontSize(ext::Title title, ext::Name font, float fontSize) {
    return initWithLabelAndBackgroundSprite(systemLabel(title, font, fontSize), ext::Panel::create());
}

void ControlButton::needsLayout() { cocos_control_button_lay_out(ControlBridge::view(this)); }

void ControlButton::setHighlighted(bool highlighted) {
    COCOS_RS_MEMBER(_highlighted, m_bHighlighted) = highlighted;
    cocos_control_button_set_highlighted(ControlBridge::view(this), highlighted);
}

void ControlButton::setOpacity(GLubyte opacity) {
    Control::setOpacity(opacity);
    cocos_control_button_share_opacity(ControlBridge::view(this), opacity);
}

void ControlButton::setColor(const Color3B& color) {
    Control::setColor(color);
    cocos_control_button_share_color(ControlBridge::view(this), abi(color));
}

COCOS_RS_FORWARD_TOUCHES(ControlButton, cocos_control_button_on_touch, ControlBridge::view(this))

Node* ControlButton::getTitleLabelForState(State state) { return faceOrNormal(this, CocosFaceKind_Title, state); }
void ControlButton::setTitleLabelForState(cocos_rs::Node* label, State state) {
    cocos_control_button_set_face(ControlBridge::view(this), CocosFaceKind_Title, uint32_t(state), abi(label));
}
ext::Panel* ControlButton::getBackgroundSpriteForState(State state) {
    return asPanel(faceOrNormal(this, CocosFaceKind_Background, state));
}
void ControlButton::setBackgroundSpriteForState(ext::Panel* background, State state) {
    cocos_control_button_set_face(ControlBridge::view(this), CocosFaceKind_Background, uint32_t(state),
                                  abi(background));
}
void ControlButton::setBackgroundSpriteFrameForState(COCOS_RS_NAMED(SpriteFrame) * frame, State state) {
    setBackgroundSpriteForState(ext::Panel::createWithSpriteFrame(frame), state);
}
void ControlButton::setPreferredSize(ext::Passed<Size> size) {
    cocos_control_button_set_preferred_size(ControlBridge::view(this), abi(size));
}

void ControlButton::setAdjustBackgroundImage(bool adjusts) {
    COCOS_RS_MEMBER(_doesAdjustBackgroundImage, m_doesAdjustBackgroundImage) = adjusts;
    needsLayout();
}

void ControlButton::setMargins(int horizontal, int vertical) {
    COCOS_RS_MEMBER(_marginH, m_marginH) = horizontal;
    COCOS_RS_MEMBER(_marginV, m_marginV) = vertical;
    needsLayout();
}

void ControlButton::setLabelAnchorPoint(ext::Passed<Point> anchor) {
    COCOS_RS_MEMBER(_labelAnchorPoint, m_labelAnchorPoint) = anchor;
    if (getTitleLabel()) getTitleLabel()->setAnchorPoint(anchor);
}
