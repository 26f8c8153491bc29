// A scroll view of a row or a column of items.
#pragma once

#include "CocoStudio/GUI/UIWidgets/ScrollWidget/UIScrollView.h"

namespace cocos2d {
namespace ui {

enum ListViewGravity {
    LISTVIEW_GRAVITY_LEFT,
    LISTVIEW_GRAVITY_RIGHT,
    LISTVIEW_GRAVITY_CENTER_HORIZONTAL,
    LISTVIEW_GRAVITY_TOP,
    LISTVIEW_GRAVITY_BOTTOM,
    LISTVIEW_GRAVITY_CENTER_VERTICAL
};
enum ListViewEventType { LISTVIEW_ONSELECTEDITEM_START, LISTVIEW_ONSELECTEDITEM_END };
typedef void (CCObject::*SEL_ListViewEvent)(CCObject*, ListViewEventType);
#define listvieweventselector(method) (cocos2d::ui::SEL_ListViewEvent)(&method)

class ListView : public ScrollView {
    COCOS_RS_WIDGET(ListView)

    // A default item is a clone of the model.
    void setItemModel(Widget* model);
    void pushBackDefaultItem();
    void insertDefaultItem(int index);
    void pushBackCustomItem(Widget* item);
    void insertCustomItem(Widget* item, int index);
    void removeItem(int index);
    void removeLastItem() { removeItem(int(getItems()->count()) - 1); }
    void removeAllItems() { removeAllChildren(); }
    CCArray* getItems() { return lendItems(); }
    Widget* getItem(unsigned int index);
    unsigned int getIndex(Widget* item) const { return const_cast<ListView*>(this)->getItems()->indexOfObject(item); }

    void setGravity(ListViewGravity gravity);
    void setItemsMargin(float margin);
    float getItemsMargin();
    void requestRefreshView() { requestDoLayout(); }
    void refreshView() { requestDoLayout(), doLayout(); }

    int getCurSelectedIndex() const;
    void addEventListenerListView(CCObject* target, SEL_ListViewEvent selector);
};

}  // namespace ui
}  // namespace cocos2d
