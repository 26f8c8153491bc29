#include "layers_scenes_transitions_nodes/CCLayer.h"

#include "CCAccelerometer.h"
#include "CCDirector.h"
#include "cocos_rs/abi/menu.h"
#include "common/create.h"
#include "common/node_list.h"
#include "keypad_dispatcher/CCKeypadDispatcher.h"
#include "touch_dispatcher/CCTouchDispatcher.h"

namespace cocos_rs {

using namespace cocos2d;

struct LayerBridge {
    static CCLayer* layerOf(const CocosNode* node) { return static_cast<CCLayer*>(facade(node)); }
    static CCArray* layersOf(const CocosNode* node) { return static_cast<CCLayerMultiplex*>(facade(node))->m_pLayers; }

    static CocosInputSwitch touches(CCLayer* layer) {
        return {abi(layer), &layer->m_bTouchEnabled,
                [](CocosCx*, const CocosNode* node, bool on) { layerOf(node)->setTouchEnabled(on); },
                [](CocosCx*, const CocosNode* node) { layerOf(node)->registerWithTouchDispatcher(); },
                [](CocosCx*, const CocosNode* node) {
                    CCDirector::sharedDirector()->getTouchDispatcher()->removeDelegate(layerOf(node));
                }};
    }

    static CocosInputSwitch keys(CCLayer* layer) {
        return {abi(layer), &layer->m_bKeypadEnabled,
                [](CocosCx*, const CocosNode* node, bool on) { layerOf(node)->setKeypadEnabled(on); },
                [](CocosCx*, const CocosNode* node) {
                    CCDirector::sharedDirector()->getKeypadDispatcher()->addDelegate(layerOf(node));
                },
                [](CocosCx*, const CocosNode* node) {
                    CCDirector::sharedDirector()->getKeypadDispatcher()->removeDelegate(layerOf(node));
                }};
    }

    static CocosMultiplex view(CCLayerMultiplex* multiplex) {
        return {abi(multiplex), &multiplex->m_nEnabledLayer,
                [](const CocosNode* node) { return nodeList(layersOf(node)); },
                [](CocosCx*, const CocosNode* node, uint32_t index) {
                    layersOf(node)->replaceObjectAtIndex(index, CCLayer::create());
                }};
    }
};

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::LayerBridge;

CCAccelerometer* CCAccelerometer::sharedAccelerometer() { return CCDirector::sharedDirector()->getAccelerometer(); }

CCLayer* CCLayer::create() { return COCOS_RS_CREATE(CCLayer, init()); }

CCLayer::CCLayer() {
    m_bIgnoreAnchorPointForPosition = true;
    setAnchorPoint(CCPoint(0.5f, 0.5f));
}

CCLayer::~CCLayer() {
    CCLayer::unregisterScriptTouchHandler();
    unregisterScriptKeypadHandler();
    unregisterScriptAccelerateHandler();
}

bool CCLayer::init() {
    setContentSize(CCDirector::sharedDirector()->getWinSize());
    m_bTouchEnabled = false;
    m_bAccelerometerEnabled = false;
    return true;
}

// The order lets children get both touches and keys before their parent.
void CCLayer::onEnter() {
    cocos_input_switch_follow_layer(LayerBridge::touches(this), true);
    CCNode::onEnter();
    cocos_input_switch_follow_layer(LayerBridge::keys(this), true);
    if (m_bAccelerometerEnabled) CCAccelerometer::sharedAccelerometer()->setDelegate(this);
}

void CCLayer::onExit() {
    cocos_input_switch_follow_layer(LayerBridge::touches(this), false);
    cocos_input_switch_follow_layer(LayerBridge::keys(this), false);
    if (m_bAccelerometerEnabled) CCAccelerometer::sharedAccelerometer()->setDelegate(nullptr);
    CCNode::onExit();
}

void CCLayer::setTouchEnabled(bool enabled) { cocos_input_switch_set(LayerBridge::touches(this), enabled); }
void CCLayer::setKeypadEnabled(bool enabled) { cocos_input_switch_set(LayerBridge::keys(this), enabled); }

void CCLayer::setTouchMode(ccTouchesMode mode) {
    cocos_input_switch_configure(LayerBridge::touches(this), &m_nTouchMode, mode);
}

void CCLayer::setTouchPriority(int priority) {
    cocos_input_switch_configure(LayerBridge::touches(this), &m_nTouchPriority, priority);
}

void CCLayer::registerWithTouchDispatcher() {
    CCTouchDispatcher* dispatcher = CCDirector::sharedDirector()->getTouchDispatcher();
    CCTouchScriptHandlerEntry* script = m_pScriptTouchHandlerEntry;
    const bool allAtOnce = script ? script->isMultiTouches() : m_nTouchMode == kCCTouchesAllAtOnce;
    if (allAtOnce) return dispatcher->addStandardDelegate(this, 0);
    dispatcher->addTargetedDelegate(this, script ? script->getPriority() : m_nTouchPriority,
                                    !script || script->getSwallowsTouches());
}

void CCLayer::setAccelerometerEnabled(bool enabled) {
    if (enabled != m_bAccelerometerEnabled && m_bRunning)
        CCAccelerometer::sharedAccelerometer()->setDelegate(enabled ? this : nullptr);
    m_bAccelerometerEnabled = enabled;
}

void CCLayer::setAccelerometerInterval(double interval) {
    CCAccelerometer::sharedAccelerometer()->setAccelerometerInterval(float(interval));
}

CCLayerRGBA* CCLayerRGBA::create() { return COCOS_RS_CREATE(CCLayerRGBA, init()); }

bool CCLayerRGBA::init() {
    CCLayer::init();
    _displayedOpacity = _realOpacity = 255;
    _displayedColor = _realColor = ccWHITE;
    setCascadeOpacityEnabled(false);
    setCascadeColorEnabled(false);
    return true;
}

CCLayerMultiplex* CCLayerMultiplex::create() { return COCOS_RS_CREATE(CCLayerMultiplex, init()); }
CCLayerMultiplex* CCLayerMultiplex::createWithLayer(CCLayer* layer) { return create(layer, nullptr); }

CCLayerMultiplex* CCLayerMultiplex::create(CCLayer* layer, ...) {
    va_list rest;
    va_start(rest, layer);
    CCLayerMultiplex* multiplex = COCOS_RS_CREATE(CCLayerMultiplex, initWithLayers(layer, rest));
    va_end(rest);
    return multiplex;
}

CCLayerMultiplex* CCLayerMultiplex::createWithArray(CCArray* arrayOfLayers) {
    return COCOS_RS_CREATE(CCLayerMultiplex, initWithArray(arrayOfLayers));
}

CCLayerMultiplex::CCLayerMultiplex() : m_nEnabledLayer(0), m_pLayers(new CCArray(2)) {}
CCLayerMultiplex::~CCLayerMultiplex() { m_pLayers->release(); }

bool CCLayerMultiplex::initWithLayers(CCLayer* layer, va_list params) {
    cocos_rs::forEachArgument(layer, params, [this](CCLayer* each) { addLayer(each); });
    CCLayer::init();
    cocos_multiplex_show_first(LayerBridge::view(this));
    return true;
}

bool CCLayerMultiplex::initWithArray(CCArray* arrayOfLayers) {
    m_pLayers->addObjectsFromArray(arrayOfLayers);
    CCLayer::init();
    cocos_multiplex_show_first(LayerBridge::view(this));
    return true;
}

void CCLayerMultiplex::addLayer(CCLayer* layer) { m_pLayers->addObject(layer); }
void CCLayerMultiplex::switchTo(unsigned int n) { cocos_multiplex_switch_to(LayerBridge::view(this), n, true, false); }

void CCLayerMultiplex::switchToAndReleaseMe(unsigned int n) {
    cocos_multiplex_switch_to(LayerBridge::view(this), n, true, true);
}

}  // namespace cocos2d
