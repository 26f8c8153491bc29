// A row of layouts, of which one shows at a time.
#pragma once

#include "CocoStudio/GUI/Layouts/UILayout.h"

namespace cocos2d {
namespace ui {

enum PageViewEventType { PAGEVIEW_EVENT_TURNING };
typedef void (CCObject::*SEL_PageViewEvent)(CCObject*, PageViewEventType);
#define pagevieweventselector(method) (cocos2d::ui::SEL_PageViewEvent)(&method)

class PageView : public Layout {
    COCOS_RS_WIDGET(PageView)

    // A page takes the size of the view.
    void addPage(Layout* page);
    void insertPage(Layout* page, int index);
    // With `forceCreate`, an index past the last page adds one.
    void addWidgetToPage(Widget* widget, int index, bool forceCreate);
    void removePage(Layout* page) { removeChild(page); }
    void removePageAtIndex(int index);
    void removeAllPages() { removeAllChildren(); }
    CCArray* getPages() { return lendItems(); }
    Layout* getPage(int index);

    void scrollToPage(int index);
    // During `scrollToPage`, it is already the goal.
    int getCurPageIndex() const;
    void addEventListenerPageView(CCObject* target, SEL_PageViewEvent selector);
};

}  // namespace ui
}  // namespace cocos2d
