#pragma once

#include "ui/UIScrollView.h"

namespace cocos2d {
namespace ui {

enum ListViewEventType { LISTVIEW_ONSELECTEDITEM_START, LISTVIEW_ONSELECTEDITEM_END };
typedef void (Ref::*SEL_ListViewEvent)(Ref*, ListViewEventType);
#define listvieweventselector(method) (cocos2d::ui::SEL_ListViewEvent)(&method)

class ListView : public ScrollView {
    DECLARE_CLASS_GUI_INFO
public:
    enum class Gravity { LEFT, RIGHT, CENTER_HORIZONTAL, TOP, BOTTOM, CENTER_VERTICAL };
    enum class EventType { ON_SELECTED_ITEM_START, ON_SELECTED_ITEM_END };
    enum class MagneticType { NONE, CENTER, BOTH_END, LEFT, RIGHT, TOP, BOTTOM };
    typedef std::function<void(Ref*, EventType)> ccListViewCallback;

    static ListView* create();
    ListView();
    ~ListView() override;
    std::string getDescription() const override { return "ListView"; }
    using ScrollView::addEventListener;
    void addEventListener(const ccListViewCallback& callback) { _eventCallback = callback; }
    void addEventListenerListView(Ref* target, SEL_ListViewEvent selector) {
        _listViewEventListener = target;
        _listViewEventSelector = selector;
    }

    // Items. A widget that is added as a child becomes the last.
    void setItemModel(Widget* model);
    void pushBackDefaultItem();
    void insertDefaultItem(ssize_t index);
    void pushBackCustomItem(Widget* item);
    void insertCustomItem(Widget* item, ssize_t index);
    void removeItem(ssize_t index);
    void removeLastItem() { removeItem(_items.size() - 1); }
    void removeAllItems() { removeAllChildren(); }
    Widget* getItem(ssize_t index) const { return size_t(index) < size_t(_items.size()) ? _items.at(index) : nullptr; }
    Vector<Widget*>& getItems() { return _items; }
    ssize_t getIndex(Widget* item) const { return _items.getIndex(item); }
    void setCurSelectedIndex(int index);
    ssize_t getCurSelectedIndex() const { return _curSelectedIndex; }
    void addChild(Node* child) override { ListView::addChild(child, orderOf(child)); }
    void addChild(Node* child, int localZOrder) override { ListView::addChild(child, localZOrder, tagOf(child)); }
    void addChild(Node* child, int localZOrder, int tag) override;
    void addChild(Node* child, int localZOrder, const std::string& name) override;
    void removeChild(Node* child, bool cleanup = true) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
    void interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) override;

    // Spacing.
    void setGravity(Gravity gravity) { change(_gravity, gravity); }
    void setItemsMargin(float margin) { change(_itemsMargin, margin); }
    float getItemsMargin() const { return _itemsMargin; }
    void setPadding(float left, float top, float right, float bottom);
    void setLeftPadding(float padding) { change(_leftPadding, padding); }
    float getLeftPadding() const { return _leftPadding; }
    void setTopPadding(float padding) { change(_topPadding, padding); }
    float getTopPadding() const { return _topPadding; }
    void setRightPadding(float padding) { change(_rightPadding, padding); }
    float getRightPadding() const { return _rightPadding; }
    void setBottomPadding(float padding) { change(_bottomPadding, padding); }
    float getBottomPadding() const { return _bottomPadding; }

    // A ratio or an anchor here is a fraction of the view or of an item, from its bottom left.
    Widget* getClosestItemToPosition(const Vec2& position, const Vec2& itemAnchor) const;
    Widget* getClosestItemToPositionInCurrentView(const Vec2& ratioInView, const Vec2& itemAnchor) const;
    Widget* getCenterItemInCurrentView() const { return itemAt(_direction, 0.5f, 0.5f); }
    Widget* getLeftmostItemInCurrentView() const { return itemAt(Direction::HORIZONTAL, 0, 0.5f); }
    Widget* getRightmostItemInCurrentView() const { return itemAt(Direction::HORIZONTAL, 1, 0.5f); }
    Widget* getTopmostItemInCurrentView() const { return itemAt(Direction::VERTICAL, 0.5f, 1); }
    Widget* getBottommostItemInCurrentView() const { return itemAt(Direction::VERTICAL, 0.5f, 0); }
    void jumpToItem(ssize_t index, const Vec2& ratioInView, const Vec2& itemAnchor);
    void scrollToItem(ssize_t index, const Vec2& ratioInView, const Vec2& itemAnchor) {
        scrollToItem(index, ratioInView, itemAnchor, _scrollTime);
    }
    void scrollToItem(ssize_t index, const Vec2& ratioInView, const Vec2& itemAnchor, float time);
    void setScrollDuration(float time) { _scrollTime = time >= 0 ? time : _scrollTime; }
    float getScrollDuration() const { return _scrollTime; }
    void setMagneticType(MagneticType type);
    MagneticType getMagneticType() const { return _magneticType; }
    void setMagneticAllowedOutOfBoundary(bool allowed) { _magneticAllowedOutOfBoundary = allowed; }
    bool getMagneticAllowedOutOfBoundary() const { return _magneticAllowedOutOfBoundary; }

    // Older spellings.
    void requestRefreshView() { requestDoLayout(); }
    void refreshView() { forceDoLayout(); }

protected:
    virtual void onItemListChanged();
    virtual void remedyLayoutParameter(Widget* item);
    void handleReleaseLogic(Touch* touch) override;
    void copySpecialProperties(Widget* model) override;
    void callListeners(int signal, int eventType) override;
    void startMagneticScroll();
    Vec2 calculateItemDestination(const Vec2& ratioInView, Widget* item, const Vec2& itemAnchor);

    // From here to `_innerContainerDoLayoutDirty` is the engine's CocosListKind.
    Widget* _model;

private:
    friend struct cocos_rs::ContainerAccess;
    // Null unless the list runs in that direction.
    Widget* itemAt(Direction direction, float x, float y) const;
    template <class T>
    void change(T& member, T value) {
        if (member == value) return;
        member = value;
        requestDoLayout();
    }

    void* _engineList;

protected:
    ssize_t _curSelectedIndex;
    Gravity _gravity;
    MagneticType _magneticType;
    float _itemsMargin;
    float _leftPadding;
    float _topPadding;
    float _rightPadding;
    float _bottomPadding;
    float _scrollTime;
    bool _magneticAllowedOutOfBoundary;
    bool _innerContainerDoLayoutDirty;

    Vector<Widget*> _items;
    Ref* _listViewEventListener = nullptr;
    SEL_ListViewEvent _listViewEventSelector = nullptr;
    ccListViewCallback _eventCallback;
};

}  // namespace ui
}  // namespace cocos2d
