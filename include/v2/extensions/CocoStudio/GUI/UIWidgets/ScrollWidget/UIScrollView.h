// A window on a larger layout, which holds its children.
#pragma once

#include "CocoStudio/GUI/Layouts/UILayout.h"

namespace cocos2d {
namespace ui {

enum SCROLLVIEW_DIR { SCROLLVIEW_DIR_NONE, SCROLLVIEW_DIR_VERTICAL, SCROLLVIEW_DIR_HORIZONTAL, SCROLLVIEW_DIR_BOTH };
enum ScrollviewEventType {
    SCROLLVIEW_EVENT_SCROLL_TO_TOP,
    SCROLLVIEW_EVENT_SCROLL_TO_BOTTOM,
    SCROLLVIEW_EVENT_SCROLL_TO_LEFT,
    SCROLLVIEW_EVENT_SCROLL_TO_RIGHT,
    SCROLLVIEW_EVENT_SCROLLING,
    SCROLLVIEW_EVENT_BOUNCE_TOP,
    SCROLLVIEW_EVENT_BOUNCE_BOTTOM,
    SCROLLVIEW_EVENT_BOUNCE_LEFT,
    SCROLLVIEW_EVENT_BOUNCE_RIGHT
};
typedef void (CCObject::*SEL_ScrollViewEvent)(CCObject*, ScrollviewEventType);
#define scrollvieweventselector(method) (cocos2d::ui::SEL_ScrollViewEvent)(&method)

class ScrollView : public Layout {
    COCOS_RS_WIDGET(ScrollView)

    virtual void setDirection(SCROLLVIEW_DIR direction);
    SCROLLVIEW_DIR getDirection();
    Layout* getInnerContainer() { return _innerContainer; }
    // It is never smaller than the view.
    void setInnerContainerSize(const CCSize& size);
    const CCSize& getInnerContainerSize() const { return _innerContainer->getSize(); }
    void setBounceEnabled(bool enabled);
    bool isBounceEnabled() const;
    void setInertiaScrollEnabled(bool enabled);
    bool isInertiaScrollEnabled() const;
    void addEventListenerScrollView(CCObject* target, SEL_ScrollViewEvent selector);

    // Percentages count from the top left. An attenuated glide slows towards its end.
    void scrollToPercentVertical(float percent, float time, bool attenuated);
    void scrollToPercentHorizontal(float percent, float time, bool attenuated);
    void scrollToPercentBothDirection(const CCPoint& percent, float time, bool attenuated);
    void scrollToTop(float time, bool attenuated) { scrollToPercentVertical(0, time, attenuated); }
    void scrollToBottom(float time, bool attenuated) { scrollToPercentVertical(100, time, attenuated); }
    void scrollToLeft(float time, bool attenuated) { scrollToPercentHorizontal(0, time, attenuated); }
    void scrollToRight(float time, bool attenuated) { scrollToPercentHorizontal(100, time, attenuated); }
    void scrollToTopLeft(float time, bool attenuated) { scrollToPercentBothDirection(CCPoint(0, 0), time, attenuated); }
    void scrollToTopRight(float time, bool attenuated) {
        scrollToPercentBothDirection(CCPoint(100, 0), time, attenuated);
    }
    void scrollToBottomLeft(float time, bool attenuated) {
        scrollToPercentBothDirection(CCPoint(0, 100), time, attenuated);
    }
    void scrollToBottomRight(float time, bool attenuated) {
        scrollToPercentBothDirection(CCPoint(100, 100), time, attenuated);
    }
    void jumpToPercentVertical(float percent);
    void jumpToPercentHorizontal(float percent);
    void jumpToPercentBothDirection(const CCPoint& percent);
    void jumpToTop() { jumpToPercentVertical(0); }
    void jumpToBottom() { jumpToPercentVertical(100); }
    void jumpToLeft() { jumpToPercentHorizontal(0); }
    void jumpToRight() { jumpToPercentHorizontal(100); }
    void jumpToTopLeft() { jumpToPercentBothDirection(CCPoint(0, 0)); }
    void jumpToTopRight() { jumpToPercentBothDirection(CCPoint(100, 0)); }
    void jumpToBottomLeft() { jumpToPercentBothDirection(CCPoint(0, 100)); }
    void jumpToBottomRight() { jumpToPercentBothDirection(CCPoint(100, 100)); }

protected:
    void initRenderer() override;

    Layout* _innerContainer = nullptr;
};

}  // namespace ui
}  // namespace cocos2d
