#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>

#include "2d/CCComponent.h"
#include "base/CCProtocols.h"
#include "base/CCRef.h"
#include "base/CCVector.h"
#include "base/ccMacros.h"
#include "base/ccTypes.h"
#include "cocos_rs/rare_callback.h"
#include "cocos_rs/script_type.h"
#include "math/CCAffineTransform.h"
#include "math/CCGeometry.h"
#include "math/CCMath.h"

namespace cocos_rs {
struct NodeAccess;
struct PhysicsBridge;
}  // namespace cocos_rs

namespace cocos2d {

class Action;
class ActionManager;
class Camera;
class Director;
class EventDispatcher;
class EventListener;
class GLProgram;
class GLProgramState;
class PhysicsBody;
class Renderer;
class Scene;
class Scheduler;
class Touch;

enum { kNodeOnEnter, kNodeOnExit, kNodeOnEnterTransitionDidFinish, kNodeOnExitTransitionDidStart, kNodeOnCleanup };

class Node : public Ref {
public:
    static const int INVALID_TAG = -1;
    enum {
        FLAGS_TRANSFORM_DIRTY = 1 << 0,
        FLAGS_CONTENT_SIZE_DIRTY = 1 << 1,
        FLAGS_RENDER_AS_3D = 1 << 3,
        FLAGS_DIRTY_MASK = FLAGS_TRANSFORM_DIRTY | FLAGS_CONTENT_SIZE_DIRTY,
    };

    static Node* create();
    static int getAttachedNodeCount();
    Node();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    ~Node() override;
    virtual bool init() { return true; }
    virtual std::string getDescription() const;

    // Position.
    virtual void setPosition(const Vec2& position) { setPosition(position.x, position.y); }
    virtual void setPosition(float x, float y) {
        if (_position.x == x && _position.y == y) return;
        _position.x = x;
        _position.y = y;
        _transformDirty = _inverseDirty = _transformUpdated = true;
        _usingNormalizedPosition = false;
    }
    virtual const Vec2& getPosition() const { return _position; }
    virtual void getPosition(float* x, float* y) const;
    virtual void setPositionX(float x) { setPosition(x, _position.y); }
    virtual float getPositionX() const { return _position.x; }
    virtual void setPositionY(float y) { setPosition(_position.x, y); }
    virtual float getPositionY() const { return _position.y; }
    virtual void setPositionZ(float z);
    virtual float getPositionZ() const { return _positionZ; }
    virtual void setPosition3D(const Vec3& position);
    virtual Vec3 getPosition3D() const { return Vec3(_position.x, _position.y, _positionZ); }
    virtual void setPositionNormalized(const Vec2& position);
    virtual const Vec2& getPositionNormalized() const { return _normalizedPosition; }
    virtual void setNormalizedPosition(const Vec2& position) { setPositionNormalized(position); }
    virtual const Vec2& getNormalizedPosition() const { return getPositionNormalized(); }

    // Scale, rotation and skew.
    virtual void setScale(float scale);
    virtual void setScale(float scaleX, float scaleY);
    virtual float getScale() const { return _scaleX; }
    virtual void setScaleX(float scale);
    virtual float getScaleX() const { return _scaleX; }
    virtual void setScaleY(float scale);
    virtual float getScaleY() const { return _scaleY; }
    virtual void setScaleZ(float scale);
    virtual float getScaleZ() const { return _scaleZ; }
    virtual void setRotation(float degrees);
    virtual float getRotation() const { return _rotationZ_X; }
    virtual void setRotationSkewX(float degrees);
    virtual float getRotationSkewX() const { return _rotationZ_X; }
    virtual void setRotationSkewY(float degrees);
    virtual float getRotationSkewY() const { return _rotationZ_Y; }
    virtual void setRotation3D(const Vec3& degrees);
    virtual Vec3 getRotation3D() const { return Vec3(_rotationX, _rotationY, _rotationZ_X); }
    virtual void setRotationQuat(const Quaternion& rotation);
    virtual Quaternion getRotationQuat() const;
    virtual void setSkewX(float degrees);
    virtual float getSkewX() const { return _skewX; }
    virtual void setSkewY(float degrees);
    virtual float getSkewY() const { return _skewY; }

    // Size and anchor.
    virtual void setContentSize(const Size& size);
    virtual const Size& getContentSize() const { return _contentSize; }
    virtual void setAnchorPoint(const Vec2& anchor);
    virtual const Vec2& getAnchorPoint() const { return _anchorPoint; }
    virtual const Vec2& getAnchorPointInPoints() const { return _anchorPointInPoints; }
    virtual void setIgnoreAnchorPointForPosition(bool ignore);
    virtual bool isIgnoreAnchorPointForPosition() const { return _ignoreAnchorPointForPosition; }
    virtual Rect getBoundingBox() const;

    // Transforms.
    virtual const Mat4& getNodeToParentTransform() const;
    virtual Mat4 getNodeToParentTransform(Node* ancestor) const;
    virtual AffineTransform getNodeToParentAffineTransform() const;
    virtual AffineTransform getNodeToParentAffineTransform(Node* ancestor) const;
    virtual void setNodeToParentTransform(const Mat4& transform);
    virtual const Mat4& getParentToNodeTransform() const;
    virtual AffineTransform getParentToNodeAffineTransform() const;
    virtual Mat4 getNodeToWorldTransform() const;
    virtual AffineTransform getNodeToWorldAffineTransform() const;
    virtual Mat4 getWorldToNodeTransform() const;
    virtual AffineTransform getWorldToNodeAffineTransform() const;
    void setAdditionalTransform(const Mat4* transform);
    void setAdditionalTransform(const Mat4& transform);
    void setAdditionalTransform(const AffineTransform& transform);
    Vec2 convertToNodeSpace(const Vec2& worldPoint) const;
    Vec2 convertToWorldSpace(const Vec2& nodePoint) const;
    Vec2 convertToNodeSpaceAR(const Vec2& worldPoint) const;
    Vec2 convertToWorldSpaceAR(const Vec2& nodePoint) const;
    Vec2 convertTouchToNodeSpace(Touch* touch) const;
    Vec2 convertTouchToNodeSpaceAR(Touch* touch) const;

    // The tree.
    virtual void addChild(Node* child);
    virtual void addChild(Node* child, int localZOrder);
    virtual void addChild(Node* child, int localZOrder, int tag);
    virtual void addChild(Node* child, int localZOrder, const std::string& name);
    virtual Vector<Node*>& getChildren() { return _children; }
    virtual const Vector<Node*>& getChildren() const { return _children; }
    virtual ssize_t getChildrenCount() const { return _children.size(); }
    virtual Node* getChildByTag(int tag) const;
    virtual Node* getChildByName(const std::string& name) const;
    template <class T>
    T getChildByTag(int tag) const {
        return static_cast<T>(getChildByTag(tag));
    }
    template <class T>
    T getChildByName(const std::string& name) const {
        return static_cast<T>(getChildByName(name));
    }
    virtual void enumerateChildren(const std::string& name, std::function<bool(Node*)> callback) const;
    virtual void setParent(Node* parent);
    virtual Node* getParent() { return _parent; }
    virtual const Node* getParent() const { return _parent; }
    virtual Scene* getScene() const;
    virtual void removeFromParent() { removeFromParentAndCleanup(true); }
    virtual void removeFromParentAndCleanup(bool cleanup);
    virtual void removeChild(Node* child, bool cleanup = true);
    virtual void removeChildByTag(int tag, bool cleanup = true);
    virtual void removeChildByName(const std::string& name, bool cleanup = true);
    virtual void removeAllChildren() { removeAllChildrenWithCleanup(true); }
    virtual void removeAllChildrenWithCleanup(bool cleanup);

    // Order.
    virtual void setLocalZOrder(std::int32_t localZOrder);
    virtual void _setLocalZOrder(std::int32_t localZOrder) { _localZOrder = localZOrder; }
    virtual std::int32_t getLocalZOrder() const { return _localZOrder; }
    virtual void setGlobalZOrder(float globalZOrder);
    virtual float getGlobalZOrder() const { return _globalZOrder; }
    virtual void reorderChild(Node* child, int localZOrder);
    virtual void sortAllChildren();
    void updateOrderOfArrival();
    void setOrderOfArrival(int order) { _orderOfArrival = order; }
    int getOrderOfArrival() const { return _orderOfArrival; }
    template <class T>
    static void sortNodes(Vector<T*>& nodes) {
        std::stable_sort(nodes.begin(), nodes.end(), drawnBefore);
    }

    // Identity and the game's own data.
    virtual int getTag() const { return _tag; }
    virtual void setTag(int tag) { _tag = tag; }
    virtual const std::string& getName() const { return _name; }
    virtual void setName(const std::string& name) { _name = name; }
    virtual void* getUserData() { return _userData; }
    virtual const void* getUserData() const { return _userData; }
    virtual void setUserData(void* data) { _userData = data; }
    virtual Ref* getUserObject() { return _userObject; }
    virtual const Ref* getUserObject() const { return _userObject; }
    virtual void setUserObject(Ref* object);

    // Until one is set, it is the stock program that draws as the engine does.
    GLProgramState* getGLProgramState() const;
    virtual void setGLProgramState(GLProgramState* state);
    GLProgram* getGLProgram() const;
    virtual void setGLProgram(GLProgram* program);
    GLProgram* getShaderProgram() const { return getGLProgram(); }
    void setShaderProgram(GLProgram* program) { setGLProgram(program); }

    // Life in a scene.
    virtual bool isRunning() const { return _running; }
    virtual void onEnter();
    virtual void onEnterTransitionDidFinish();
    virtual void onExitTransitionDidStart();
    virtual void onExit();
    virtual void cleanup();
    virtual void resume();
    virtual void pause();
    void setOnEnterCallback(const std::function<void()>& callback) { _onEnterCallback = callback; }
    const std::function<void()>& getOnEnterCallback() const { return _onEnterCallback; }
    void setOnExitCallback(const std::function<void()>& callback) { _onExitCallback = callback; }
    const std::function<void()>& getOnExitCallback() const { return _onExitCallback; }
    void setonEnterTransitionDidFinishCallback(const std::function<void()>& callback) {
        _onEnterTransitionDidFinishCallback = callback;
    }
    const std::function<void()>& getonEnterTransitionDidFinishCallback() const {
        return _onEnterTransitionDidFinishCallback;
    }
    void setonExitTransitionDidStartCallback(const std::function<void()>& callback) {
        _onExitTransitionDidStartCallback = callback;
    }
    const std::function<void()>& getonExitTransitionDidStartCallback() const {
        return _onExitTransitionDidStartCallback;
    }

    // Drawing.
    virtual void setVisible(bool visible);
    virtual bool isVisible() const { return _visible; }
    virtual void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags);
    virtual void visit() final;
    virtual void draw(Renderer* renderer, const Mat4& transform, uint32_t flags);
    virtual void draw() final;
    virtual void updateTransform();
    // Children that are added later keep their own masks.
    virtual void setCameraMask(unsigned short mask, bool applyChildren = true);
    unsigned short getCameraMask() const { return _cameraMask; }

    // Colour and opacity.
    virtual void setOpacity(GLubyte opacity);
    virtual GLubyte getOpacity() const { return _realOpacity; }
    virtual GLubyte getDisplayedOpacity() const { return _displayedOpacity; }
    virtual void updateDisplayedOpacity(GLubyte parentOpacity);
    virtual void setCascadeOpacityEnabled(bool enabled);
    virtual bool isCascadeOpacityEnabled() const { return _cascadeOpacityEnabled; }
    virtual void setColor(const Color3B& color);
    virtual const Color3B& getColor() const { return _realColor; }
    virtual const Color3B& getDisplayedColor() const { return _displayedColor; }
    virtual void updateDisplayedColor(const Color3B& parentColor);
    virtual void setCascadeColorEnabled(bool enabled);
    virtual bool isCascadeColorEnabled() const { return _cascadeColorEnabled; }
    // Only classes that draw a texture have this setting.
    virtual void setOpacityModifyRGB(bool) {}
    virtual bool isOpacityModifyRGB() const { return false; }

    // Actions.
    virtual void setActionManager(ActionManager* manager);
    virtual ActionManager* getActionManager() { return _actionManager; }
    virtual const ActionManager* getActionManager() const { return _actionManager; }
    virtual Action* runAction(Action* action);
    void stopAllActions();
    void stopAction(Action* action);
    void stopActionByTag(int tag);
    void stopAllActionsByTag(int tag);
    void stopActionsByFlags(unsigned int flags);
    Action* getActionByTag(int tag);
    ssize_t getNumberOfRunningActions() const;
    ssize_t getNumberOfRunningActionsByTag(int tag) const;

    // Timers.
    virtual void setScheduler(Scheduler* scheduler);
    virtual Scheduler* getScheduler() { return _scheduler; }
    virtual const Scheduler* getScheduler() const { return _scheduler; }
    virtual void update(float delta);
    void scheduleUpdate() { scheduleUpdateWithPriority(0); }
    void scheduleUpdateWithPriority(int priority);
    void scheduleUpdateWithPriorityLua(int handler, int priority);
    void unscheduleUpdate();
    void schedule(SEL_SCHEDULE selector) { schedule(selector, 0); }
    void schedule(SEL_SCHEDULE selector, float interval);
    void schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay);
    void schedule(const std::function<void(float)>& callback, const std::string& key) { schedule(callback, 0, key); }
    void schedule(const std::function<void(float)>& callback, float interval, const std::string& key);
    void schedule(const std::function<void(float)>& callback, float interval, unsigned int repeat, float delay,
                  const std::string& key);
    void scheduleOnce(SEL_SCHEDULE selector, float delay) { schedule(selector, 0, 0, delay); }
    void scheduleOnce(const std::function<void(float)>& callback, float delay, const std::string& key) {
        schedule(callback, 0, 0, delay, key);
    }
    bool isScheduled(SEL_SCHEDULE selector) const;
    bool isScheduled(const std::string& key) const;
    void unschedule(SEL_SCHEDULE selector);
    void unschedule(const std::string& key);
    void unscheduleAllCallbacks();

    // Events and components.
    virtual void setEventDispatcher(EventDispatcher* dispatcher);
    virtual EventDispatcher* getEventDispatcher() const { return _eventDispatcher; }
    Component* getComponent(const std::string& name);
    virtual bool addComponent(Component* component);
    virtual bool removeComponent(const std::string& name);
    virtual bool removeComponent(Component* component);
    virtual void removeAllComponents();
    // The body is a component. Null takes it away.
    void setPhysicsBody(PhysicsBody* body);
    PhysicsBody* getPhysicsBody() const { return _physicsBody; }

    // Older spellings.
    virtual void setZOrder(std::int32_t z) { setLocalZOrder(z); }
    virtual std::int32_t getZOrder() const { return getLocalZOrder(); }
    virtual void setVertexZ(float z) { setPositionZ(z); }
    virtual float getVertexZ() const { return getPositionZ(); }
    virtual void setRotationX(float degrees) { setRotationSkewX(degrees); }
    virtual float getRotationX() const { return getRotationSkewX(); }
    virtual void setRotationY(float degrees) { setRotationSkewY(degrees); }
    virtual float getRotationY() const { return getRotationSkewY(); }
    virtual void ignoreAnchorPointForPosition(bool ignore) { setIgnoreAnchorPointForPosition(ignore); }
    virtual Rect boundingBox() const { return getBoundingBox(); }
    virtual AffineTransform nodeToParentTransform() const { return getNodeToParentAffineTransform(); }
    virtual AffineTransform parentToNodeTransform() const { return getParentToNodeAffineTransform(); }
    virtual AffineTransform nodeToWorldTransform() const { return getNodeToWorldAffineTransform(); }
    virtual AffineTransform worldToNodeTransform() const { return getWorldToNodeAffineTransform(); }
    ssize_t numberOfRunningActions() const { return getNumberOfRunningActions(); }
    void unscheduleAllSelectors() { unscheduleAllCallbacks(); }
    void resumeSchedulerAndActions() { resume(); }
    void pauseSchedulerAndActions() { pause(); }

protected:
    Vec2 convertToWindowSpace(const Vec2& nodePoint) const;
    Mat4 transform(const Mat4& parentTransform) { return parentTransform * getNodeToParentTransform(); }
    uint32_t processParentFlags(const Mat4& parentTransform, uint32_t parentFlags);
    bool isVisitableByVisitingCamera() const;
    virtual void updateCascadeOpacity();
    virtual void disableCascadeOpacity();
    virtual void updateCascadeColor();
    virtual void disableCascadeColor();
    virtual void updateColor() {}

    // An addition: the body of `draw` in a class that the engine draws.
    void drawEnginePart(const Mat4& transform, uint32_t flags);

private:
    friend struct cocos_rs::NodeAccess;
    friend struct cocos_rs::PhysicsBridge;
    static bool drawnBefore(const Node* first, const Node* second);

protected:
    // From here to `_parent` is the engine's CocosNode.
    Vec2 _position;
    bool _visible;
    mutable bool _transformDirty;
    mutable bool _inverseDirty;
    bool _transformUpdated;
    bool _contentSizeDirty;
    bool _usingNormalizedPosition;

private:
    bool _engineOnlyMoved;

protected:
    bool _running;

private:
    const void* _engineChildList;
    std::uint64_t _engineShortcuts[4];

protected:
    std::int32_t _localZOrder;
    std::uint32_t _orderOfArrival;
    float _globalZOrder;
    unsigned short _cameraMask;
    bool _ignoreAnchorPointForPosition;

private:
    bool _engineAdditionalDirty;

protected:
    float _positionZ;

private:
    float _engineTransform[6];

protected:
    float _scaleX;
    float _scaleY;
    Vec2 _anchorPointInPoints;
    float _rotationZ_X;
    float _rotationZ_Y;
    float _skewX;
    float _skewY;
    float _scaleZ;

private:
    std::uint64_t _engineInternals[7];

protected:
    Vec2 _anchorPoint;
    Size _contentSize;
    GLubyte _displayedOpacity;
    GLubyte _realOpacity;
    Color3B _displayedColor;
    Color3B _realColor;
    bool _cascadeColorEnabled;
    bool _cascadeOpacityEnabled;
    bool _isTransitionFinished;
    bool _reorderChildDirty;

private:
    float _engineAdditional[6];

protected:
    int _tag;
    Node* _parent;
    Vector<Node*> _children;

    // From here to `_normalizedPosition` is the engine's CocosSpatial.
    Mat4 _modelViewTransform;
    float _rotationX = 0;
    float _rotationY = 0;
    Quaternion _rotationQuat;
    Vec2 _normalizedPosition;

    mutable Mat4 _transform;
    mutable Mat4 _inverse;
    std::string _name;
    void* _userData = nullptr;
    Ref* _userObject = nullptr;
    mutable GLProgramState* _glProgramState = nullptr;
    PhysicsBody* _physicsBody = nullptr;
    Director* _director;
    Scheduler* _scheduler;
    ActionManager* _actionManager;
    EventDispatcher* _eventDispatcher;
    int _scriptHandler = 0;
    int _updateScriptHandler = 0;
    ccScriptType _scriptType;
    cocos_rs::RareCallback _onEnterCallback;
    cocos_rs::RareCallback _onExitCallback;
    cocos_rs::RareCallback _onEnterTransitionDidFinishCallback;
    cocos_rs::RareCallback _onExitTransitionDidStartCallback;
};

// Whether a camera shows a rectangle in a node's space at a point of the window. `hit` gets the point in that space.
bool isScreenPointInRect(const Vec2& point, const Camera* camera, const Mat4& worldToNode, const Rect& rect, Vec3* hit);

// Every node has had a colour since 3.0.
typedef Node __NodeRGBA;

}  // namespace cocos2d
