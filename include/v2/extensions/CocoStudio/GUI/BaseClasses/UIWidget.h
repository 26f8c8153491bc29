// The base of the widgets. They get touches only inside a TouchGroup.
#pragma once

#include <cstring>
#include <map>
#include <string>

#include "CocoStudio/GUI/Layouts/UILayoutParameter.h"
#include "base_nodes/CCNode.h"
#include "cocoa/CCArray.h"

namespace cocos2d {
namespace ui {

enum BrightStyle { BRIGHT_NONE = -1, BRIGHT_NORMAL, BRIGHT_HIGHLIGHT };
enum WidgetType { WidgetTypeWidget, WidgetTypeContainer };
enum TextureResType { UI_TEX_TYPE_LOCAL, UI_TEX_TYPE_PLIST };
enum TouchEventType { TOUCH_EVENT_BEGAN, TOUCH_EVENT_MOVED, TOUCH_EVENT_ENDED, TOUCH_EVENT_CANCELED };
enum SizeType { SIZE_ABSOLUTE, SIZE_PERCENT };
enum PositionType { POSITION_ABSOLUTE, POSITION_PERCENT };

typedef void (CCObject::*SEL_TouchEvent)(CCObject*, TouchEventType);
#define toucheventselector(method) (cocos2d::ui::SEL_TouchEvent)(&method)

// What each class of widgets declares.
#define COCOS_RS_WIDGET(Class)                                  \
protected:                                                      \
    Widget* createCloneInstance() override { return create(); } \
                                                                \
public:                                                         \
    static Class* create();                                     \
    Class();                                                    \
    std::string getDescription() const override { return #Class; }

// Unless it is a Layout, the origin of its space is its anchor.
class Widget : public CCNodeRGBA {
public:
    static Widget* create();
    Widget();
    ~Widget() override;
    Widget* clone();
    virtual std::string getDescription() const { return "Widget"; }
    WidgetType getWidgetType() const { return _widgetType; }
    void setName(const char* name) { _name = name ? name : ""; }
    const char* getName() const { return _name.c_str(); }
    void setActionTag(int tag) { _actionTag = tag; }
    int getActionTag() { return _actionTag; }

    // A widget that is not enabled is not drawn, and nor are those inside it.
    virtual void setEnabled(bool enabled);
    bool isEnabled() const { return _enabled; }
    // One that is not bright has its disabled look, and one that is focused its pressed look.
    void setBright(bool bright);
    bool isBright() const { return _bright; }
    void setBrightStyle(BrightStyle style);
    void setFocused(bool focused);
    bool isFocused() const { return _focus; }

    // Its children are the widgets inside it, and its nodes are whatever else is.
    using CCNode::addChild;
    using CCNode::removeChild;
    void addChild(CCNode* child, int zOrder, int tag) override;
    void removeChild(CCNode* child, bool cleanup) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
    CCArray* getChildren() override;
    unsigned int getChildrenCount() const override;
    CCNode* getChildByTag(int tag) override;
    virtual Widget* getChildByName(const char* name);
    virtual void addNode(CCNode* node) { addNode(node, node->getZOrder()); }
    virtual void addNode(CCNode* node, int zOrder) { addNode(node, zOrder, node->getTag()); }
    virtual void addNode(CCNode* node, int zOrder, int tag) { Widget::addChild(node, zOrder, tag); }
    virtual CCNode* getNodeByTag(int tag);
    virtual CCArray* getNodes();
    virtual void removeNode(CCNode* node) { Widget::removeChild(node, true); }
    virtual void removeNodeByTag(int tag) { removeNode(getNodeByTag(tag)); }
    virtual void removeAllNodes();
    Widget* getWidgetParent() { return dynamic_cast<Widget*>(getParent()); }

    // Size. Its content size is another name for it.
    virtual void setSize(const CCSize& size);
    const CCSize& getSize() const { return _size; }
    void setContentSize(const CCSize& size) override { Widget::setSize(size); }
    virtual const CCSize& getLayoutSize() { return _size; }
    const CCSize& getCustomSize() const { return _customSize; }
    virtual void setSizePercent(const CCPoint& percent);
    const CCPoint& getSizePercent() const { return _sizePercent; }
    void setSizeType(SizeType type) { _sizeType = type; }
    SizeType getSizeType() const { return _sizeType; }
    // Whether it takes the size of what it shows, and not the one that it is given.
    virtual void ignoreContentAdaptWithSize(bool ignore);
    bool isIgnoreContentAdaptWithSize() const { return _ignoreSize; }

    // Place.
    using CCNode::setPosition;
    void setPosition(const CCPoint& position) override;
    void setAnchorPoint(const CCPoint& anchor) override;
    void setPositionPercent(const CCPoint& percent);
    const CCPoint& getPositionPercent() { return _positionPercent; }
    void setPositionType(PositionType type) { _positionType = type; }
    PositionType getPositionType() const { return _positionType; }
    float getLeftInParent() { return getPosition().x - getAnchorPoint().x * _size.width; }
    float getBottomInParent() { return getPosition().y - getAnchorPoint().y * _size.height; }
    float getRightInParent() { return getLeftInParent() + _size.width; }
    float getTopInParent() { return getBottomInParent() + _size.height; }
    CCPoint getWorldPosition() { return convertToWorldSpace(CCPoint()); }
    CCRect boundingBox() override;
    void setLayoutParameter(LayoutParameter* parameter);
    LayoutParameter* getLayoutParameter(LayoutParameterType type);
    void updateSizeAndPosition();
    void updateSizeAndPosition(const CCSize& parentSize);

    // These change what it shows, and not its children.
    void setColor(const ccColor3B& color) override;
    void setOpacity(GLubyte opacity) override;
    virtual void setFlipX(bool flipped) { _flippedX = flipped; }
    virtual bool isFlipX() { return _flippedX; }
    virtual void setFlipY(bool flipped) { _flippedY = flipped; }
    virtual bool isFlipY() { return _flippedY; }
    virtual CCNode* getVirtualRenderer();

    // Touches.
    virtual void setTouchEnabled(bool enabled) { _touchEnabled = enabled; }
    bool isTouchEnabled() const { return _touchEnabled; }
    void addTouchEventListener(CCObject* target, SEL_TouchEvent selector) {
        _touchEventListener = target;
        _touchEventSelector = selector;
    }
    virtual bool hitTest(const CCPoint& point);
    bool clippingParentAreaContainPoint(const CCPoint& point);
    virtual bool onTouchBegan(CCTouch* touch, CCEvent* event);
    virtual void onTouchMoved(CCTouch* touch, CCEvent* event);
    virtual void onTouchEnded(CCTouch* touch, CCEvent* event);
    virtual void onTouchCancelled(CCTouch* touch, CCEvent* event);
    // Hears of the touch in progress, which a widget inside it follows. The state is a TouchEventType.
    virtual void checkChildInfo(int handleState, Widget* sender, const CCPoint& point);
    const CCPoint& getTouchStartPos() { return _touchStartPos; }
    const CCPoint& getTouchMovePos() { return _touchMovePos; }
    const CCPoint& getTouchEndPos() { return _touchEndPos; }

    void onEnter() override;
    void onExit() override;
    void update(float dt) override;

protected:
    bool init() override;
    virtual void initRenderer();
    virtual void onSizeChanged();
    virtual void onPressStateChangedToNormal();
    virtual void onPressStateChangedToPressed();
    virtual void onPressStateChangedToDisabled();
    void pushDownEvent();
    void moveEvent();
    void releaseUpEvent();
    void cancelUpEvent();
    void updateAnchorPoint() { setAnchorPoint(getAnchorPoint()); }

    // For a subclass with renderers of its own.
    virtual void updateTextureColor() {}
    virtual void updateTextureOpacity() {}
    void updateColorToRenderer(CCNode* renderer);
    void updateOpacityToRenderer(CCNode* renderer);
    void updateRGBAToRenderer(CCNode* renderer) { updateColorToRenderer(renderer), updateOpacityToRenderer(renderer); }

    void copyProperties(Widget* model);
    virtual Widget* createCloneInstance() { return create(); }
    virtual void copySpecialProperties(Widget* model);
    virtual void copyClonedWidgetChildren(Widget* model);

    // An addition: a list's items, or a page view's pages.
    CCArray* lendItems();
    // An addition: the game's listener for one kind of a class's own events.
    struct Listener {
        CCObject* target;
        void (CCObject::*method)(CCObject*, int);
    };
    template <class Selector>
    void listenTo(int signal, CCObject* target, Selector selector) {
        static_assert(sizeof selector == sizeof(Listener::method), "every selector has one layout");
        _listeners[signal].target = target;
        std::memcpy(&_listeners[signal].method, &selector, sizeof selector);
    }

private:
    friend struct cocos_rs::WidgetAccess;
    friend class TouchGroup;
    // From here to `_engineFocus` is the engine's CocosWidgetState.
    void* _engineWords[3];

protected:
    CCSize _customSize;
    CCPoint _sizePercent, _positionPercent;
    CCPoint _touchStartPos, _touchMovePos, _touchEndPos;
    BrightStyle _brightStyle;
    SizeType _sizeType;
    PositionType _positionType;
    int _actionTag;
    bool _engineSizing[2];
    bool _enabled, _bright, _touchEnabled, _focus, _ignoreSize;
    bool _enginePropagates;
    bool _hitted, _flippedX, _flippedY;
    bool _engineFocus[2];

    CCSize& _size = m_obContentSize;
    ccColor3B& _color = _realColor;
    GLubyte& _opacity = _realOpacity;
    std::string _name = "default";
    WidgetType _widgetType = WidgetTypeWidget;
    bool _touchPassedEnabled = false;
    CCObject* _touchEventListener = nullptr;
    SEL_TouchEvent _touchEventSelector = nullptr;

private:
    std::map<int, Listener> _listeners;
    // What the getters lend: its children, its nodes, and its items if it has any.
    CCArray _lists[3];
};

}  // namespace ui

namespace gui = ui;

}  // namespace cocos2d
