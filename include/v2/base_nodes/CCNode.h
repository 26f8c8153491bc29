#pragma once

#include <cstdint>

#include "CCGL.h"
#include "CCProtocols.h"
#include "ccMacros.h"
#include "ccTypes.h"
#include "cocoa/CCAffineTransform.h"
#include "cocoa/CCArray.h"
#include "cocoa/CCGeometry.h"
#include "cocoa/CCObject.h"
#include "cocos_rs/script_type.h"
#include "shaders/ccGLStateCache.h"

namespace cocos_rs {
struct NodeAccess;
}

namespace cocos2d {

class CCAction;
class CCActionManager;
class CCCamera;
class CCComponent;
class CCDictionary;
class CCGLProgram;
class CCGridBase;
class CCScheduler;
class CCTouch;

enum { kCCNodeTagInvalid = -1 };
enum {
    kCCNodeOnEnter,
    kCCNodeOnExit,
    kCCNodeOnEnterTransitionDidFinish,
    kCCNodeOnExitTransitionDidStart,
    kCCNodeOnCleanup
};

class CCNode : public CCObject {
public:
    static CCNode* create();
    CCNode();
    // The copy is a new node: it shares nothing with the first.
    CCNode(const CCNode&) : CCNode() {}
    CCNode& operator=(const CCNode&) = delete;
    virtual ~CCNode();
    virtual bool init() { return true; }
    const char* description();

    // Position.
    virtual void setPosition(const CCPoint& position) {
        m_obPosition = position;
        m_bTransformDirty = m_bInverseDirty = m_engineTransformUpdated = true;
    }
    virtual void setPosition(float x, float y) { setPosition(CCPoint(x, y)); }
    virtual const CCPoint& getPosition() { return m_obPosition; }
    virtual void getPosition(float* x, float* y);
    virtual void setPositionX(float x) { setPosition(CCPoint(x, m_obPosition.y)); }
    virtual float getPositionX() { return m_obPosition.x; }
    virtual void setPositionY(float y) { setPosition(CCPoint(m_obPosition.x, y)); }
    virtual float getPositionY() { return m_obPosition.y; }
    virtual void setVertexZ(float z);
    virtual float getVertexZ() { return m_fVertexZ; }

    // Scale, rotation and skew.
    virtual void setScale(float scale);
    virtual void setScale(float scaleX, float scaleY);
    virtual float getScale() { return m_fScaleX; }
    virtual void setScaleX(float scale);
    virtual float getScaleX() { return m_fScaleX; }
    virtual void setScaleY(float scale);
    virtual float getScaleY() { return m_fScaleY; }
    virtual void setRotation(float degrees);
    virtual float getRotation() { return m_fRotationX; }
    virtual void setRotationX(float degrees);
    virtual float getRotationX() { return m_fRotationX; }
    virtual void setRotationY(float degrees);
    virtual float getRotationY() { return m_fRotationY; }
    virtual void setSkewX(float degrees);
    virtual float getSkewX() { return m_fSkewX; }
    virtual void setSkewY(float degrees);
    virtual float getSkewY() { return m_fSkewY; }

    // Size and anchor.
    virtual void setContentSize(const CCSize& size);
    virtual const CCSize& getContentSize() const { return m_obContentSize; }
    virtual void setAnchorPoint(const CCPoint& anchor);
    virtual const CCPoint& getAnchorPoint() { return m_obAnchorPoint; }
    virtual const CCPoint& getAnchorPointInPoints() { return m_obAnchorPointInPoints; }
    virtual void ignoreAnchorPointForPosition(bool ignore);
    virtual bool isIgnoreAnchorPointForPosition() { return m_bIgnoreAnchorPointForPosition; }
    virtual CCRect boundingBox();

    // Transforms.
    virtual CCAffineTransform nodeToParentTransform();
    virtual CCAffineTransform parentToNodeTransform();
    virtual CCAffineTransform nodeToWorldTransform();
    virtual CCAffineTransform worldToNodeTransform();
    void setAdditionalTransform(const CCAffineTransform& transform);
    CCPoint convertToNodeSpace(const CCPoint& worldPoint);
    CCPoint convertToWorldSpace(const CCPoint& nodePoint);
    CCPoint convertToNodeSpaceAR(const CCPoint& worldPoint);
    CCPoint convertToWorldSpaceAR(const CCPoint& nodePoint);
    CCPoint convertTouchToNodeSpace(CCTouch* touch);
    CCPoint convertTouchToNodeSpaceAR(CCTouch* touch);

    // The tree.
    virtual void addChild(CCNode* child);
    virtual void addChild(CCNode* child, int zOrder);
    virtual void addChild(CCNode* child, int zOrder, int tag);
    virtual CCNode* getChildByTag(int tag);
    // Null until the first child is added.
    virtual CCArray* getChildren() { return m_pChildren; }
    virtual unsigned int getChildrenCount() const;
    virtual void setParent(CCNode* parent);
    virtual CCNode* getParent() { return m_pParent; }
    virtual void removeFromParent() { removeFromParentAndCleanup(true); }
    virtual void removeFromParentAndCleanup(bool cleanup);
    virtual void removeChild(CCNode* child) { removeChild(child, true); }
    virtual void removeChild(CCNode* child, bool cleanup);
    virtual void removeChildByTag(int tag) { removeChildByTag(tag, true); }
    virtual void removeChildByTag(int tag, bool cleanup);
    virtual void removeAllChildren() { removeAllChildrenWithCleanup(true); }
    virtual void removeAllChildrenWithCleanup(bool cleanup);

    // Order.
    virtual void setZOrder(int zOrder);
    virtual void _setZOrder(int zOrder) { m_nZOrder = zOrder; }
    virtual int getZOrder() { return m_nZOrder; }
    virtual void setOrderOfArrival(unsigned int order) { m_uOrderOfArrival = order; }
    virtual unsigned int getOrderOfArrival() { return m_uOrderOfArrival; }
    virtual void reorderChild(CCNode* child, int zOrder);
    virtual void sortAllChildren();

    // Identity and the game's own data.
    virtual int getTag() const { return m_nTag; }
    virtual void setTag(int tag) { m_nTag = tag; }
    virtual void* getUserData() { return m_pUserData; }
    virtual void setUserData(void* data) { m_pUserData = data; }
    virtual CCObject* getUserObject() { return m_pUserObject; }
    virtual void setUserObject(CCObject* object);
    // Until one is set, it is the stock program that draws as the engine does.
    virtual CCGLProgram* getShaderProgram();
    virtual void setShaderProgram(CCGLProgram* program);
    virtual void setGLServerState(ccGLServerState state) { m_eGLServerState = state; }
    virtual ccGLServerState getGLServerState() { return m_eGLServerState; }

    // Life in a scene.
    virtual bool isRunning() { return m_bRunning; }
    virtual void onEnter();
    virtual void onEnterTransitionDidFinish();
    virtual void onExitTransitionDidStart();
    virtual void onExit();
    virtual void cleanup();
    // The script engine finds the handler here when it hears of one of the five events above.
    virtual void registerScriptHandler(int handler);
    virtual void unregisterScriptHandler();
    int getScriptHandler() { return m_nScriptHandler; }
    void resumeSchedulerAndActions();
    void pauseSchedulerAndActions();

    // Drawing.
    virtual void setVisible(bool visible);
    virtual bool isVisible() { return m_bVisible; }
    virtual void visit();
    virtual void draw();
    void transform();
    void transformAncestors();
    virtual void updateTransform();
    virtual CCCamera* getCamera();
    virtual CCGridBase* getGrid() { return m_pGrid; }
    virtual void setGrid(CCGridBase* grid);

    // Actions.
    virtual void setActionManager(CCActionManager* manager);
    virtual CCActionManager* getActionManager() { return m_pActionManager; }
    CCAction* runAction(CCAction* action);
    void stopAllActions();
    void stopAction(CCAction* action);
    void stopActionByTag(int tag);
    CCAction* getActionByTag(int tag);
    unsigned int numberOfRunningActions();

    // Timers.
    virtual void setScheduler(CCScheduler* scheduler);
    virtual CCScheduler* getScheduler() { return m_pScheduler; }
    virtual void update(float delta);
    void scheduleUpdate() { scheduleUpdateWithPriority(0); }
    void scheduleUpdateWithPriority(int priority);
    void scheduleUpdateWithPriorityLua(int handler, int priority);
    void unscheduleUpdate();
    void schedule(SEL_SCHEDULE selector) { schedule(selector, 0); }
    void schedule(SEL_SCHEDULE selector, float interval);
    void schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay);
    void scheduleOnce(SEL_SCHEDULE selector, float delay) { schedule(selector, 0, 0, delay); }
    void unschedule(SEL_SCHEDULE selector);
    void unscheduleAllSelectors();

    // Components.
    CCComponent* getComponent(const char* name) const;
    virtual bool addComponent(CCComponent* component);
    virtual bool removeComponent(const char* name);
    virtual bool removeComponent(CCComponent* component);
    virtual void removeAllComponents();

protected:
    // An addition: the body of `draw` in a class that the engine draws.
    void drawEnginePart();

    // From here to `m_pParent` is the engine's CocosNode.
    CCPoint m_obPosition;
    bool m_bVisible;
    bool m_bTransformDirty;
    bool m_bInverseDirty;

private:
    friend struct cocos_rs::NodeAccess;
    bool m_engineTransformUpdated;
    bool m_engineFlags[2];
    bool m_engineOnlyMoved;

protected:
    bool m_bRunning;
    CCArray* m_pChildren;

private:
    std::uint64_t m_engineShortcuts[4];

protected:
    int m_nZOrder;
    unsigned int m_uOrderOfArrival;

private:
    float m_engineGlobalZ;
    unsigned short m_engineCameraMask;

protected:
    bool m_bIgnoreAnchorPointForPosition;
    bool m_bAdditionalTransformDirty;
    float m_fVertexZ;
    CCAffineTransform m_sTransform;
    float m_fScaleX;
    float m_fScaleY;
    CCPoint m_obAnchorPointInPoints;
    float m_fRotationX;
    float m_fRotationY;
    float m_fSkewX;
    float m_fSkewY;

private:
    float m_engineScaleZ;
    std::uint64_t m_engineInternals[7];

protected:
    CCPoint m_obAnchorPoint;
    CCSize m_obContentSize;
    // These six are for CCNodeRGBA and CCLayerRGBA.
    GLubyte _displayedOpacity;
    GLubyte _realOpacity;
    ccColor3B _displayedColor;
    ccColor3B _realColor;
    bool _cascadeColorEnabled;
    bool _cascadeOpacityEnabled;

private:
    bool m_engineTransitionFinished;

protected:
    bool m_bReorderChildDirty;
    CCAffineTransform m_sAdditionalTransform;
    int m_nTag;
    CCNode* m_pParent;

    CCAffineTransform m_sInverse;
    CCCamera* m_pCamera = nullptr;
    CCGridBase* m_pGrid = nullptr;
    void* m_pUserData = nullptr;
    CCObject* m_pUserObject = nullptr;
    CCGLProgram* m_pShaderProgram = nullptr;
    CCScheduler* m_pScheduler;
    CCActionManager* m_pActionManager;
    ccGLServerState m_eGLServerState = ccGLServerState();
    int m_nScriptHandler = 0;
    int m_nUpdateScriptHandler = 0;
    ccScriptType m_eScriptType;
};

}  // namespace cocos2d

namespace cocos_rs {

struct NodeColor {
    static void setOpacity(cocos2d::CCNode* node, GLubyte opacity);
    static void inheritOpacity(cocos2d::CCNode* node, GLubyte parentOpacity);
    static void setColor(cocos2d::CCNode* node, const cocos2d::ccColor3B& color);
    static void inheritColor(cocos2d::CCNode* node, const cocos2d::ccColor3B& parentColor);
};

// CCRGBAProtocol over a node's colour members, for CCNodeRGBA and CCLayerRGBA.
template <class Base>
class WithColor : public Base, public cocos2d::CCRGBAProtocol {
public:
    virtual void setOpacity(GLubyte opacity) { NodeColor::setOpacity(this, opacity); }
    virtual GLubyte getOpacity() { return this->_realOpacity; }
    virtual GLubyte getDisplayedOpacity() { return this->_displayedOpacity; }
    virtual void updateDisplayedOpacity(GLubyte parentOpacity) { NodeColor::inheritOpacity(this, parentOpacity); }
    virtual void setCascadeOpacityEnabled(bool enabled) { this->_cascadeOpacityEnabled = enabled; }
    virtual bool isCascadeOpacityEnabled() { return this->_cascadeOpacityEnabled; }
    virtual void setColor(const cocos2d::ccColor3B& color) { NodeColor::setColor(this, color); }
    virtual const cocos2d::ccColor3B& getColor() { return this->_realColor; }
    virtual const cocos2d::ccColor3B& getDisplayedColor() { return this->_displayedColor; }
    virtual void updateDisplayedColor(const cocos2d::ccColor3B& parent) { NodeColor::inheritColor(this, parent); }
    virtual void setCascadeColorEnabled(bool enabled) { this->_cascadeColorEnabled = enabled; }
    virtual bool isCascadeColorEnabled() { return this->_cascadeColorEnabled; }
    // Only classes that draw a texture have this setting.
    virtual void setOpacityModifyRGB(bool) {}
    virtual bool isOpacityModifyRGB() { return false; }
};

}  // namespace cocos_rs

namespace cocos2d {

class CCNodeRGBA : public cocos_rs::WithColor<CCNode> {
public:
    static CCNodeRGBA* create();
};

}  // namespace cocos2d
