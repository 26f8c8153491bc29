#pragma once

#include "2d/CCProtectedNode.h"
#include "base/CCEventListenerTouch.h"
#include "base/CCMap.h"
#include "ui/GUIDefine.h"
#include "ui/GUIExport.h"
#include "ui/UILayoutParameter.h"

namespace cocos2d {

class Texture2D;

namespace ui {

class LayoutComponent;

enum TouchEventType { TOUCH_EVENT_BEGAN, TOUCH_EVENT_MOVED, TOUCH_EVENT_ENDED, TOUCH_EVENT_CANCELED };
typedef void (Ref::*SEL_TouchEvent)(Ref*, TouchEventType);
#define toucheventselector(method) (cocos2d::ui::SEL_TouchEvent)(&method)

// The engine's subclasses override few of these functions in C++: Widget's own do what the object's class calls for.
class Widget : public ProtectedNode, public LayoutParameterProtocol {
public:
    enum class FocusDirection { LEFT, RIGHT, UP, DOWN };
    enum class PositionType { ABSOLUTE, PERCENT };
    enum class SizeType { ABSOLUTE, PERCENT };
    enum class TouchEventType { BEGAN, MOVED, ENDED, CANCELED };
    enum class TextureResType { LOCAL, PLIST };
    enum class BrightStyle { NONE = -1, NORMAL, HIGHLIGHT };
    typedef std::function<void(Ref*, Widget::TouchEventType)> ccWidgetTouchCallback;
    typedef std::function<void(Ref*)> ccWidgetClickCallback;
    typedef std::function<void(Ref*, int)> ccWidgetEventCallback;

    static Widget* create();
    Widget();
    ~Widget() override;
    bool init() override;
    std::string getDescription() const override { return "Widget"; }
    // It copies only those children that are widgets.
    Widget* clone();
    void onEnter() override;
    void onExit() override;

    // How it looks.
    virtual void setEnabled(bool enabled);
    bool isEnabled() const { return _enabled; }
    void setBright(bool bright);
    bool isBright() const { return _bright; }
    void setBrightStyle(BrightStyle style);
    void setHighlighted(bool highlighted);
    bool isHighlighted() const { return _highlight; }
    virtual Node* getVirtualRenderer();
    virtual Size getVirtualRendererSize() const;

    // Size.
    void setContentSize(const Size& size) override;
    const Size& getCustomSize() const { return _customSize; }
    virtual const Size& getLayoutSize() { return _contentSize; }
    virtual void setSizePercent(const Vec2& percent);
    const Vec2& getSizePercent();
    void setSizeType(SizeType type);
    SizeType getSizeType() const { return _sizeType; }
    virtual void ignoreContentAdaptWithSize(bool ignore);
    bool isIgnoreContentAdaptWithSize() const { return _ignoreSize; }
    void setUnifySizeEnabled(bool enabled) { _unifySize = enabled; }
    bool isUnifySizeEnabled() const { return _unifySize; }

    // Place.
    void setPosition(const Vec2& position) override;
    void setPosition(float x, float y) override { ProtectedNode::setPosition(x, y); }
    void setPositionPercent(const Vec2& percent);
    const Vec2& getPositionPercent();
    void setPositionType(PositionType type);
    PositionType getPositionType() const { return _positionType; }
    Vec2 getWorldPosition() const { return convertToWorldSpace(_anchorPointInPoints); }
    float getLeftBoundary() const { return getBoundingBox().getMinX(); }
    float getBottomBoundary() const { return getBoundingBox().getMinY(); }
    float getRightBoundary() const { return getBoundingBox().getMaxX(); }
    float getTopBoundary() const { return getBoundingBox().getMaxY(); }
    void updateSizeAndPosition();
    void updateSizeAndPosition(const Size& parentSize);
    void setLayoutParameter(LayoutParameter* parameter);
    LayoutParameter* getLayoutParameter() const override;
    void setLayoutComponentEnabled(bool enabled) { _usingLayoutComponent = enabled; }
    bool isLayoutComponentEnabled() const { return _usingLayoutComponent; }

    // A flip negates the node's scale, but not the one that these give and take.
    virtual void setFlippedX(bool flipped);
    virtual bool isFlippedX() const { return _flippedX; }
    virtual void setFlippedY(bool flipped);
    virtual bool isFlippedY() const { return _flippedY; }
    void setScale(float scale) override;
    void setScale(float scaleX, float scaleY) override;
    float getScale() const override { return getScaleX(); }
    void setScaleX(float scale) override { Node::setScaleX(withFlip(scale, _flippedX)); }
    float getScaleX() const override { return withFlip(_scaleX, _flippedX); }
    void setScaleY(float scale) override { Node::setScaleY(withFlip(scale, _flippedY)); }
    float getScaleY() const override { return withFlip(_scaleY, _flippedY); }

    // Touches.
    virtual void setTouchEnabled(bool enabled);
    bool isTouchEnabled() const { return _touchEnabled; }
    void setSwallowTouches(bool swallow);
    bool isSwallowTouches() const;
    void setPropagateTouchEvents(bool propagate) { _propagateTouchEvents = propagate; }
    bool isPropagateTouchEvents() const { return _propagateTouchEvents; }
    void addTouchEventListener(const ccWidgetTouchCallback& callback) { _touchEventCallback = callback; }
    void addClickEventListener(const ccWidgetClickCallback& callback) { _clickEventListener = callback; }
    virtual void addCCSEventListener(const ccWidgetEventCallback& callback) { _ccEventCallback = callback; }
    const Vec2& getTouchBeganPosition() const { return _touchBeganPosition; }
    const Vec2& getTouchMovePosition() const { return _touchMovePosition; }
    const Vec2& getTouchEndPosition() const { return _touchEndPosition; }
    virtual bool hitTest(const Vec2& point, const Camera* camera, Vec3* hit) const;
    // The only form before 3.8. The engine calls this one, which calls the other.
    virtual bool hitTest(const Vec2& point);
    bool isClippingParentContainsPoint(const Vec2& point);
    virtual bool onTouchBegan(Touch* touch, Event* event);
    virtual void onTouchMoved(Touch* touch, Event* event);
    virtual void onTouchEnded(Touch* touch, Event* event);
    virtual void onTouchCancelled(Touch* touch, Event* event);
    virtual void interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch);
    void propagateTouchEvent(TouchEventType event, Widget* sender, Touch* touch);

    // The focus.
    static Widget* getCurrentFocusedWidget();
    static void enableDpadNavigation(bool enabled);
    void setFocused(bool focused);
    bool isFocused() const { return _focused; }
    void setFocusEnabled(bool enabled) { _focusEnabled = enabled; }
    bool isFocusEnabled() const { return _focusEnabled; }
    void requestFocus();
    virtual Widget* findNextFocusedWidget(FocusDirection direction, Widget* current);
    void onFocusChange(Widget* lost, Widget* gained);
    void dispatchFocusEvent(Widget* lost, Widget* gained);
    std::function<void(Widget*, Widget*)> onFocusChanged;
    std::function<Widget*(FocusDirection)> onNextFocusedWidget;

    // What Cocos Studio's files say of it.
    void setActionTag(int tag) { _actionTag = tag; }
    int getActionTag() const { return _actionTag; }
    void setCallbackName(const std::string& name) { _callbackName = name; }
    const std::string& getCallbackName() const { return _callbackName; }
    void setCallbackType(const std::string& type) { _callbackType = type; }
    const std::string& getCallbackType() const { return _callbackType; }

    // Older spellings.
    virtual void setSize(const Size& size) { setContentSize(size); }
    const Size& getSize() const { return getContentSize(); }
    float getLeftInParent() const { return getLeftBoundary(); }
    float getBottomInParent() const { return getBottomBoundary(); }
    float getRightInParent() const { return getRightBoundary(); }
    float getTopInParent() const { return getTopBoundary(); }
    void setFlipX(bool flipped) { setFlippedX(flipped); }
    bool isFlipX() const { return isFlippedX(); }
    void setFlipY(bool flipped) { setFlippedY(flipped); }
    bool isFlipY() const { return isFlippedY(); }
    const Vec2& getTouchStartPos() const { return _touchBeganPosition; }
    const Vec2& getTouchMovePos() const { return _touchMovePosition; }
    const Vec2& getTouchEndPos() const { return _touchEndPosition; }
    bool clippingParentAreaContainPoint(const Vec2& point) { return isClippingParentContainsPoint(point); }
    void addTouchEventListener(Ref* target, SEL_TouchEvent selector) {
        _touchEventListener = target;
        _touchEventSelector = selector;
    }
    LayoutParameter* getLayoutParameter(LayoutParameter::Type type);
    Widget* getCurrentFocusedWidget(bool) { return getCurrentFocusedWidget(); }
    // 3.0 kept the children that are not widgets apart.
    void addNode(Node* node) { addChild(node); }
    void addNode(Node* node, int localZOrder) { addChild(node, localZOrder); }
    void addNode(Node* node, int localZOrder, int tag) { addChild(node, localZOrder, tag); }
    Node* getNodeByTag(int tag) { return getChildByTag(tag); }
    void removeNode(Node* node) { removeChild(node); }
    void removeNodeByTag(int tag) { removeChildByTag(tag); }
    Widget* getWidgetParent() { return dynamic_cast<Widget*>(getParent()); }

protected:
    virtual void initRenderer();
    virtual void adaptRenderers();
    virtual void onSizeChanged();
    virtual void onPressStateChangedToNormal();
    virtual void onPressStateChangedToPressed();
    virtual void onPressStateChangedToDisabled();
    void pushDownEvent();
    void moveEvent();
    virtual void releaseUpEvent();
    virtual void cancelUpEvent();
    virtual Widget* createCloneInstance();
    void copyProperties(Widget* model);
    virtual void copySpecialProperties(Widget* model);
    virtual void copyClonedWidgetChildren(Widget* model);

    void updateContentSizeWithTextureSize(const Size& size);
    void updateChildrenDisplayedRGBA();
    bool isAncestorsEnabled();
    bool isAncestorsVisible(Node* node);
    Widget* getAncestorWidget(Node* node);
    Widget* getAncensterWidget(Node* node) { return getAncestorWidget(node); }
    LayoutComponent* getOrCreateLayoutComponent();
    GLProgramState* getNormalGLProgramState(Texture2D* texture = nullptr) const;
    GLProgramState* getGrayGLProgramState(Texture2D* texture = nullptr) const;

    // An addition: calls the callbacks that a subclass holds, for one of the engine's CocosWidgetSignal.
    virtual void callListeners(int /*signal*/, int /*eventType*/) {}

    // From here to `_focusEnabled` is the engine's CocosWidgetState.
    EventListenerTouchOneByOne* _touchListener;
    const Camera* _hittedByCamera;

private:
    friend struct cocos_rs::WidgetAccess;
    static float withFlip(float scale, bool flipped) { return flipped ? -scale : scale; }
    void* _engineWidget;

protected:
    Size _customSize;
    Vec2 _sizePercent;
    Vec2 _positionPercent;
    Vec2 _touchBeganPosition;
    Vec2 _touchMovePosition;
    Vec2 _touchEndPosition;
    BrightStyle _brightStyle;
    SizeType _sizeType;
    PositionType _positionType;
    int _actionTag;
    bool _usingLayoutComponent;
    bool _unifySize;
    bool _enabled;
    bool _bright;
    bool _touchEnabled;
    bool _highlight;
    bool _ignoreSize;
    bool _propagateTouchEvents;
    bool _hitted;
    bool _flippedX;
    bool _flippedY;
    bool _focused;
    bool _focusEnabled;

    Ref* _touchEventListener = nullptr;
    SEL_TouchEvent _touchEventSelector = nullptr;
    ccWidgetTouchCallback _touchEventCallback;
    ccWidgetClickCallback _clickEventListener;
    ccWidgetEventCallback _ccEventCallback;
    std::string _callbackType;
    std::string _callbackName;
};

}  // namespace ui
}  // namespace cocos2d
