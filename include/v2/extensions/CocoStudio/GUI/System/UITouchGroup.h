// A layer that hands each touch to the foremost of its widgets that takes it.
#pragma once

#include "CocoStudio/GUI/System/UIHelper.h"
#include "layers_scenes_transitions_nodes/CCLayer.h"

namespace cocos2d {
namespace ui {

class TouchGroup : public CCLayer {
public:
    static TouchGroup* create();
    TouchGroup();
    ~TouchGroup() override;
    bool init() override;
    void onEnter() override;
    void onExit() override;

    void addWidget(Widget* widget) { m_pRootWidget->addChild(widget); }
    void removeWidget(Widget* widget) { m_pRootWidget->removeChild(widget); }
    virtual void clear() { m_pRootWidget->removeAllChildren(); }
    Widget* getRootWidget() { return m_pRootWidget; }
    Widget* getWidgetByTag(int tag) { return UIHelper::seekWidgetByTag(m_pRootWidget, tag); }
    Widget* getWidgetByName(const char* name) { return UIHelper::seekWidgetByName(m_pRootWidget, name); }

    bool ccTouchBegan(CCTouch* touch, CCEvent* event) override { return checkEventWidget(touch, event); }
    void ccTouchMoved(CCTouch* touch, CCEvent* event) override;
    void ccTouchEnded(CCTouch* touch, CCEvent* event) override;
    void ccTouchCancelled(CCTouch* touch, CCEvent* event) override;

protected:
    bool checkEventWidget(CCTouch* touch, CCEvent* event);
    // Says whether the widget, or one inside it, has taken the touch.
    bool checkTouchEvent(Widget* root, CCTouch* touch, CCEvent* event);

    Widget* m_pRootWidget = nullptr;
    CCArray* m_pSelectedWidgets;

private:
    void tellSelected(void (Widget::*tell)(CCTouch*, CCEvent*), CCTouch* touch, CCEvent* event, bool isLast);
};

}  // namespace ui
}  // namespace cocos2d
