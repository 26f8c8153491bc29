// A window on a container that a finger drags, throws and pinches.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cocos_rs/classes/ext/macros.h"

#if COCOS_RS_DIALECT == 3
#include "2d/CCActionTween.h"
#include "base/CCEventListenerTouch.h"
#endif

NS_CC_EXT_BEGIN

class COCOS_RS_NAMED(ScrollView);

class COCOS_RS_NAMED(ScrollViewDelegate) {
public:
    virtual ~COCOS_RS_NAMED(ScrollViewDelegate)() {}
    virtual void scrollViewDidScroll(COCOS_RS_NAMED(ScrollView) *) {}
    virtual void scrollViewDidZoom(COCOS_RS_NAMED(ScrollView) *) {}
};

#if COCOS_RS_DIALECT == 2
enum CCScrollViewDirection {
    kCCScrollViewDirectionNone = -1,
    kCCScrollViewDirectionHorizontal,
    kCCScrollViewDirectionVertical,
    kCCScrollViewDirectionBoth
};

class CCScrollView : public CCLayer {
public:
    using Direction = CCScrollViewDirection;

    void registerWithTouchDispatcher() override;
    void setTouchEnabled(bool enabled) override;
#else
class ScrollView : public Layer, public ActionTweenDelegate {
public:
    enum class Direction { NONE = -1, HORIZONTAL, VERTICAL, BOTH };

    void setTouchEnabled(bool enabled);
    bool isTouchEnabled() const { return _touchListener != nullptr; }
    void setSwallowTouches(bool swallows);
    bool hasVisibleParents() const;
    void stopAnimatedContentOffset();
    void setMinScale(float scale) { _minScale = scale; }
    void setMaxScale(float scale) { _maxScale = scale; }
    void updateTweenAction(float value, const std::string&) override { setZoomScale(value); }

    using Layer::pause;
    using Layer::resume;
    void addChild(Node* child, int zOrder, const std::string& name) override;
    void removeChild(Node* child, bool cleanup = true) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
#endif

    static COCOS_RS_NAMED(ScrollView) * create();
    static COCOS_RS_NAMED(ScrollView) * create(cocos_rs::Size size, cocos_rs::ext::Node* container = nullptr);

    COCOS_RS_NAMED(ScrollView)();
    ~COCOS_RS_NAMED(ScrollView)() override;
    bool init() override;
    bool initWithViewSize(cocos_rs::Size size, cocos_rs::ext::Node* container = nullptr);

    // The content's size is the container's, and children go to the container.
    void setContentSize(const cocos_rs::Size& size) override;
    const cocos_rs::Size& getContentSize() const override;
    using cocos_rs::ext::Node::addChild;
    void addChild(cocos_rs::ext::Node* child, int zOrder, int tag) override;
    cocos_rs::ext::Node* getContainer() { return COCOS_RS_MEMBER(_container, m_pContainer); }
    void setContainer(cocos_rs::ext::Node* container);
    cocos_rs::Size getViewSize() const { return COCOS_RS_MEMBER(_viewSize, m_tViewSize); }
    void setViewSize(cocos_rs::Size size);
    void updateInset();
    bool isNodeVisible(cocos_rs::ext::Node* node);
    void pause(cocos_rs::ext::Ref* sender);
    void resume(cocos_rs::ext::Ref* sender);

    // The container's position.
    cocos_rs::Point getContentOffset();
    void setContentOffset(cocos_rs::Point offset, bool animated = false);
    void setContentOffsetInDuration(cocos_rs::Point offset, float seconds);
    cocos_rs::Point minContainerOffset();
    cocos_rs::Point maxContainerOffset();
    float getZoomScale();
    void setZoomScale(float scale) { setZoomScale(scale, false); }
    void setZoomScale(float scale, bool animated);
    void setZoomScaleInDuration(float scale, float seconds);

    bool isDragging() const { return COCOS_RS_MEMBER(_dragging, m_bDragging); }
    bool isTouchMoved() const { return COCOS_RS_MEMBER(_touchMoved, m_bTouchMoved); }
    bool isBounceable() const { return COCOS_RS_MEMBER(_bounceable, m_bBounceable); }
    void setBounceable(bool bounces) { COCOS_RS_MEMBER(_bounceable, m_bBounceable) = bounces; }
    bool isClippingToBounds() const { return COCOS_RS_MEMBER(_clippingToBounds, m_bClippingToBounds); }
    void setClippingToBounds(bool clips) { COCOS_RS_MEMBER(_clippingToBounds, m_bClippingToBounds) = clips; }
    Direction getDirection() const { return COCOS_RS_MEMBER(_direction, m_eDirection); }
    virtual void setDirection(Direction direction) { COCOS_RS_MEMBER(_direction, m_eDirection) = direction; }
    COCOS_RS_NAMED(ScrollViewDelegate) * getDelegate() { return COCOS_RS_MEMBER(_delegate, m_pDelegate); }
    void setDelegate(COCOS_RS_NAMED(ScrollViewDelegate) * delegate) {
        COCOS_RS_MEMBER(_delegate, m_pDelegate) = delegate;
    }
    COCOS_RS_TOUCH_OVERRIDES

private:
    friend struct cocos_rs::ScrollBridge;
    std::uint64_t _scrollInternals[7];

protected:
    void relocateContainer(bool animated);
    void deaccelerateScrolling(float);
    void performedAnimatedScroll(float);
    void stoppedAnimatedScroll(cocos_rs::ext::Node*);
    cocos_rs::Rect getViewRect();

    // The engine's block goes on to the delegate.
    cocos_rs::ext::Node* COCOS_RS_MEMBER(_container, m_pContainer);
    Direction COCOS_RS_MEMBER(_direction, m_eDirection);
    cocos_rs::Size COCOS_RS_MEMBER(_viewSize, m_tViewSize);
    cocos_rs::Point COCOS_RS_MEMBER(_maxInset, m_fMaxInset);
    cocos_rs::Point COCOS_RS_MEMBER(_minInset, m_fMinInset);
    cocos_rs::Point COCOS_RS_MEMBER(_scrollDistance, m_tScrollDistance);
    cocos_rs::Point COCOS_RS_MEMBER(_touchPoint, m_tTouchPoint);
    float COCOS_RS_MEMBER(_touchLength, m_fTouchLength);
    float COCOS_RS_MEMBER(_minScale, m_fMinScale);
    float COCOS_RS_MEMBER(_maxScale, m_fMaxScale);
    bool COCOS_RS_MEMBER(_dragging, m_bDragging);
    bool COCOS_RS_MEMBER(_touchMoved, m_bTouchMoved);
    bool COCOS_RS_MEMBER(_bounceable, m_bBounceable);
    bool COCOS_RS_MEMBER(_clippingToBounds, m_bClippingToBounds);
    COCOS_RS_NAMED(ScrollViewDelegate) * COCOS_RS_MEMBER(_delegate, m_pDelegate) = nullptr;
#if COCOS_RS_DIALECT == 2
    CCArray* m_pTouches = new CCArray;
#else
    std::vector<Touch*> _touches;
    EventListenerTouchOneByOne* _touchListener = nullptr;
#endif
};

NS_CC_EXT_END
