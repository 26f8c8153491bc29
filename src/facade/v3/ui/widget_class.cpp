// The table through which the engine reaches a widget, and the start and end of one.
#include "base/CCDirector.h"
#include "base/CCEventFocus.h"
#include "common/call_if_set.h"
#include "common/ui/widget_bridge.h"
#include "event_bridge.h"

using namespace cocos_rs;
using cocos2d::ui::LayoutParameter;

#define PIN(member, field) COCOS_RS_PIN_FIELD(Widget, member, offsetof(Widget, _touchListener), CocosWidgetState, field)

struct cocos_rs::WidgetAccess {
    PIN(_hittedByCamera, hit_camera);
    PIN(_customSize, custom_size);
    PIN(_sizePercent, size_percent);
    PIN(_positionPercent, position_percent);
    PIN(_touchBeganPosition, touch_began);
    PIN(_touchMovePosition, touch_moved);
    PIN(_touchEndPosition, touch_ended);
    PIN(_brightStyle, bright_style);
    PIN(_sizeType, size_type);
    PIN(_positionType, position_type);
    PIN(_actionTag, action_tag);
    PIN(_usingLayoutComponent, uses_rules);
    PIN(_unifySize, unify_size);
    PIN(_enabled, enabled);
    PIN(_bright, bright);
    PIN(_touchEnabled, touch_enabled);
    PIN(_highlight, highlighted);
    PIN(_ignoreSize, ignore_size);
    PIN(_propagateTouchEvents, propagates_touches);
    PIN(_hitted, hit);
    PIN(_flippedX, flipped_x);
    PIN(_flippedY, flipped_y);
    PIN(_focused, focused);
    PIN(_focusEnabled, focus_enabled);
    COCOS_RS_PIN_FIELD(LayoutParameter, _margin, 0, CocosLayoutParameter, margin);
    COCOS_RS_PIN_FIELD(LayoutParameter, _layoutParameterType, 0, CocosLayoutParameter, kind);
    COCOS_RS_PIN_FIELD(LayoutParameter, _engineGravity, 0, CocosLayoutParameter, gravity);
    COCOS_RS_PIN_FIELD(LayoutParameter, _engineAlign, 0, CocosLayoutParameter, align);

    static CocosWidgetState* block(Widget* widget) {
        return reinterpret_cast<CocosWidgetState*>(&widget->_touchListener);
    }

    static const CocosNode* handOver(Widget* widget) { return abi(retained(widget)); }

    static const CocosListener* listen(Widget* widget) {
        auto listener = cocos2d::EventListenerTouchOneByOne::create();
        using cocos2d::Event;
        listener->onTouchBegan = [=](Touch* touch, Event* event) { return widget->onTouchBegan(touch, event); };
        listener->onTouchMoved = [=](Touch* touch, Event* event) { widget->onTouchMoved(touch, event); };
        listener->onTouchEnded = [=](Touch* touch, Event* event) { widget->onTouchEnded(touch, event); };
        listener->onTouchCancelled = [=](Touch* touch, Event* event) { widget->onTouchCancelled(touch, event); };
        widget->_eventDispatcher->addEventListenerWithSceneGraphPriority(listener, widget);
        return abi(retained(listener));
    }

    static void signal(Widget* widget, CocosWidgetSignal signal, int code) {
        if (signal == CocosWidgetSignal_Touch) {
            callCopy(widget->_touchEventCallback, widget, Widget::TouchEventType(code));
            callSelector(widget->_touchEventListener, widget->_touchEventSelector, widget,
                         cocos2d::ui::TouchEventType(code));
        } else if (signal == CocosWidgetSignal_Click) {
            callCopy(widget->_clickEventListener, widget);
        } else {
            widget->callListeners(signal, code);
            callCopy(widget->_ccEventCallback, widget, code);
        }
    }

    static void copyCallbacks(Widget* widget, const Widget* model) {
        widget->_touchEventCallback = model->_touchEventCallback;
        widget->_touchEventListener = model->_touchEventListener;
        widget->_touchEventSelector = model->_touchEventSelector;
        widget->_clickEventListener = model->_clickEventListener;
    }

    static void changePressState(Widget* widget, CocosPressState state) {
        void (Widget::*const changes[])() = {&Widget::onPressStateChangedToNormal,
                                             &Widget::onPressStateChangedToPressed,
                                             &Widget::onPressStateChangedToDisabled};
        (widget->*changes[state])();
    }

    static void addFocus(CocosWidgetClass& table) {
        using Direction = Widget::FocusDirection;
        table.next_focus =
            COCOS_RS_WIDGET_CALL_WITH((int direction, const CocosNode* current),
                                      handOver(widget->findNextFocusedWidget(Direction(direction), widgetOf(current))));
        table.chosen_focus = COCOS_RS_WIDGET_CALL_WITH(
            (int direction), handOver(callIfSet(widget->onNextFocusedWidget, Direction(direction))));
        table.focus_changed =
            COCOS_RS_WIDGET_CALL_WITH((const CocosNode* lost, const CocosNode* gained),
                                      callCopy(widget->onFocusChanged, widgetOf(lost), widgetOf(gained)));
        table.announce_focus = [](CocosCx*, const CocosNode* lost, const CocosNode* gained) {
            cocos2d::EventFocus event(widgetOf(lost), widgetOf(gained));
            cocos2d::Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
        };
    }

    static void addTouches(CocosWidgetClass& table) {
        table.set_enabled = COCOS_RS_WIDGET_CALL_WITH((bool enabled), widget->setEnabled(enabled));
        table.set_touch_enabled = COCOS_RS_WIDGET_CALL_WITH((bool enabled), widget->setTouchEnabled(enabled));
        table.listen = COCOS_RS_WIDGET_CALL(listen(widget));
        table.press_state_changed = COCOS_RS_WIDGET_CALL_WITH((CocosPressState state), changePressState(widget, state));
        table.hit_test = COCOS_RS_WIDGET_CALL_WITH((CocosVec2 point), widget->hitTest(facade(point)));
        table.intercept_touch = COCOS_RS_WIDGET_CALL_WITH(
            (CocosTouchPhase phase, const CocosNode* sender, const CocosTouch* touch),
            widget->interceptTouchEvent(Widget::TouchEventType(phase), widgetOf(sender), facade(touch)));
        table.released = COCOS_RS_WIDGET_CALL(widget->releaseUpEvent());
        table.cancelled = COCOS_RS_WIDGET_CALL(widget->cancelUpEvent());
        table.signal = COCOS_RS_WIDGET_CALL_WITH((CocosWidgetSignal which, int code), signal(widget, which, code));
    }

    static CocosWidgetClass makeTable() {
        CocosWidgetClass table = {};
        using Model = const CocosNode*;
        table.init_renderer = COCOS_RS_WIDGET_CALL(widget->initRenderer());
        table.new_like = COCOS_RS_WIDGET_CALL(handOver(widget->createCloneInstance()));
        table.copy_special = COCOS_RS_WIDGET_CALL_WITH((Model model), widget->copySpecialProperties(widgetOf(model)));
        table.copy_children =
            COCOS_RS_WIDGET_CALL_WITH((Model model), widget->copyClonedWidgetChildren(widgetOf(model)));
        table.copy_callbacks = COCOS_RS_WIDGET_CALL_WITH((Model model), copyCallbacks(widget, widgetOf(model)));
        table.size_changed = COCOS_RS_WIDGET_CALL(widget->onSizeChanged());
        table.ignore_content_size =
            COCOS_RS_WIDGET_CALL_WITH((bool ignore), widget->ignoreContentAdaptWithSize(ignore));
        table.renderer_size = COCOS_RS_WIDGET_CALL(abi(widget->getVirtualRendererSize()));
        table.adapt_renderers = COCOS_RS_WIDGET_CALL(widget->adaptRenderers());
        addTouches(table);
        addFocus(table);
        return table;
    }
};

static const bool widgetsAreOffered = (cocos_rs_offer_widgets(), true);

Widget::Widget() {
    static const CocosWidgetClass table = WidgetAccess::makeTable();
    cocos_widget_construct(abi(this), WidgetAccess::block(this), &table);
    onFocusChanged = [this](Widget* lost, Widget* gained) { onFocusChange(lost, gained); };
}

Widget::~Widget() { cocos_widget_destruct(abi(this), WidgetAccess::block(this)); }
