#include "classic_bridge.h"
#include "cocos_rs/abi/nine_slice.h"
#include "common/host_class.h"
#include "common/text.h"
#include "sprite_nodes/CCSprite.h"

using namespace cocos_rs;
using namespace cocos2d;
using ui::LayoutParameter;

namespace {

// `checkChildInfo` is given only a point, and a scroll view needs the whole touch.
CCTouch* touchInProgress = nullptr;

bool followTouch(Widget* widget, CocosTouchPhase phase, CCTouch* touch) {
    replaceRetained(touchInProgress, touch);
    return cocos_classic_touch(abi(widget), phase, abi(touch));
}

// A sprite that stretches to its content size.
struct WidgetPicture : CCSprite {
    void setContentSize(const CCSize& size) override { cocos_classic_resize_picture(abi(this), abi(size)); }
};

Widget* seek(Widget* root, bool onlyChildren, const char* name, bool (*isWanted)(const CocosNode*, const void*)) {
    return widgetOf(cocos_classic_seek(abi(root), onlyChildren, orEmpty(name), isWanted));
}

bool equals(const char* name, const void* wanted) { return std::strcmp(name, static_cast<const char*>(wanted)) == 0; }
bool hasName(const CocosNode* node, const void* name) { return equals(widgetOf(node)->getName(), name); }

}  // namespace

#define PIN(member, field) COCOS_RS_PIN_FIELD(Widget, member, offsetof(Widget, _engineWords), CocosWidgetState, field)

struct cocos_rs::WidgetAccess {
    PIN(_customSize, custom_size);
    PIN(_sizePercent, size_percent);
    PIN(_positionPercent, position_percent);
    PIN(_touchStartPos, touch_began);
    PIN(_touchMovePos, touch_moved);
    PIN(_touchEndPos, touch_ended);
    PIN(_brightStyle, bright_style);
    PIN(_sizeType, size_type);
    PIN(_positionType, position_type);
    PIN(_actionTag, action_tag);
    PIN(_enabled, enabled);
    PIN(_bright, bright);
    PIN(_touchEnabled, touch_enabled);
    PIN(_focus, highlighted);
    PIN(_ignoreSize, ignore_size);
    PIN(_hitted, hit);
    PIN(_flippedX, flipped_x);
    PIN(_flippedY, flipped_y);
    PIN(_engineFocus[1], focus_enabled);
    COCOS_RS_PIN_FIELD(LayoutParameter, _margin, 0, CocosLayoutParameter, margin);
    COCOS_RS_PIN_FIELD(LayoutParameter, _layoutParameterType, 0, CocosLayoutParameter, kind);
    COCOS_RS_PIN_FIELD(LayoutParameter, _linearGravity, 0, CocosLayoutParameter, gravity);
    COCOS_RS_PIN_FIELD(LayoutParameter, _relativeAlign, 0, CocosLayoutParameter, align);

    static CocosWidgetState* block(Widget* widget) { return reinterpret_cast<CocosWidgetState*>(widget->_engineWords); }

    static void signal(Widget* widget, CocosWidgetSignal signal, int code) {
        const auto listener = widget->_listeners.find(int(signal));
        const int event = cocos_classic_event(abi(widget), signal, code);
        if (signal == CocosWidgetSignal_Touch) {
            callSelector(widget->_touchEventListener, widget->_touchEventSelector, widget, ui::TouchEventType(code));
        } else if (listener != widget->_listeners.end() && event >= 0) {
            callSelector(listener->second.target, listener->second.method, widget, event);
        }
    }

    static void changePressState(Widget* widget, CocosPressState state) {
        void (Widget::*const changes[])() = {&Widget::onPressStateChangedToNormal,
                                             &Widget::onPressStateChangedToPressed,
                                             &Widget::onPressStateChangedToDisabled};
        (widget->*changes[state])();
    }

    // A game's own class gives the size of what it shows by overriding `getContentSize`.
    static CocosSize rendererSize(Widget* widget) {
        const CCSize& given = widget->getContentSize();
        return &given == &widget->_size ? cocos_widget_renderer_size(abi(widget)) : abi(given);
    }

    static void adaptRenderers(Widget* widget) {
        if (auto* text = dynamic_cast<ui::RichText*>(widget)) text->formatText();
        cocos_classic_adapt_renderers(abi(widget));
    }

    static CocosWidgetClass makeTable() {
        CocosWidgetClass table = {};
        using Model = const CocosNode*;
        table.init_renderer = COCOS_RS_WIDGET_CALL(widget->initRenderer());
        table.new_like = COCOS_RS_WIDGET_CALL(handOver(widget->createCloneInstance()));
        table.copy_special = COCOS_RS_WIDGET_CALL_WITH((Model model), widget->copySpecialProperties(widgetOf(model)));
        table.copy_children =
            COCOS_RS_WIDGET_CALL_WITH((Model model), widget->copyClonedWidgetChildren(widgetOf(model)));
        // A clone has no listeners.
        table.copy_callbacks = COCOS_RS_WIDGET_CALL_WITH((Model model), widget->setName(widgetOf(model)->getName()));
        table.size_changed = COCOS_RS_WIDGET_CALL(cocos_classic_keep_origin(node), widget->onSizeChanged());
        table.ignore_content_size =
            COCOS_RS_WIDGET_CALL_WITH((bool ignore), widget->ignoreContentAdaptWithSize(ignore));
        table.renderer_size = COCOS_RS_WIDGET_CALL(rendererSize(widget));
        table.adapt_renderers = COCOS_RS_WIDGET_CALL(adaptRenderers(widget));
        table.set_enabled = COCOS_RS_WIDGET_CALL_WITH((bool enabled), widget->setEnabled(enabled));
        table.set_touch_enabled = COCOS_RS_WIDGET_CALL_WITH((bool enabled), widget->setTouchEnabled(enabled));
        table.press_state_changed = COCOS_RS_WIDGET_CALL_WITH((CocosPressState state), changePressState(widget, state));
        table.hit_test = COCOS_RS_WIDGET_CALL_WITH((CocosVec2 point), widget->hitTest(facade(point)));
        table.intercept_touch = COCOS_RS_WIDGET_CALL_WITH(
            (CocosTouchPhase phase, const CocosNode* sender, const CocosTouch* touch),
            widget->checkChildInfo(int(phase), widgetOf(sender), facade(touch)->getLocation()));
        table.signal = COCOS_RS_WIDGET_CALL_WITH((CocosWidgetSignal which, int code), signal(widget, which, code));
        return table;
    }

    // A game may be looping over the list, so it is refilled only when it differs.
    static CCArray* lend(Widget* widget, CocosClassicContents which) {
        using Items = std::vector<CCObject*>;
        Items items;
        cocos_classic_contents(abi(widget), which, &items, [](void* all, const CocosNode* item) {
            static_cast<Items*>(all)->push_back(facade(item));
        });
        CCArray& list = widget->_lists[which];
        if (items != Items(list.data->arr, list.data->arr + list.count())) {
            list.removeAllObjects();
            for (CCObject* item : items) list.addObject(item);
        }
        return &list;
    }
};

void cocos_rs_offer_widgets() {
    static CocosWidgetHost widgets = {};
    widgets.new_widget = [](CocosCx*, CocosWidgetKind kind) { return handOver(createWidget(kind)); };
    widgets.new_parameter = [](CocosCx*, int kind) -> const CocosLayoutParameter* {
        if (kind == ui::LAYOUT_PARAMETER_LINEAR) return abi(new ui::LinearLayoutParameter);
        return abi(kind == ui::LAYOUT_PARAMETER_RELATIVE ? new ui::RelativeLayoutParameter : new LayoutParameter);
    };
    cocos_set_widget_host(&widgets);
    // 2.x never turns a picture grey.
    static const CocosNineSliceHost pictures = {
        [](CocosCx*) { return handOver(COCOS_RS_CREATE(WidgetPicture, init())); },
        [](CocosCx*, const CocosNode*, CocosStr) {}};
    cocos_nine_slice_set_host(&pictures);
}

static const bool widgetsAreOffered = (cocos_rs_offer_widgets(), true);

namespace cocos2d {
namespace ui {

void RelativeLayoutParameter::setRelativeName(const char* name) {
    cocos_layout_parameter_set_name(abi(this), false, abi(name));
}
void RelativeLayoutParameter::setRelativeToWidgetName(const char* name) {
    cocos_layout_parameter_set_name(abi(this), true, abi(name));
}
const char* RelativeLayoutParameter::getRelativeName() const {
    return (_name = stringFrom(cocos_layout_parameter_name, abi(this), false)).c_str();
}
const char* RelativeLayoutParameter::getRelativeToWidgetName() const {
    return (_sibling = stringFrom(cocos_layout_parameter_name, abi(this), true)).c_str();
}

Widget* Widget::create() { return COCOS_RS_CREATE(Widget, init()); }

Widget::Widget() {
    static const CocosWidgetClass table = WidgetAccess::makeTable();
    cocos_widget_construct(abi(this), WidgetAccess::block(this), &table);
}

Widget::~Widget() { cocos_widget_destruct(abi(this), WidgetAccess::block(this)); }

bool Widget::init() { return cocos_classic_init(abi(this)), true; }
void Widget::initRenderer() { cocos_widget_run(abi(this), CocosWidgetHook_InitRenderer); }
CCNode* Widget::getVirtualRenderer() { return facade(cocos_widget_renderer(abi(this))); }
void Widget::update(float dt) { cocos_widget_update(abi(this), dt); }

void Widget::onEnter() {
    cocos_widget_run(abi(this), CocosWidgetHook_WillEnter);
    CCNode::onEnter();
    cocos_widget_run(abi(this), CocosWidgetHook_DidEnter);
}

void Widget::onExit() {
    unscheduleUpdate();
    CCNode::onExit();
    cocos_widget_run(abi(this), CocosWidgetHook_DidExit);
}

Widget* Widget::clone() { return widgetOf(cocos_widget_clone(abi(this))); }
void Widget::copyProperties(Widget* model) { cocos_widget_copy(abi(this), abi(model), CocosWidgetCopy_Properties); }
void Widget::copySpecialProperties(Widget* model) { cocos_widget_copy(abi(this), abi(model), CocosWidgetCopy_Special); }
void Widget::copyClonedWidgetChildren(Widget* model) {
    cocos_widget_copy(abi(this), abi(model), CocosWidgetCopy_Children);
}

void Widget::setEnabled(bool enabled) { cocos_classic_set_enabled(abi(this), enabled); }
void Widget::setBright(bool bright) { cocos_widget_set_bright(abi(this), bright); }
void Widget::setBrightStyle(BrightStyle style) { cocos_widget_set_bright_style(abi(this), style); }
void Widget::setFocused(bool focused) { cocos_widget_set_highlighted(abi(this), focused); }
void Widget::onPressStateChangedToNormal() { cocos_widget_press_state_changed(abi(this), CocosPressState_Normal); }
void Widget::onPressStateChangedToPressed() { cocos_widget_press_state_changed(abi(this), CocosPressState_Pressed); }
void Widget::onPressStateChangedToDisabled() { cocos_widget_press_state_changed(abi(this), CocosPressState_Disabled); }

void Widget::addChild(CCNode* child, int zOrder, int tag) {
    CCNode* holder = facade(cocos_classic_holder(abi(this)));
    holder == this ? CCNode::addChild(child, zOrder, tag) : holder->addChild(child, zOrder, tag);
    cocos_ui_list_child_added(abi(this), abi(child));
}

void Widget::removeChild(CCNode* child, bool cleanup) {
    cocos_ui_list_forget(abi(this), abi(child));
    CCNode* holder = facade(cocos_classic_holder(abi(this)));
    for (CCArray& list : _lists) list.removeObject(child);
    holder == this ? CCNode::removeChild(child, cleanup) : holder->removeChild(child, cleanup);
}

void Widget::removeAllChildrenWithCleanup(bool cleanup) {
    cocos_classic_remove_contents(abi(this), CocosClassicContents_Widgets, cleanup);
}
void Widget::removeAllNodes() { cocos_classic_remove_contents(abi(this), CocosClassicContents_OtherNodes, true); }
CCArray* Widget::getChildren() { return WidgetAccess::lend(this, CocosClassicContents_Widgets); }
CCArray* Widget::getNodes() { return WidgetAccess::lend(this, CocosClassicContents_OtherNodes); }
CCArray* Widget::lendItems() { return WidgetAccess::lend(this, CocosClassicContents_Items); }
unsigned int Widget::getChildrenCount() const { return const_cast<Widget*>(this)->Widget::getChildren()->count(); }
CCNode* Widget::getChildByTag(int tag) {
    return facade(cocos_classic_find_tag(abi(this), CocosClassicContents_Widgets, tag));
}
CCNode* Widget::getNodeByTag(int tag) {
    return facade(cocos_classic_find_tag(abi(this), CocosClassicContents_OtherNodes, tag));
}
Widget* Widget::getChildByName(const char* name) { return seek(this, true, name, hasName); }

void Widget::setSize(const CCSize& size) { cocos_widget_set_content_size(abi(this), abi(size)); }
void Widget::setSizePercent(const CCPoint& percent) { cocos_widget_set_size_percent(abi(this), abi(percent)); }
void Widget::onSizeChanged() { cocos_widget_run(abi(this), CocosWidgetHook_SizeChanged); }
void Widget::ignoreContentAdaptWithSize(bool ignore) { cocos_widget_ignore_content_size(abi(this), ignore); }

void Widget::setPosition(const CCPoint& position) {
    cocos_widget_note_position(abi(this), abi(position));
    CCNode::setPosition(position);
}

void Widget::setAnchorPoint(const CCPoint& anchor) {
    CCNode::setAnchorPoint(anchor);
    cocos_classic_keep_origin(abi(this));
}

void Widget::setPositionPercent(const CCPoint& percent) { cocos_widget_set_position_percent(abi(this), abi(percent)); }
CCRect Widget::boundingBox() {
    return CCRectApplyAffineTransform(facade(cocos_classic_area(abi(this))), nodeToParentTransform());
}
void Widget::setLayoutParameter(LayoutParameter* parameter) { cocos_widget_set_parameter(abi(this), abi(parameter)); }
LayoutParameter* Widget::getLayoutParameter(LayoutParameterType type) {
    return facade(cocos_widget_parameter_of(abi(this), type));
}
void Widget::updateSizeAndPosition() { cocos_widget_fit(abi(this), nullptr); }

void Widget::updateSizeAndPosition(const CCSize& parentSize) {
    const CocosSize whole = abi(parentSize);
    cocos_widget_fit(abi(this), &whole);
}

void Widget::setColor(const ccColor3B& color) {
    _color = color;
    cocos_classic_tint_renderers(abi(this));
    updateTextureColor();
}

void Widget::setOpacity(GLubyte opacity) {
    _opacity = opacity;
    cocos_classic_tint_renderers(abi(this));
    updateTextureOpacity();
}

void Widget::updateColorToRenderer(CCNode* renderer) {
    if (auto* colored = dynamic_cast<CCRGBAProtocol*>(renderer)) colored->setColor(_color);
}

void Widget::updateOpacityToRenderer(CCNode* renderer) {
    if (auto* colored = dynamic_cast<CCRGBAProtocol*>(renderer)) colored->setOpacity(_opacity);
}

bool Widget::hitTest(const CCPoint& point) { return cocos_classic_hit_test(abi(this), abi(point)); }
bool Widget::clippingParentAreaContainPoint(const CCPoint& point) {
    return cocos_widget_is_within_clips(abi(this), abi(point));
}
bool Widget::onTouchBegan(CCTouch* touch, CCEvent*) {
    return followTouch(this, CocosTouchPhase_Began, touch) && !_touchPassedEnabled;
}
void Widget::onTouchMoved(CCTouch* touch, CCEvent*) { followTouch(this, CocosTouchPhase_Moved, touch); }
void Widget::onTouchEnded(CCTouch* touch, CCEvent*) { followTouch(this, CocosTouchPhase_Ended, touch); }
void Widget::onTouchCancelled(CCTouch* touch, CCEvent*) { followTouch(this, CocosTouchPhase_Cancelled, touch); }
void Widget::pushDownEvent() { WidgetAccess::signal(this, CocosWidgetSignal_Touch, TOUCH_EVENT_BEGAN); }
void Widget::moveEvent() { WidgetAccess::signal(this, CocosWidgetSignal_Touch, TOUCH_EVENT_MOVED); }
void Widget::releaseUpEvent() { WidgetAccess::signal(this, CocosWidgetSignal_Touch, TOUCH_EVENT_ENDED); }
void Widget::cancelUpEvent() { WidgetAccess::signal(this, CocosWidgetSignal_Touch, TOUCH_EVENT_CANCELED); }

void Widget::checkChildInfo(int handleState, Widget* sender, const CCPoint&) {
    cocos_widget_relay_touch(abi(this), true, CocosTouchPhase(handleState & 3), abi(sender), abi(touchInProgress));
}

Widget* UIHelper::seekWidgetByTag(Widget* root, int tag) { return widgetOf(cocos_widget_seek_tag(abi(root), tag)); }
Widget* UIHelper::seekWidgetByName(Widget* root, const char* name) { return seek(root, false, name, hasName); }
Widget* UIHelper::seekActionWidgetByActionTag(Widget* root, int tag) {
    return widgetOf(cocos_widget_seek_action_tag(abi(root), tag));
}

Widget* UIHelper::seekWidgetByRelativeName(Widget* root, const char* name) {
    return seek(root, true, name, [](const CocosNode* node, const void* wanted) {
        auto* parameter =
            dynamic_cast<RelativeLayoutParameter*>(widgetOf(node)->getLayoutParameter(LAYOUT_PARAMETER_RELATIVE));
        return parameter && equals(parameter->getRelativeName(), wanted);
    });
}

TouchGroup* TouchGroup::create() { return COCOS_RS_CREATE(TouchGroup, init()); }
TouchGroup::TouchGroup() : m_pSelectedWidgets(new CCArray) {}

TouchGroup::~TouchGroup() {
    m_pSelectedWidgets->release();
    CC_SAFE_RELEASE(m_pRootWidget);
}

bool TouchGroup::init() {
    replaceRetained(m_pRootWidget, Widget::create());
    addChild(m_pRootWidget);
    return CCLayer::init();
}

void TouchGroup::onEnter() {
    setTouchMode(kCCTouchesOneByOne);
    setTouchEnabled(true);
    CCLayer::onEnter();
}

// The touch that a widget was following will never end.
void TouchGroup::onExit() {
    setTouchEnabled(false);
    m_pSelectedWidgets->removeAllObjects();
    CCLayer::onExit();
}

// A listener may remove any widget, or the group.
static CCArray* heldForThisFrame(CCArray* widgets, CCObject* group) {
    CCArray* copy = CCArray::create();
    copy->addObjectsFromArray(widgets);
    retained(group)->autorelease();
    return copy;
}

bool TouchGroup::checkEventWidget(CCTouch* touch, CCEvent* event) {
    checkTouchEvent(m_pRootWidget, touch, event);
    return m_pSelectedWidgets->count() > 0;
}

bool TouchGroup::checkTouchEvent(Widget* root, CCTouch* touch, CCEvent* event) {
    replaceRetained(touchInProgress, touch);
    CCArray* children = heldForThisFrame(root->getChildren(), this);
    for (unsigned int index = children->count(); index-- > 0;) {
        if (checkTouchEvent(static_cast<Widget*>(children->objectAtIndex(index)), touch, event)) return true;
    }
    const bool isTaken = root->onTouchBegan(touch, event);
    if (root->_hitted) m_pSelectedWidgets->addObject(root);
    return isTaken || root->_hitted;
}

void TouchGroup::tellSelected(void (Widget::*tell)(CCTouch*, CCEvent*), CCTouch* touch, CCEvent* event, bool isLast) {
    replaceRetained(touchInProgress, touch);
    CCArray* selected = heldForThisFrame(m_pSelectedWidgets, this);
    if (isLast) m_pSelectedWidgets->removeAllObjects();
    CCObject* widget;
    CCARRAY_FOREACH(selected, widget)(static_cast<Widget*>(widget)->*tell)(touch, event);
}

void TouchGroup::ccTouchMoved(CCTouch* touch, CCEvent* event) {
    tellSelected(&Widget::onTouchMoved, touch, event, false);
}
void TouchGroup::ccTouchEnded(CCTouch* touch, CCEvent* event) {
    tellSelected(&Widget::onTouchEnded, touch, event, true);
}
void TouchGroup::ccTouchCancelled(CCTouch* touch, CCEvent* event) {
    tellSelected(&Widget::onTouchCancelled, touch, event, true);
}

}  // namespace ui
}  // namespace cocos2d
