#pragma once

#include "ui/UIListView.h"

namespace cocos2d {
namespace ui {

enum PageViewEventType { PAGEVIEW_EVENT_TURNING };
typedef void (Ref::*SEL_PageViewEvent)(Ref*, PageViewEventType);
#define pagevieweventselector(method) (cocos2d::ui::SEL_PageViewEvent)(&method)

class PageView : public ListView {
    DECLARE_CLASS_GUI_INFO
public:
    enum class EventType { TURNING };
    enum class TouchDirection { LEFT, RIGHT, UP, DOWN };
    typedef std::function<void(Ref*, EventType)> ccPageViewCallback;

    static PageView* create();
    PageView();
    ~PageView() override;
    std::string getDescription() const override { return "PageView"; }
    // It has a listener for turns or one for scrolling: whichever was added last.
    void addEventListener(const ccPageViewCallback& callback);
    void addEventListener(const ccScrollViewCallback& callback) override;
    void addEventListenerPageView(Ref* target, SEL_PageViewEvent selector);

    void addPage(Widget* page) { pushBackCustomItem(page); }
    void insertPage(Widget* page, int index) { insertCustomItem(page, index); }
    void removePage(Widget* page) { removeItem(getIndex(page)); }
    void removePageAtIndex(ssize_t index) { removeItem(index); }
    void removeAllPages() { removeAllItems(); }

    void setCurrentPageIndex(ssize_t index) { jumpToItem(index, Vec2::ANCHOR_MIDDLE, Vec2::ANCHOR_MIDDLE); }
    ssize_t getCurrentPageIndex();
    void scrollToItem(ssize_t index) { scrollToItem(index, _scrollTime); }
    void scrollToItem(ssize_t index, float time);
    void scrollToPage(ssize_t index) { scrollToItem(index); }
    void scrollToPage(ssize_t index, float time) { scrollToItem(index, time); }
    void setAutoScrollStopEpsilon(float epsilon) { _autoScrollStopEpsilon = epsilon; }

    // The dots. Turn them on before adding pages, and before giving them a style.
    void setIndicatorEnabled(bool enabled);
    bool getIndicatorEnabled() const;
    void setIndicatorPositionAsAnchorPoint(const Vec2& anchor) { restyle(_dots.place, anchor); }
    const Vec2& getIndicatorPositionAsAnchorPoint() const { return _dots.place; }
    void setIndicatorPosition(const Vec2& position);
    const Vec2& getIndicatorPosition() const;
    void setIndicatorSpaceBetweenIndexNodes(float space) { restyle(_dots.spacing, space); }
    float getIndicatorSpaceBetweenIndexNodes() const { return _dots.spacing; }
    void setIndicatorIndexNodesScale(float scale) { restyle(_dots.scale, scale); }
    float getIndicatorIndexNodesScale() const { return _dots.scale; }
    void setIndicatorIndexNodesColor(const Color3B& color) { restyle(_dots.color, color); }
    const Color3B& getIndicatorIndexNodesColor() const { return _dots.color; }
    void setIndicatorIndexNodesOpacity(GLubyte opacity) { restyle(_dots.opacity, opacity); }
    GLubyte getIndicatorIndexNodesOpacity() const { return _dots.opacity; }
    void setIndicatorSelectedIndexColor(const Color3B& color) { restyle(_dots.selectedColor, color); }
    const Color3B& getIndicatorSelectedIndexColor() const { return _dots.selectedColor; }
    void setIndicatorSelectedIndexOpacity(GLubyte opacity) { restyle(_dots.selectedOpacity, opacity); }
    GLubyte getIndicatorSelectedIndexOpacity() const { return _dots.selectedOpacity; }
    void setIndicatorIndexNodesTexture(const std::string& name, TextureResType type = TextureResType::LOCAL);

    // Older spellings.
    void addWidgetToPage(Widget* widget, ssize_t index, bool /*forceCreate*/) { insertCustomItem(widget, index); }
    void setCurPageIndex(ssize_t index) { setCurrentPageIndex(index); }
    ssize_t getCurPageIndex() const { return getIndex(getCenterItemInCurrentView()); }
    Layout* getPage(ssize_t index) { return dynamic_cast<Layout*>(getItem(index)); }
    // Those of its items that are layouts.
    Vector<Layout*>& getPages();
    // As in 3.17, these log that they have no effect.
    void setCustomScrollThreshold(float threshold);
    float getCustomScrollThreshold() const { return 0; }
    void setUsingCustomScrollThreshold(bool used);
    bool isUsingCustomScrollThreshold() const { return false; }

protected:
    void handlePressLogic(Touch* touch) override;
    void handleReleaseLogic(Touch* touch) override;
    void copySpecialProperties(Widget* model) override;
    void callListeners(int signal, int eventType) override;
    void refreshIndicatorPosition();

private:
    friend struct cocos_rs::ContainerAccess;
    template <class T>
    void restyle(T& member, const T& value) {
        member = value;
        refreshIndicatorPosition();
    }

    // From here to `_isTouchBegin` is the engine's CocosPagesKind.
    void* _enginePages;

protected:
    ssize_t _currentPageIndex;
    ssize_t _previousPageIndex;
    float _autoScrollStopEpsilon;

private:
    struct IndicatorStyle {
        Vec2 place;
        float spacing;
        float scale;
        Color3B color;
        Color3B selectedColor;
        GLubyte opacity;
        GLubyte selectedOpacity;
    } _dots;

protected:
    bool _isTouchBegin;

    Ref* _pageViewEventListener = nullptr;
    SEL_PageViewEvent _pageViewEventSelector = nullptr;
    ccPageViewCallback _eventCallback;

private:
    bool _reportsTurns = false;
    // What the getters last returned.
    mutable Vec2 _indicatorPosition;
    Vector<Layout*> _pages;
};

}  // namespace ui
}  // namespace cocos2d
