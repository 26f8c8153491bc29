// ScrollView, ListView and PageView.
#include "base/CCRefPtr.h"
#include "common/ui/widget_bridge.h"
#include "ui/UIPageView.h"

using namespace cocos_rs;

namespace cocos2d {
namespace ui {

void ScrollView::update(float delta) { cocos_widget_update(abi(this), delta); }
void ScrollView::setInnerContainerSize(const Size& size) { cocos_ui_scroll_set_inner_size(abi(this), abi(size)); }
void ScrollView::setInnerContainerPosition(const Vec2& offset) { cocos_ui_scroll_set_offset(abi(this), abi(offset)); }
void ScrollView::addChild(Node* child, int z, int tag) { _innerContainer->addChild(child, z, tag); }
void ScrollView::addChild(Node* child, int z, const std::string& name) { _innerContainer->addChild(child, z, name); }
void ScrollView::removeChild(Node* child, bool cleanup) { _innerContainer->removeChild(child, cleanup); }
void ScrollView::removeAllChildrenWithCleanup(bool cleanup) { _innerContainer->removeAllChildrenWithCleanup(cleanup); }

void ScrollView::setDirection(Direction direction) { cocos_ui_scroll_set_direction(abi(this), int(direction)); }
void ScrollView::stopScroll() { cocos_ui_scroll_stop_drag(abi(this)); }
void ScrollView::stopAutoScroll() { cocos_ui_scroll_stop_glide(abi(this)); }

void ScrollView::stopOverallScroll() {
    stopScroll();
    stopAutoScroll();
}

void ScrollView::jumpToPercent(float across, float down) { cocos_ui_scroll_jump_to_percent(abi(this), across, down); }
void ScrollView::scrollToPercent(float across, float down, float time, bool attenuated) {
    cocos_ui_scroll_glide_to_percent(abi(this), across, down, time, attenuated);
}
Vec2 ScrollView::getScrolledPercentBothDirection() const { return facade(cocos_ui_scroll_percent(abi(this))); }

void ScrollView::setScrollBarEnabled(bool enabled) { cocos_ui_scroll_set_has_bars(abi(this), enabled); }
void ScrollView::setScrollBarAutoHideEnabled(bool enabled) { cocos_ui_scroll_set_bars_hide(abi(this), enabled); }
void ScrollView::updateScrollBar(const Vec2& overshoot) { cocos_ui_scroll_move_bars(abi(this), abi(overshoot)); }

void ScrollView::setScrollBarWidth(float width) {
    _bars.width = width;
    cocos_ui_scroll_restyle_bars(abi(this));
}

void ScrollView::setScrollBarColor(const Color3B& color) {
    _bars.color = color;
    cocos_ui_scroll_restyle_bars(abi(this));
}

static bool touchAsScrollView(ScrollView* view, CocosTouchPhase phase, Touch* touch) {
    return cocos_widget_touch_as(abi(view), CocosWidgetKind_ScrollView, phase, abi(touch));
}

bool ScrollView::onTouchBegan(Touch* touch, Event*) { return touchAsScrollView(this, CocosTouchPhase_Began, touch); }
void ScrollView::onTouchMoved(Touch* touch, Event*) { touchAsScrollView(this, CocosTouchPhase_Moved, touch); }
void ScrollView::onTouchEnded(Touch* touch, Event*) { touchAsScrollView(this, CocosTouchPhase_Ended, touch); }
void ScrollView::onTouchCancelled(Touch* touch, Event*) { touchAsScrollView(this, CocosTouchPhase_Cancelled, touch); }
void ScrollView::interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    cocos_widget_intercept_touch_as(abi(this), CocosWidgetKind_ScrollView, CocosTouchPhase(event), abi(sender),
                                    abi(touch));
}
void ListView::interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    cocos_widget_intercept_touch_as(abi(this), CocosWidgetKind_ListView, CocosTouchPhase(event), abi(sender),
                                    abi(touch));
}

#define HANDLE_TOUCH(Class, method, phase)                                                                     \
    void Class::method(Touch* touch) {                                                                         \
        cocos_ui_scroll_handle_touch(abi(this), CocosWidgetKind_##Class, CocosTouchPhase_##phase, abi(touch)); \
    }
HANDLE_TOUCH(ScrollView, handlePressLogic, Began)
HANDLE_TOUCH(ScrollView, handleMoveLogic, Moved)
HANDLE_TOUCH(ScrollView, handleReleaseLogic, Ended)
HANDLE_TOUCH(ListView, handleReleaseLogic, Ended)
HANDLE_TOUCH(PageView, handlePressLogic, Began)
HANDLE_TOUCH(PageView, handleReleaseLogic, Ended)

void ScrollView::scrollChildren(const Vec2& delta) { cocos_ui_scroll_drag(abi(this), abi(delta)); }
void ScrollView::moveInnerContainer(const Vec2& delta, bool canStartBounceBack) {
    cocos_ui_scroll_move_content(abi(this), abi(delta), canStartBounceBack);
}
Vec2 ScrollView::getHowMuchOutOfBoundary(const Vec2& addition) {
    return facade(cocos_ui_scroll_overshoot(abi(this), abi(addition)));
}
void ScrollView::startAttenuatingAutoScroll(const Vec2& delta, const Vec2& initialVelocity) {
    cocos_ui_scroll_fling(abi(this), abi(delta), abi(initialVelocity));
}
float ScrollView::getAutoScrollStopEpsilon() const { return cocos_ui_scroll_stop_epsilon(abi(this)); }
Vec2 ScrollView::flattenVectorByDirection(const Vec2& vector) {
    return facade(cocos_ui_scroll_flatten(abi(this), abi(vector)));
}
bool ScrollView::isOutOfBoundary() { return cocos_ui_scroll_is_outside(abi(this)); }
void ScrollView::gatherTouchMove(const Vec2& delta) { cocos_ui_scroll_note_move(abi(this), abi(delta)); }
Vec2 ScrollView::calculateTouchMoveVelocity() const { return facade(cocos_ui_scroll_velocity(abi(this))); }
void ScrollView::startAutoScroll(const Vec2& delta, float time, bool attenuated) {
    cocos_ui_scroll_glide_by(abi(this), abi(delta), time, attenuated);
}
bool ScrollView::startBounceBackIfNeeded() { return cocos_ui_scroll_bounce_back(abi(this)); }
void ScrollView::jumpToDestination(const Vec2& destination) { cocos_ui_scroll_jump_to(abi(this), abi(destination)); }

bool ScrollView::calculateCurrAndPrevTouchPoints(Touch* touch, Vec3* current, Vec3* previous) {
    CocosVec2 from = {}, to = {};
    const bool isWithin = cocos_ui_scroll_last_move(abi(this), abi(touch), &from, &to);
    *previous = Vec3(from.x, from.y, 0);
    *current = Vec3(to.x, to.y, 0);
    return isWithin;
}

void ScrollView::copySpecialProperties(Widget* model) {
    Layout::copySpecialProperties(model);
    if (auto view = dynamic_cast<ScrollView*>(model)) {
        addEventListenerScrollView(view->_scrollViewEventListener, view->_scrollViewEventSelector);
        _eventCallback = view->_eventCallback;
        _ccEventCallback = view->_ccEventCallback;
    }
}

void ScrollView::callListeners(int signal, int type) {
    if (signal != CocosWidgetSignal_Scroll) return;
    // The older enum lacks this value.
    const int moved = int(EventType::CONTAINER_MOVED);
    if (type != moved) {
        callSelector(_scrollViewEventListener, _scrollViewEventSelector, this,
                     ScrollviewEventType(type - (type > moved)));
    }
    callCopy(_eventCallback, this, EventType(type));
}

void ListView::setItemModel(Widget* model) {
    if (model) replaceRetained(_model, model);
}

void ListView::pushBackDefaultItem() { cocos_ui_list_add_default(abi(this), nullptr); }
void ListView::insertDefaultItem(ssize_t index) { cocos_ui_list_add_default(abi(this), &index); }
void ListView::pushBackCustomItem(Widget* item) { cocos_ui_list_push(abi(this), abi(item)); }
void ListView::insertCustomItem(Widget* item, ssize_t index) { cocos_ui_list_insert(abi(this), index, abi(item)); }
void ListView::removeItem(ssize_t index) { cocos_ui_list_remove(abi(this), index); }
void ListView::setCurSelectedIndex(int index) { cocos_ui_list_select(abi(this), index); }
void ListView::onItemListChanged() { cocos_ui_list_items_changed(abi(this)); }
void ListView::remedyLayoutParameter(Widget* item) { cocos_ui_list_fit_item(abi(this), abi(item)); }

// The child is held meanwhile, since its onEnter may remove it.
void ListView::addChild(Node* child, int localZOrder, int tag) {
    const RefPtr<Node> held(child);
    ScrollView::addChild(child, localZOrder, tag);
    cocos_ui_list_child_added(abi(this), abi(child));
}

void ListView::addChild(Node* child, int localZOrder, const std::string& name) {
    const RefPtr<Node> held(child);
    ScrollView::addChild(child, localZOrder, name);
    cocos_ui_list_child_added(abi(this), abi(child));
}

void ListView::removeChild(Node* child, bool cleanup) {
    cocos_ui_list_forget(abi(this), abi(child));
    ScrollView::removeChild(child, cleanup);
}

void ListView::removeAllChildrenWithCleanup(bool cleanup) {
    const RefPtr<Node> held(this);
    ScrollView::removeAllChildrenWithCleanup(cleanup);
    cocos_ui_list_forget_all(abi(this));
}

void ListView::setPadding(float left, float top, float right, float bottom) {
    setLeftPadding(left);
    setTopPadding(top);
    setRightPadding(right);
    setBottomPadding(bottom);
}

Widget* ListView::getClosestItemToPosition(const Vec2& position, const Vec2& itemAnchor) const {
    return getItem(cocos_ui_list_closest(abi(this), abi(position), abi(itemAnchor)));
}
Widget* ListView::getClosestItemToPositionInCurrentView(const Vec2& ratio, const Vec2& itemAnchor) const {
    const Vec2 inView(_contentSize.width * ratio.x, _contentSize.height * ratio.y);
    return getClosestItemToPosition(inView - getInnerContainerPosition(), itemAnchor);
}
Widget* ListView::itemAt(Direction direction, float x, float y) const {
    return direction == _direction ? getClosestItemToPositionInCurrentView(Vec2(x, y), Vec2::ANCHOR_MIDDLE) : nullptr;
}
Vec2 ListView::calculateItemDestination(const Vec2& ratioInView, Widget* item, const Vec2& itemAnchor) {
    return facade(cocos_ui_list_offset_for(abi(this), abi(item), abi(ratioInView), abi(itemAnchor)));
}
void ListView::jumpToItem(ssize_t index, const Vec2& ratioInView, const Vec2& itemAnchor) {
    cocos_ui_list_jump_to_item(abi(this), index, abi(ratioInView), abi(itemAnchor));
}
void ListView::scrollToItem(ssize_t index, const Vec2& ratioInView, const Vec2& itemAnchor, float time) {
    cocos_ui_list_glide_to_item(abi(this), index, abi(ratioInView), abi(itemAnchor), time);
}
void ListView::setMagneticType(MagneticType type) { cocos_ui_list_set_magnet(abi(this), int(type)); }
void ListView::startMagneticScroll() { cocos_ui_list_snap(abi(this)); }

void ListView::copySpecialProperties(Widget* model) {
    ScrollView::copySpecialProperties(model);
    if (auto list = dynamic_cast<ListView*>(model)) {
        addEventListenerListView(list->_listViewEventListener, list->_listViewEventSelector);
        _eventCallback = list->_eventCallback;
    }
}

void ListView::callListeners(int signal, int type) {
    if (signal != CocosWidgetSignal_List) return ScrollView::callListeners(signal, type);
    callSelector(_listViewEventListener, _listViewEventSelector, this, ListViewEventType(type));
    callCopy(_eventCallback, this, EventType(type));
}

void PageView::addEventListener(const ccScrollViewCallback& callback) {
    ScrollView::addEventListener(callback);
    _reportsTurns = false;
}

void PageView::addEventListener(const ccPageViewCallback& callback) {
    _eventCallback = callback;
    addEventListenerPageView(_pageViewEventListener, _pageViewEventSelector);
}

void PageView::addEventListenerPageView(Ref* target, SEL_PageViewEvent selector) {
    _pageViewEventListener = target;
    _pageViewEventSelector = selector;
    ScrollView::_eventCallback = nullptr;
    _reportsTurns = true;
}

ssize_t PageView::getCurrentPageIndex() { return cocos_ui_pages_current(abi(this)); }
void PageView::scrollToItem(ssize_t index, float time) { cocos_ui_pages_glide_to(abi(this), index, time); }
void PageView::setCustomScrollThreshold(float) { log("PageView: a custom scroll threshold has no effect"); }
void PageView::setUsingCustomScrollThreshold(bool) { setCustomScrollThreshold(0); }

Vector<Layout*>& PageView::getPages() {
    _pages.clear();
    for (Widget* item : _items) {
        if (auto page = dynamic_cast<Layout*>(item)) _pages.pushBack(page);
    }
    return _pages;
}

void PageView::setIndicatorEnabled(bool enabled) { cocos_ui_pages_set_has_indicator(abi(this), enabled); }
bool PageView::getIndicatorEnabled() const { return cocos_ui_pages_has_indicator(abi(this)); }
void PageView::refreshIndicatorPosition() { cocos_ui_pages_restyle_indicator(abi(this)); }
void PageView::setIndicatorPosition(const Vec2& position) { cocos_ui_pages_move_indicator(abi(this), abi(position)); }
const Vec2& PageView::getIndicatorPosition() const {
    return _indicatorPosition = facade(cocos_ui_pages_indicator_position(abi(this)));
}
void PageView::setIndicatorIndexNodesTexture(const std::string& name, TextureResType type) {
    cocos_ui_pages_set_indicator_picture(abi(this), {abi(name), int(type)});
}

void PageView::copySpecialProperties(Widget* model) {
    ListView::copySpecialProperties(model);
    if (auto pages = dynamic_cast<PageView*>(model)) {
        _pageViewEventListener = pages->_pageViewEventListener;
        _pageViewEventSelector = pages->_pageViewEventSelector;
        _eventCallback = pages->_eventCallback;
        _reportsTurns = pages->_reportsTurns;
    }
}

void PageView::callListeners(int signal, int type) {
    if (signal != CocosWidgetSignal_Page) return ListView::callListeners(signal, type);
    if (!_reportsTurns) return;
    callSelector(_pageViewEventListener, _pageViewEventSelector, this, PAGEVIEW_EVENT_TURNING);
    callCopy(_eventCallback, this, EventType::TURNING);
}

}  // namespace ui
}  // namespace cocos2d
