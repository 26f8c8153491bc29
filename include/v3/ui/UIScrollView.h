#pragma once

#include "ui/UILayout.h"

namespace cocos2d {
namespace ui {

enum ScrollviewEventType {
    SCROLLVIEW_EVENT_SCROLL_TO_TOP,
    SCROLLVIEW_EVENT_SCROLL_TO_BOTTOM,
    SCROLLVIEW_EVENT_SCROLL_TO_LEFT,
    SCROLLVIEW_EVENT_SCROLL_TO_RIGHT,
    SCROLLVIEW_EVENT_SCROLLING,
    SCROLLVIEW_EVENT_BOUNCE_TOP,
    SCROLLVIEW_EVENT_BOUNCE_BOTTOM,
    SCROLLVIEW_EVENT_BOUNCE_LEFT,
    SCROLLVIEW_EVENT_BOUNCE_RIGHT,
    SCROLLVIEW_EVENT_SCROLLING_BEGAN,
    SCROLLVIEW_EVENT_SCROLLING_ENDED,
    SCROLLVIEW_EVENT_AUTOSCROLL_ENDED,
};
typedef void (Ref::*SEL_ScrollViewEvent)(Ref*, ScrollviewEventType);
#define scrollvieweventselector(method) (cocos2d::ui::SEL_ScrollViewEvent)(&method)

// Its children are those of its inner container.
class ScrollView : public Layout {
    DECLARE_CLASS_GUI_INFO
public:
    enum class Direction { NONE, VERTICAL, HORIZONTAL, BOTH };
    enum class EventType {
        SCROLL_TO_TOP,
        SCROLL_TO_BOTTOM,
        SCROLL_TO_LEFT,
        SCROLL_TO_RIGHT,
        SCROLLING,
        BOUNCE_TOP,
        BOUNCE_BOTTOM,
        BOUNCE_LEFT,
        BOUNCE_RIGHT,
        CONTAINER_MOVED,
        SCROLLING_BEGAN,
        SCROLLING_ENDED,
        AUTOSCROLL_ENDED,
    };
    typedef std::function<void(Ref*, EventType)> ccScrollViewCallback;

    static ScrollView* create();
    ScrollView();
    ~ScrollView() override;
    std::string getDescription() const override { return "ScrollView"; }
    void update(float delta) override;
    virtual void addEventListener(const ccScrollViewCallback& callback) { _eventCallback = callback; }
    void addEventListenerScrollView(Ref* target, SEL_ScrollViewEvent selector) {
        _scrollViewEventListener = target;
        _scrollViewEventSelector = selector;
    }

    // The container.
    Layout* getInnerContainer() const { return _innerContainer; }
    void setInnerContainerSize(const Size& size);
    const Size& getInnerContainerSize() const { return _innerContainer->getContentSize(); }
    void setInnerContainerPosition(const Vec2& position);
    const Vec2& getInnerContainerPosition() const { return _innerContainer->getPosition(); }
    Type getLayoutType() const override { return _innerContainer->getLayoutType(); }
    void addChild(Node* child) override { ScrollView::addChild(child, orderOf(child)); }
    void addChild(Node* child, int localZOrder) override { ScrollView::addChild(child, localZOrder, tagOf(child)); }
    void addChild(Node* child, int localZOrder, int tag) override;
    void addChild(Node* child, int localZOrder, const std::string& name) override;
    void removeChild(Node* child, bool cleanup = true) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
    Vector<Node*>& getChildren() override { return _innerContainer->getChildren(); }
    const Vector<Node*>& getChildren() const override { return _innerContainer->getChildren(); }
    ssize_t getChildrenCount() const override { return _innerContainer->getChildrenCount(); }

    // How it moves.
    virtual void setDirection(Direction direction);
    Direction getDirection() const { return _direction; }
    void setBounceEnabled(bool enabled) { _bounceEnabled = enabled; }
    bool isBounceEnabled() const { return _bounceEnabled; }
    void setInertiaScrollEnabled(bool enabled) { _inertiaScrollEnabled = enabled; }
    bool isInertiaScrollEnabled() const { return _inertiaScrollEnabled; }
    void setTouchTotalTimeThreshold(float seconds) { _touchTotalTimeThreshold = seconds; }
    float getTouchTotalTimeThreshold() const { return _touchTotalTimeThreshold; }
    bool isScrolling() const { return _scrolling; }
    bool isAutoScrolling() const { return _autoScrolling; }
    virtual void stopScroll();
    virtual void stopAutoScroll();
    virtual void stopOverallScroll();
    bool onTouchBegan(Touch* touch, Event* event) override;
    void onTouchMoved(Touch* touch, Event* event) override;
    void onTouchEnded(Touch* touch, Event* event) override;
    void onTouchCancelled(Touch* touch, Event* event) override;
    void interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) override;

    // Percentages run from the left and from the top. A corner needs a view that moves both ways.
    virtual void jumpToTop() { jumpToPercent(NAN, 0); }
    virtual void jumpToBottom() { jumpToPercent(NAN, 100); }
    virtual void jumpToLeft() { jumpToPercent(0, NAN); }
    virtual void jumpToRight() { jumpToPercent(100, NAN); }
    virtual void jumpToTopLeft() { jumpToPercent(0, 0); }
    virtual void jumpToTopRight() { jumpToPercent(100, 0); }
    virtual void jumpToBottomLeft() { jumpToPercent(0, 100); }
    virtual void jumpToBottomRight() { jumpToPercent(100, 100); }
    virtual void jumpToPercentVertical(float percent) { jumpToPercent(NAN, percent); }
    virtual void jumpToPercentHorizontal(float percent) { jumpToPercent(percent, NAN); }
    virtual void jumpToPercentBothDirection(const Vec2& percent) { jumpToPercent(percent.x, percent.y); }
    virtual void scrollToTop(float time, bool attenuated) { scrollToPercent(NAN, 0, time, attenuated); }
    virtual void scrollToBottom(float time, bool attenuated) { scrollToPercent(NAN, 100, time, attenuated); }
    virtual void scrollToLeft(float time, bool attenuated) { scrollToPercent(0, NAN, time, attenuated); }
    virtual void scrollToRight(float time, bool attenuated) { scrollToPercent(100, NAN, time, attenuated); }
    virtual void scrollToTopLeft(float time, bool attenuated) { scrollToPercent(0, 0, time, attenuated); }
    virtual void scrollToTopRight(float time, bool attenuated) { scrollToPercent(100, 0, time, attenuated); }
    virtual void scrollToBottomLeft(float time, bool attenuated) { scrollToPercent(0, 100, time, attenuated); }
    virtual void scrollToBottomRight(float time, bool attenuated) { scrollToPercent(100, 100, time, attenuated); }
    virtual void scrollToPercentVertical(float percent, float time, bool attenuated) {
        scrollToPercent(NAN, percent, time, attenuated);
    }
    virtual void scrollToPercentHorizontal(float percent, float time, bool attenuated) {
        scrollToPercent(percent, NAN, time, attenuated);
    }
    virtual void scrollToPercentBothDirection(const Vec2& percent, float time, bool attenuated) {
        scrollToPercent(percent.x, percent.y, time, attenuated);
    }
    Vec2 getScrolledPercentBothDirection() const;
    float getScrolledPercentHorizontal() const { return getScrolledPercentBothDirection().x; }
    float getScrolledPercentVertical() const { return getScrolledPercentBothDirection().y; }

    // The bars. Turning them on or changing the direction resets their style.
    void setScrollBarEnabled(bool enabled);
    bool isScrollBarEnabled() const { return _scrollBarEnabled; }
    void setScrollBarPositionFromCorner(const Vec2& inset) { _bars.verticalInset = _bars.horizontalInset = inset; }
    void setScrollBarPositionFromCornerForVertical(const Vec2& inset) { _bars.verticalInset = inset; }
    Vec2 getScrollBarPositionFromCornerForVertical() const { return _bars.verticalInset; }
    void setScrollBarPositionFromCornerForHorizontal(const Vec2& inset) { _bars.horizontalInset = inset; }
    Vec2 getScrollBarPositionFromCornerForHorizontal() const { return _bars.horizontalInset; }
    void setScrollBarWidth(float width);
    float getScrollBarWidth() const { return _bars.width; }
    void setScrollBarColor(const Color3B& color);
    const Color3B& getScrollBarColor() const { return _bars.color; }
    void setScrollBarOpacity(GLubyte opacity) { _bars.opacity = opacity; }
    GLubyte getScrollBarOpacity() const { return _bars.opacity; }
    void setScrollBarAutoHideEnabled(bool enabled);
    bool isScrollBarAutoHideEnabled() const { return _bars.hides; }
    void setScrollBarAutoHideTime(float seconds) { _bars.hideSeconds = seconds; }
    float getScrollBarAutoHideTime() const { return _bars.hideSeconds; }

protected:
    virtual void handlePressLogic(Touch* touch);
    virtual void handleMoveLogic(Touch* touch);
    virtual void handleReleaseLogic(Touch* touch);
    virtual void scrollChildren(const Vec2& delta);
    virtual void moveInnerContainer(const Vec2& delta, bool canStartBounceBack);
    virtual Vec2 getHowMuchOutOfBoundary(const Vec2& addition = Vec2::ZERO);
    virtual void startAttenuatingAutoScroll(const Vec2& delta, const Vec2& initialVelocity);
    virtual float getAutoScrollStopEpsilon() const;
    void copySpecialProperties(Widget* model) override;
    void callListeners(int signal, int eventType) override;

    Vec2 flattenVectorByDirection(const Vec2& vector);
    bool isOutOfBoundary();
    bool calculateCurrAndPrevTouchPoints(Touch* touch, Vec3* current, Vec3* previous);
    void gatherTouchMove(const Vec2& delta);
    Vec2 calculateTouchMoveVelocity() const;
    void startAutoScroll(const Vec2& delta, float time, bool attenuated);
    void startAutoScrollToDestination(const Vec2& destination, float time, bool attenuated) {
        startAutoScroll(destination - getInnerContainerPosition(), time, attenuated);
    }
    bool startBounceBackIfNeeded();
    void jumpToDestination(const Vec2& destination);
    void updateScrollBar(const Vec2& outOfBoundary);

    // From here to `_scrollBarEnabled` is the engine's CocosScrollKind.
    Layout* _innerContainer;

private:
    void* _engineScroll;

protected:
    Direction _direction;
    float _topBoundary;
    float _bottomBoundary;
    float _leftBoundary;
    float _rightBoundary;
    float _childFocusCancelOffsetInInch;
    float _touchTotalTimeThreshold;

private:
    friend struct cocos_rs::ContainerAccess;
    // An axis that is given NAN stays where it is.
    void jumpToPercent(float across, float down);
    void scrollToPercent(float across, float down, float time, bool attenuated);

    struct BarStyle {
        Vec2 verticalInset;
        Vec2 horizontalInset;
        float width;
        float hideSeconds;
        Color3B color;
        GLubyte opacity;
        bool hides;
    } _bars;

protected:
    bool _bePressed;
    bool _scrolling;
    bool _autoScrolling;
    bool _inertiaScrollEnabled;
    bool _bounceEnabled;
    bool _scrollBarEnabled;

    Ref* _scrollViewEventListener = nullptr;
    SEL_ScrollViewEvent _scrollViewEventSelector = nullptr;
    ccScrollViewCallback _eventCallback;
};

}  // namespace ui
}  // namespace cocos2d
