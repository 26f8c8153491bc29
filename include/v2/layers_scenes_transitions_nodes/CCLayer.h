#pragma once

#include <climits>
#include <cstdarg>

#include "CCProtocols.h"
#include "base_nodes/CCNode.h"
#include "cocoa/CCArray.h"
#include "keypad_dispatcher/CCKeypadDelegate.h"
#include "platform/CCAccelerometerDelegate.h"
#include "script_support/CCScriptSupport.h"
#include "touch_dispatcher/CCTouchDelegateProtocol.h"

namespace cocos_rs {
struct LayerBridge;
}

namespace cocos2d {

enum ccTouchesMode { kCCTouchesAllAtOnce, kCCTouchesOneByOne };

// A node the size of the window. While it runs, it is a delegate for each kind of input that it has enabled.
class CCLayer : public CCNode, public CCTouchDelegate, public CCAccelerometerDelegate, public CCKeypadDelegate {
public:
    static CCLayer* create();

    CCLayer();
    CCLayer(const CCLayer&) : CCLayer() {}
    ~CCLayer() override;
    bool init() override;

    void onEnter() override;
    void onExit() override;

    virtual bool isTouchEnabled() { return m_bTouchEnabled; }
    virtual void setTouchEnabled(bool enabled);
    virtual int getTouchMode() { return m_nTouchMode; }
    virtual void setTouchMode(ccTouchesMode mode);
    // Only kCCTouchesOneByOne uses it.
    virtual int getTouchPriority() { return m_nTouchPriority; }
    virtual void setTouchPriority(int priority);
    virtual void registerWithTouchDispatcher();

    virtual bool isAccelerometerEnabled() { return m_bAccelerometerEnabled; }
    virtual void setAccelerometerEnabled(bool enabled);
    virtual void setAccelerometerInterval(double interval);

    virtual bool isKeypadEnabled() { return m_bKeypadEnabled; }
    virtual void setKeypadEnabled(bool enabled);

    // These pass input to the script engine, if there is one. Without one, every touch is claimed.
    bool ccTouchBegan(CCTouch* touch, CCEvent* event) override;
    void ccTouchMoved(CCTouch* touch, CCEvent* event) override;
    void ccTouchEnded(CCTouch* touch, CCEvent* event) override;
    void ccTouchCancelled(CCTouch* touch, CCEvent* event) override;
    void ccTouchesBegan(CCSet* touches, CCEvent* event) override;
    void ccTouchesMoved(CCSet* touches, CCEvent* event) override;
    void ccTouchesEnded(CCSet* touches, CCEvent* event) override;
    void ccTouchesCancelled(CCSet* touches, CCEvent* event) override;
    void keyBackClicked() override;
    void keyMenuClicked() override;
    void didAccelerate(CCAcceleration* acceleration) override;

    // Its settings take the place of the touch mode and priority.
    virtual void registerScriptTouchHandler(int handler, bool isMultiTouches = false, int priority = INT_MIN,
                                            bool swallowsTouches = false);
    virtual void unregisterScriptTouchHandler();
    void registerScriptKeypadHandler(int handler);
    void unregisterScriptKeypadHandler();
    void registerScriptAccelerateHandler(int handler);
    void unregisterScriptAccelerateHandler();
    CCTouchScriptHandlerEntry* getScriptTouchHandlerEntry() { return m_pScriptTouchHandlerEntry; }
    CCScriptHandlerEntry* getScriptKeypadHandlerEntry() { return m_pScriptKeypadHandlerEntry; }
    CCScriptHandlerEntry* getScriptAccelerateHandlerEntry() { return m_pScriptAccelerateHandlerEntry; }

protected:
    bool m_bTouchEnabled = false;
    bool m_bAccelerometerEnabled = false;
    bool m_bKeypadEnabled = false;

private:
    friend struct cocos_rs::LayerBridge;
    int tellScript(int phase, CCTouch* touch);
    int tellScript(int phase, CCSet* touches);

    CCTouchScriptHandlerEntry* m_pScriptTouchHandlerEntry = nullptr;
    CCScriptHandlerEntry* m_pScriptKeypadHandlerEntry = nullptr;
    CCScriptHandlerEntry* m_pScriptAccelerateHandlerEntry = nullptr;
    int m_nTouchPriority = 0;
    int m_nTouchMode = kCCTouchesAllAtOnce;
};

// A layer with a colour and an opacity, which it can pass on to its children.
class CCLayerRGBA : public cocos_rs::WithColor<CCLayer> {
public:
    static CCLayerRGBA* create();

    bool init() override;
};

// Holds several layers, and has one of them at a time as its child.
class CCLayerMultiplex : public CCLayer {
public:
    static CCLayerMultiplex* create();
    // The list ends with a null pointer.
    static CCLayerMultiplex* create(CCLayer* layer, ...);
    static CCLayerMultiplex* createWithArray(CCArray* arrayOfLayers);
    static CCLayerMultiplex* createWithLayer(CCLayer* layer);

    CCLayerMultiplex();
    ~CCLayerMultiplex() override;
    bool initWithLayers(CCLayer* layer, va_list params);
    bool initWithArray(CCArray* arrayOfLayers);

    void addLayer(CCLayer* layer);
    void switchTo(unsigned int n);
    // An empty layer takes the place of the one that was showing.
    void switchToAndReleaseMe(unsigned int n);

protected:
    unsigned int m_nEnabledLayer;
    CCArray* m_pLayers;

private:
    friend struct cocos_rs::LayerBridge;
};

}  // namespace cocos2d

// Games expect the colour layers from this header.
#include "layers_scenes_transitions_nodes/CCLayerColor.h"
