#include "2d/CCLayer.h"

#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerAcceleration.h"
#include "base/CCEventListenerKeyboard.h"
#include "cocos_rs/abi/menu.h"
#include "common/create.h"
#include "common/node_list.h"
#include "layer_touches.h"
#include "platform/CCDevice.h"

namespace cocos_rs {

using namespace cocos2d;

EventListener* touchListenerFor(Layer* layer, bool swallows) {
    auto listener = EventListenerTouchOneByOne::create();
    listener->setSwallowTouches(swallows);
    listener->onTouchBegan = [=](Touch* touch, Event* event) { return layer->onTouchBegan(touch, event); };
    listener->onTouchMoved = [=](Touch* touch, Event* event) { layer->onTouchMoved(touch, event); };
    listener->onTouchEnded = [=](Touch* touch, Event* event) { layer->onTouchEnded(touch, event); };
    listener->onTouchCancelled = [=](Touch* touch, Event* event) { layer->onTouchCancelled(touch, event); };
    return listener;
}

struct LayerBridge {
    static Layer* layerOf(const CocosNode* node) { return static_cast<Layer*>(facade(node)); }
    static LayerMultiplex* multiplexOf(const CocosNode* node) { return static_cast<LayerMultiplex*>(facade(node)); }

    static EventListener* newTouchListener(Layer* layer) {
        if (layer->_touchMode == Touch::DispatchMode::ONE_BY_ONE)
            return touchListenerFor(layer, layer->_swallowsTouches);
        auto listener = EventListenerTouchAllAtOnce::create();
        listener->onTouchesBegan = CC_CALLBACK_2(Layer::onTouchesBegan, layer);
        listener->onTouchesMoved = CC_CALLBACK_2(Layer::onTouchesMoved, layer);
        listener->onTouchesEnded = CC_CALLBACK_2(Layer::onTouchesEnded, layer);
        listener->onTouchesCancelled = CC_CALLBACK_2(Layer::onTouchesCancelled, layer);
        return listener;
    }

    static EventListenerKeyboard* newKeyboardListener(Layer* layer) {
        auto listener = EventListenerKeyboard::create();
        listener->onKeyPressed = CC_CALLBACK_2(Layer::onKeyPressed, layer);
        listener->onKeyReleased = CC_CALLBACK_2(Layer::onKeyReleased, layer);
        return listener;
    }

    static EventListenerAcceleration* newAccelerationListener(Layer* layer) {
        return EventListenerAcceleration::create(CC_CALLBACK_2(Layer::onAcceleration, layer));
    }

    // A switch that keeps a listener in a member while it is on.
    template <class Listener, Listener* Layer::*member, Listener* (*newListener)(Layer*), void (Layer::*setter)(bool)>
    static CocosInputSwitch listenerSwitch(Layer* owner, bool* on) {
        return {abi(owner), on, [](CocosCx*, const CocosNode* node, bool value) { (layerOf(node)->*setter)(value); },
                [](CocosCx*, const CocosNode* node) {
                    Layer* layer = layerOf(node);
                    layer->*member = newListener(layer);
                    layer->_eventDispatcher->addEventListenerWithSceneGraphPriority(layer->*member, layer);
                },
                [](CocosCx*, const CocosNode* node) {
                    Layer* layer = layerOf(node);
                    layer->_eventDispatcher->removeEventListener(layer->*member);
                    layer->*member = nullptr;
                }};
    }

    static CocosInputSwitch touches(Layer* layer) {
        return listenerSwitch<EventListener, &Layer::_touchListener, newTouchListener, &Layer::setTouchEnabled>(
            layer, &layer->_touchEnabled);
    }

    static CocosInputSwitch keys(Layer* layer) {
        return listenerSwitch<EventListenerKeyboard, &Layer::_keyboardListener, newKeyboardListener,
                              &Layer::setKeyboardEnabled>(layer, &layer->_keyboardEnabled);
    }

    static CocosInputSwitch accelerometer(Layer* layer) {
        return listenerSwitch<EventListenerAcceleration, &Layer::_accelerationListener, newAccelerationListener,
                              &Layer::setAccelerometerEnabled>(layer, &layer->_accelerometerEnabled);
    }

    static CocosMultiplex view(LayerMultiplex* multiplex) {
        return {abi(multiplex), &multiplex->_enabledLayer,
                [](const CocosNode* node) { return nodeList(multiplexOf(node)->_layers); },
                [](CocosCx*, const CocosNode* node, uint32_t index) {
                    multiplexOf(node)->_layers.replace(index, Layer::create());
                }};
    }
};

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::LayerBridge;

Layer* Layer::create() { return COCOS_RS_CREATE(Layer, init()); }

Layer::Layer() {
    _ignoreAnchorPointForPosition = true;
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
}

bool Layer::init() {
    setContentSize(Director::getInstance()->getWinSize());
    return true;
}

std::string Layer::getDescription() const { return "<Layer | Tag = " + std::to_string(_tag) + ">"; }

void Layer::setTouchEnabled(bool enabled) { cocos_input_switch_set(LayerBridge::touches(this), enabled); }

void Layer::setTouchMode(Touch::DispatchMode mode) {
    cocos_input_switch_configure(LayerBridge::touches(this), reinterpret_cast<int32_t*>(&_touchMode), int32_t(mode));
}

void Layer::setSwallowsTouches(bool swallowsTouches) {
    cocos_input_switch_configure_flag(LayerBridge::touches(this), &_swallowsTouches, swallowsTouches);
}

void Layer::setAccelerometerEnabled(bool enabled) {
    Device::setAccelerometerEnabled(enabled);
    cocos_input_switch_set(LayerBridge::accelerometer(this), enabled);
}

void Layer::setAccelerometerInterval(double interval) { Device::setAccelerometerInterval(float(interval)); }
void Layer::setKeyboardEnabled(bool enabled) { cocos_input_switch_set(LayerBridge::keys(this), enabled); }

__LayerRGBA* __LayerRGBA::create() { return COCOS_RS_CREATE(__LayerRGBA, init()); }

LayerMultiplex* LayerMultiplex::create() { return COCOS_RS_CREATE(LayerMultiplex, init()); }
LayerMultiplex* LayerMultiplex::createWithLayer(Layer* layer) { return create(layer, nullptr); }

LayerMultiplex* LayerMultiplex::create(Layer* layer, ...) {
    va_list rest;
    va_start(rest, layer);
    const Vector<Layer*> layers = cocos_rs::listOfArguments(layer, rest);
    va_end(rest);
    return createWithArray(layers);
}

LayerMultiplex* LayerMultiplex::createWithArray(const Vector<Layer*>& arrayOfLayers) {
    return COCOS_RS_CREATE(LayerMultiplex, initWithArray(arrayOfLayers));
}

LayerMultiplex::~LayerMultiplex() { cocos_multiplex_clean_up_layers(LayerBridge::view(this)); }

bool LayerMultiplex::init() {
    _enabledLayer = 0;
    return Layer::init();
}

bool LayerMultiplex::initWithLayers(Layer* layer, va_list params) {
    return initWithArray(cocos_rs::listOfArguments(layer, params));
}

bool LayerMultiplex::initWithArray(const Vector<Layer*>& arrayOfLayers) {
    Layer::init();
    _layers.pushBack(arrayOfLayers);
    cocos_multiplex_show_first(LayerBridge::view(this));
    return true;
}

std::string LayerMultiplex::getDescription() const {
    return "<LayerMultiplex | Tag = " + std::to_string(_tag) + ", Layers = " + std::to_string(_children.size());
}

void LayerMultiplex::addLayer(Layer* layer) { _layers.pushBack(layer); }
void LayerMultiplex::switchTo(int n, bool cleanup) {
    cocos_multiplex_switch_to(LayerBridge::view(this), n, cleanup, false);
}
void LayerMultiplex::switchToAndReleaseMe(int n) { cocos_multiplex_switch_to(LayerBridge::view(this), n, true, true); }

}  // namespace cocos2d
