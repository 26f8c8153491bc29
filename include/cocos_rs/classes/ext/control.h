// The base of the controls, and the calls that their events make.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "cocos_rs/classes/ext/macros.h"

#define kControlEventTotalNumber 9

NS_CC_EXT_BEGIN

class COCOS_RS_NAMED(Invocation);

#if COCOS_RS_DIALECT == 2
enum {
    CCControlEventTouchDown = 1,
    CCControlEventTouchDragInside = 2,
    CCControlEventTouchDragOutside = 4,
    CCControlEventTouchDragEnter = 8,
    CCControlEventTouchDragExit = 16,
    CCControlEventTouchUpInside = 32,
    CCControlEventTouchUpOutside = 64,
    CCControlEventTouchCancel = 128,
    CCControlEventValueChanged = 256
};
enum {
    CCControlStateNormal = 1,
    CCControlStateHighlighted = 2,
    CCControlStateDisabled = 4,
    CCControlStateSelected = 8
};
typedef unsigned int CCControlEvent;
typedef unsigned int CCControlState;
typedef void (CCObject::*SEL_CCControlHandler)(CCObject*, CCControlEvent);
#define cccontrol_selector(method) (cocos2d::extension::SEL_CCControlHandler)(&method)

class CCControl : public CCLayerRGBA {
public:
    using EventType = CCControlEvent;
    using State = CCControlState;
    using Handler = SEL_CCControlHandler;

    void registerWithTouchDispatcher() override;

protected:
    CCArray* dispatchListforControlEvent(EventType event);

    State m_eState = CCControlStateNormal;
    CCDictionary* m_pDispatchTable;
#else
#define cccontrol_selector(method) static_cast<cocos2d::extension::Control::Handler>(&method)

class Control : public Layer {
public:
    enum class EventType {
        TOUCH_DOWN = 1,
        DRAG_INSIDE = 2,
        DRAG_OUTSIDE = 4,
        DRAG_ENTER = 8,
        DRAG_EXIT = 16,
        TOUCH_UP_INSIDE = 32,
        TOUCH_UP_OUTSIDE = 64,
        TOUCH_CANCEL = 128,
        VALUE_CHANGED = 256
    };
    enum class State { NORMAL = 1, HIGH_LIGHTED = 2, DISABLED = 4, SELECTED = 8 };
    typedef void (Ref::*Handler)(Ref*, EventType);

    bool onTouchBegan(Touch*, Event*) override { return false; }

protected:
    Vector<Invocation*>& dispatchListforControlEvent(EventType event) { return _dispatchTable[int(event)]; }

    State _state = State::NORMAL;
    std::unordered_map<int, Vector<Invocation*>> _dispatchTable;
#endif

public:
    static COCOS_RS_NAMED(Control) * create();

    COCOS_RS_NAMED(Control)();
    ~COCOS_RS_NAMED(Control)() override;
    bool init() override;

    virtual State getState() const { return COCOS_RS_MEMBER(_state, m_eState); }
    virtual bool isEnabled() COCOS_RS_CONST { return COCOS_RS_MEMBER(_enabled, m_bEnabled); }
    virtual void setEnabled(bool enabled);
    virtual bool isSelected() COCOS_RS_CONST { return COCOS_RS_MEMBER(_selected, m_bSelected); }
    virtual void setSelected(bool selected);
    virtual bool isHighlighted() COCOS_RS_CONST { return COCOS_RS_MEMBER(_highlighted, m_bHighlighted); }
    virtual void setHighlighted(bool highlighted);
    virtual void needsLayout() {}
    bool hasVisibleParents() const;
    bool isOpacityModifyRGB() COCOS_RS_CONST override {
        return COCOS_RS_MEMBER(_isOpacityModifyRGB, m_bIsOpacityModifyRGB);
    }
    void setOpacityModifyRGB(bool modifies) override;

    virtual void sendActionsForControlEvents(EventType events);
    // The target is not retained. Once it has been destroyed, it is not called.
    virtual void addTargetWithActionForControlEvents(cocos_rs::ext::Ref* target, Handler action, EventType events);
    // A null target or action matches any.
    virtual void removeTargetWithActionForControlEvents(cocos_rs::ext::Ref* target, Handler action, EventType events);

    // In the control's own space.
    virtual cocos_rs::Point getTouchLocation(cocos_rs::ext::Touch* touch) { return convertTouchToNodeSpace(touch); }
    virtual bool isTouchInside(cocos_rs::ext::Touch* touch);

protected:
    void addTargetWithActionForControlEvent(cocos_rs::ext::Ref* target, Handler action, EventType event);
    void removeTargetWithActionForControlEvent(cocos_rs::ext::Ref* target, Handler action, EventType event);

    bool COCOS_RS_MEMBER(_enabled, m_bEnabled) = false;
    bool COCOS_RS_MEMBER(_selected, m_bSelected) = false;
    bool COCOS_RS_MEMBER(_highlighted, m_bHighlighted) = false;
    bool COCOS_RS_MEMBER(_isOpacityModifyRGB, m_bIsOpacityModifyRGB) = false;

private:
    friend struct cocos_rs::ControlBridge;
};

#if COCOS_RS_DIALECT == 3
inline Control::EventType operator|(Control::EventType first, Control::EventType second) {
    return Control::EventType(int(first) | int(second));
}
#endif

class COCOS_RS_NAMED(Invocation) : public cocos_rs::ext::Ref {
    using Handler = COCOS_RS_NAMED(Control)::Handler;
    using EventType = COCOS_RS_NAMED(Control)::EventType;
    std::uint64_t _watchedTarget[2];

public:
    static COCOS_RS_NAMED(Invocation) * create(cocos_rs::ext::Ref* target, Handler action, EventType event);

    COCOS_RS_NAMED(Invocation)(cocos_rs::ext::Ref* target, Handler action, EventType event);
    void invoke(cocos_rs::ext::Ref* sender);

    COCOS_RS_READABLE(Handler, Action, _action, m_action)
    COCOS_RS_READABLE(cocos_rs::ext::Ref*, Target, _target, m_target)
    COCOS_RS_READABLE(EventType, ControlEvent, _controlEvent, m_controlEvent)
};

struct RGBA {
    double r, g, b, a;
};

// The hue is in degrees.
struct HSV {
    double h, s, v;
};

class COCOS_RS_NAMED(Color3bObject) : public cocos_rs::ext::Ref {
public:
    COCOS_RS_NAMED(Color3bObject)(cocos_rs::Color3B color) : value(color) {}

    cocos_rs::Color3B value;
};

class COCOS_RS_NAMED(ControlUtils) {
public:
    // Null if no sprite frame has the name.
    static cocos_rs::ext::Sprite* addSpriteToTargetWithPosAndAnchor(const char* frameName, cocos_rs::ext::Node* target,
                                                                    cocos_rs::Point position, cocos_rs::Point anchor);
    static HSV HSVfromRGB(RGBA color);
    static RGBA RGBfromHSV(HSV color);
    static cocos_rs::Rect COCOS_RS_NAMED(RectUnion)(const cocos_rs::Rect& first, const cocos_rs::Rect& second);
};

NS_CC_EXT_END
