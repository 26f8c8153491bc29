// The table through which the engine reaches layouts, scroll views and lists, and the start and end of each.
#include "common/object_list.h"
#include "common/ui/widget_bridge.h"
#include "ui/UIPageView.h"

using namespace cocos_rs;
using namespace cocos2d::ui;

#define PIN_LAYOUT(member, field) \
    COCOS_RS_PIN_FIELD(Layout, member, offsetof(Layout, _backGroundImage), CocosLayoutKind, field)
#define PIN_SCROLL(member, field) \
    COCOS_RS_PIN_FIELD(ScrollView, member, offsetof(ScrollView, _innerContainer), CocosScrollKind, field)
#define PIN_LIST(member, field) COCOS_RS_PIN_FIELD(ListView, member, offsetof(ListView, _model), CocosListKind, field)
#define PIN_PAGES(member, field) \
    COCOS_RS_PIN_FIELD(PageView, member, offsetof(PageView, _enginePages), CocosPagesKind, field)

struct cocos_rs::ContainerAccess {
    PIN_LAYOUT(_backGroundImageCapInsets, background.insets);
    PIN_LAYOUT(_backGroundImageTextureSize, background.picture_size);
    PIN_LAYOUT(_alongVector, background.direction);
    PIN_LAYOUT(_colorType, background.shade_type);
    PIN_LAYOUT(_bgImageTexType, background.image_source);
    PIN_LAYOUT(_cColor, background.color);
    PIN_LAYOUT(_gStartColor, background.start_color);
    PIN_LAYOUT(_gEndColor, background.end_color);
    PIN_LAYOUT(_backGroundImageColor, background.image_color);
    PIN_LAYOUT(_cOpacity, background.opacity);
    PIN_LAYOUT(_backGroundImageOpacity, background.image_opacity);
    PIN_LAYOUT(_backGroundScale9Enabled, background.sliced);
    PIN_LAYOUT(_layoutType, arrangement);
    PIN_LAYOUT(_clippingType, clipping_type);
    PIN_LAYOUT(_clippingEnabled, clips);
    PIN_LAYOUT(_doLayoutDirty, dirty);
    PIN_LAYOUT(_isInterceptTouch, intercepting);
    PIN_LAYOUT(_loopFocus, loops_focus);
    PIN_LAYOUT(_passFocusToChild, passes_focus);
    static_assert(offsetof(Layout, _clippingRect) >= offsetof(Layout, _backGroundImage) + sizeof(CocosLayoutKind),
                  "Layout must have room for the engine's block");

    PIN_SCROLL(_direction, direction);
    PIN_SCROLL(_topBoundary, top);
    PIN_SCROLL(_bottomBoundary, bottom);
    PIN_SCROLL(_leftBoundary, left);
    PIN_SCROLL(_rightBoundary, right);
    PIN_SCROLL(_childFocusCancelOffsetInInch, drag_threshold);
    PIN_SCROLL(_touchTotalTimeThreshold, flick_time);
    PIN_SCROLL(_bars, bar_style);
    PIN_SCROLL(_bars.width, bar_style.width);
    PIN_SCROLL(_bars.hides, bar_style.hides);
    PIN_SCROLL(_bePressed, pressed);
    PIN_SCROLL(_scrolling, dragging);
    PIN_SCROLL(_autoScrolling, gliding);
    PIN_SCROLL(_inertiaScrollEnabled, has_inertia);
    PIN_SCROLL(_bounceEnabled, bounces);
    PIN_SCROLL(_scrollBarEnabled, has_bars);

    PIN_LIST(_curSelectedIndex, selected);
    PIN_LIST(_gravity, gravity);
    PIN_LIST(_magneticType, magnet);
    PIN_LIST(_itemsMargin, gap);
    PIN_LIST(_leftPadding, padding.left);
    PIN_LIST(_topPadding, padding.top);
    PIN_LIST(_rightPadding, padding.right);
    PIN_LIST(_bottomPadding, padding.bottom);
    PIN_LIST(_scrollTime, scroll_seconds);
    PIN_LIST(_magneticAllowedOutOfBoundary, magnet_passes_bounds);
    PIN_LIST(_innerContainerDoLayoutDirty, dirty);

    PIN_PAGES(_currentPageIndex, current);
    PIN_PAGES(_previousPageIndex, previous);
    PIN_PAGES(_autoScrollStopEpsilon, stop_epsilon);
    PIN_PAGES(_dots, style);
    PIN_PAGES(_dots.spacing, style.spacing);
    PIN_PAGES(_dots.selectedColor, style.selected_color);
    PIN_PAGES(_dots.selectedOpacity, style.selected_opacity);
    PIN_PAGES(_isTouchBegin, is_turning);

    static Layout* layout(Widget* widget) { return static_cast<Layout*>(widget); }
    static ScrollView* scroll(Widget* widget) { return static_cast<ScrollView*>(widget); }
    static ListView* list(Widget* widget) { return static_cast<ListView*>(widget); }
    static cocos2d::Vector<Widget*>& items(const CocosNode* node) { return widgetOf<ListView>(node)->_items; }

    static void arrange(Layout* layout) {
        if (LayoutManager* manager = layout->createLayoutManager()) manager->doLayout(layout);
    }

    static int firstFocus(Layout* layout, int direction) {
        const auto choose = layout->onPassFocusToChild;
        return choose ? choose(Widget::FocusDirection(direction), nullptr) : -1;
    }

    static void handleTouch(ScrollView* view, CocosTouchPhase phase, Touch* touch) {
        void (ScrollView::*const handlers[])(Touch*) = {&ScrollView::handlePressLogic, &ScrollView::handleMoveLogic,
                                                        &ScrollView::handleReleaseLogic,
                                                        &ScrollView::handleReleaseLogic};
        (view->*handlers[phase])(touch);
    }

    static void addScrolling(CocosContainerClass& table) {
        table.set_direction =
            COCOS_RS_WIDGET_CALL_WITH((int direction), scroll(widget)->setDirection(ScrollView::Direction(direction)));
        table.handle_touch = COCOS_RS_WIDGET_CALL_WITH((CocosTouchPhase phase, const CocosTouch* touch),
                                                       handleTouch(scroll(widget), phase, facade(touch)));
        table.drag = COCOS_RS_WIDGET_CALL_WITH((CocosVec2 delta), scroll(widget)->scrollChildren(facade(delta)));
        table.move_content = COCOS_RS_WIDGET_CALL_WITH((CocosVec2 delta, bool mayBounce),
                                                       scroll(widget)->moveInnerContainer(facade(delta), mayBounce));
        table.overshoot = COCOS_RS_WIDGET_CALL_WITH((CocosVec2 addition),
                                                    abi(scroll(widget)->getHowMuchOutOfBoundary(facade(addition))));
        table.fling =
            COCOS_RS_WIDGET_CALL_WITH((CocosVec2 delta, CocosVec2 velocity),
                                      scroll(widget)->startAttenuatingAutoScroll(facade(delta), facade(velocity)));
        table.stop_epsilon = COCOS_RS_WIDGET_CALL(scroll(widget)->getAutoScrollStopEpsilon());
    }

    static CocosContainerClass makeTable() {
        CocosContainerClass table;
        table.do_layout = COCOS_RS_WIDGET_CALL(layout(widget)->doLayout());
        table.request_layout = COCOS_RS_WIDGET_CALL(layout(widget)->requestDoLayout());
        table.arrange = COCOS_RS_WIDGET_CALL(arrange(layout(widget)));
        table.first_focus = COCOS_RS_WIDGET_CALL_WITH((int direction), firstFocus(layout(widget), direction));
        addScrolling(table);
        table.items = [](const CocosNode* node) { return objectList<CocosObjectList_Node>(items(node)); };
        table.push_item = [](const CocosNode* node, const CocosNode* item) { items(node).pushBack(widgetOf(item)); };
        table.erase_item = [](const CocosNode* node, size_t index) { items(node).erase(ssize_t(index)); };
        table.items_changed = COCOS_RS_WIDGET_CALL(list(widget)->onItemListChanged());
        table.fit_item =
            COCOS_RS_WIDGET_CALL_WITH((const CocosNode* item), list(widget)->remedyLayoutParameter(widgetOf(item)));
        return table;
    }
};

const CocosContainerClass* cocos_rs::containerClass() {
    static const CocosContainerClass table = ContainerAccess::makeTable();
    return &table;
}

#define EMBED_KIND(Class, prefix, Kind, first)                                         \
    Class::Class() { prefix##_construct(abi(this), reinterpret_cast<Kind*>(&first)); } \
    Class::~Class() { prefix##_destruct(abi(this), reinterpret_cast<Kind*>(&first)); } \
    Class* Class::create() { return COCOS_RS_CREATE(Class, init()); }                  \
    IMPLEMENT_CLASS_GUI_INFO(Class)

EMBED_KIND(Layout, cocos_layout, CocosLayoutKind, _backGroundImage)
EMBED_KIND(ScrollView, cocos_ui_scroll, CocosScrollKind, _innerContainer)
EMBED_KIND(ListView, cocos_ui_list, CocosListKind, _model)
EMBED_KIND(PageView, cocos_ui_pages, CocosPagesKind, _enginePages)
