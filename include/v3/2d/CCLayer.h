#pragma once

#include <cstdarg>
#include <string>
#include <vector>

#include "2d/CCNode.h"
#include "base/CCEventKeyboard.h"
#include "base/CCEventTouch.h"
#include "base/CCProtocols.h"
#include "base/CCTouch.h"
#include "base/CCVector.h"

namespace cocos_rs {
struct LayerBridge;
}

namespace cocos2d {

class __Set;
class EventListener;
class EventListenerAcceleration;
class EventListenerKeyboard;

// A node the size of the window, which can send input to its own virtual functions.
class Layer : public Node {
public:
    static Layer* create();

    Layer();
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    bool init() override;
    std::string getDescription() const override;

    bool isTouchEnabled() const { return _touchEnabled; }
    void setTouchEnabled(bool enabled);
    virtual Touch::DispatchMode getTouchMode() const { return _touchMode; }
    virtual void setTouchMode(Touch::DispatchMode mode);
    virtual bool isSwallowsTouches() const { return _swallowsTouches; }
    virtual void setSwallowsTouches(bool swallowsTouches);

    // These pass input to a Lua engine, if there is one. Without one, every touch is claimed.
    virtual bool onTouchBegan(Touch* touch, Event* event);
    virtual void onTouchMoved(Touch* touch, Event* event);
    virtual void onTouchEnded(Touch* touch, Event* event);
    virtual void onTouchCancelled(Touch* touch, Event* event);
    virtual void onTouchesBegan(const std::vector<Touch*>& touches, Event* event);
    virtual void onTouchesMoved(const std::vector<Touch*>& touches, Event* event);
    virtual void onTouchesEnded(const std::vector<Touch*>& touches, Event* event);
    virtual void onTouchesCancelled(const std::vector<Touch*>& touches, Event* event);

    virtual bool isAccelerometerEnabled() const { return _accelerometerEnabled; }
    virtual void setAccelerometerEnabled(bool enabled);
    virtual void setAccelerometerInterval(double interval);
    virtual void onAcceleration(Acceleration* acceleration, Event* event);

    virtual bool isKeyboardEnabled() const { return _keyboardEnabled; }
    virtual void setKeyboardEnabled(bool enabled);
    bool isKeypadEnabled() const { return _keyboardEnabled; }
    virtual void setKeypadEnabled(bool enabled) { setKeyboardEnabled(enabled); }
    virtual void onKeyPressed(EventKeyboard::KeyCode, Event*) {}
    virtual void onKeyReleased(EventKeyboard::KeyCode key, Event* event);

    // 2.x's callbacks. 3.x never calls them, so they are final: a game that overrides one finds out as it compiles.
    virtual bool ccTouchBegan(Touch*, Event*) final { return false; }
    virtual void ccTouchMoved(Touch*, Event*) final {}
    virtual void ccTouchEnded(Touch*, Event*) final {}
    virtual void ccTouchCancelled(Touch*, Event*) final {}
    virtual void ccTouchesBegan(__Set*, Event*) final {}
    virtual void ccTouchesMoved(__Set*, Event*) final {}
    virtual void ccTouchesEnded(__Set*, Event*) final {}
    virtual void ccTouchesCancelled(__Set*, Event*) final {}
    virtual void registerWithTouchDispatcher() final {}
    virtual void didAccelerate(Acceleration*) final {}
    virtual void keyPressed(int) final {}
    virtual void keyReleased(int) final {}
    virtual void keyBackClicked() final {}
    virtual void keyMenuClicked() final {}

protected:
    int executeScriptTouchHandler(EventTouch::EventCode phase, Touch* touch, Event* event);
    int executeScriptTouchesHandler(EventTouch::EventCode phase, const std::vector<Touch*>& touches, Event* event);

    bool _touchEnabled = false;
    bool _accelerometerEnabled = false;
    bool _keyboardEnabled = false;
    bool _swallowsTouches = true;
    Touch::DispatchMode _touchMode = Touch::DispatchMode::ALL_AT_ONCE;
    EventListener* _touchListener = nullptr;
    EventListenerKeyboard* _keyboardListener = nullptr;
    EventListenerAcceleration* _accelerationListener = nullptr;

private:
    friend struct cocos_rs::LayerBridge;
};

// 2.x's CCLayerRGBA. Every 3.x node has a colour, so this only joins the two interfaces.
class __LayerRGBA : public Layer, public __RGBAProtocol {
public:
    static __LayerRGBA* create();

    GLubyte getOpacity() const override { return Layer::getOpacity(); }
    GLubyte getDisplayedOpacity() const override { return Layer::getDisplayedOpacity(); }
    void setOpacity(GLubyte opacity) override { Layer::setOpacity(opacity); }
    void updateDisplayedOpacity(GLubyte parentOpacity) override { Layer::updateDisplayedOpacity(parentOpacity); }
    bool isCascadeOpacityEnabled() const override { return Layer::isCascadeOpacityEnabled(); }
    void setCascadeOpacityEnabled(bool enabled) override { Layer::setCascadeOpacityEnabled(enabled); }

    const Color3B& getColor() const override { return Layer::getColor(); }
    const Color3B& getDisplayedColor() const override { return Layer::getDisplayedColor(); }
    void setColor(const Color3B& color) override { Layer::setColor(color); }
    void updateDisplayedColor(const Color3B& parentColor) override { Layer::updateDisplayedColor(parentColor); }
    bool isCascadeColorEnabled() const override { return Layer::isCascadeColorEnabled(); }
    void setCascadeColorEnabled(bool enabled) override { Layer::setCascadeColorEnabled(enabled); }

    bool isOpacityModifyRGB() const override { return Layer::isOpacityModifyRGB(); }
    void setOpacityModifyRGB(bool modifies) override { Layer::setOpacityModifyRGB(modifies); }
};

// Holds several layers, and has one of them at a time as its child.
class LayerMultiplex : public Layer {
public:
    static LayerMultiplex* create();
    // The list ends with a null pointer.
    static LayerMultiplex* create(Layer* layer, ...);
    static LayerMultiplex* createWithArray(const Vector<Layer*>& arrayOfLayers);
    static LayerMultiplex* createWithLayer(Layer* layer);

    ~LayerMultiplex() override;
    bool init() override;
    bool initWithLayers(Layer* layer, va_list params);
    bool initWithArray(const Vector<Layer*>& arrayOfLayers);
    std::string getDescription() const override;

    void addLayer(Layer* layer);
    void switchTo(int n, bool cleanup = true);
    // An empty layer takes the place of the one that was showing.
    void switchToAndReleaseMe(int n);

protected:
    unsigned int _enabledLayer = 0;
    Vector<Layer*> _layers;

private:
    friend struct cocos_rs::LayerBridge;
};

}  // namespace cocos2d

// Games expect the colour layers from this header.
#include "2d/CCLayerColor.h"
