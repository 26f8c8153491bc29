#include "CCDirector.h"
#include "cocos_rs/abi/layer.h"
#include "common/create.h"
#include "dialect.h"
#include "layers_scenes_transitions_nodes/CCLayerColor.h"

namespace cocos_rs {

struct LayerAccess {
    using Layer = cocos2d::CCLayerColor;

    static CocosColorLayer* block(Layer* layer) { return reinterpret_cast<CocosColorLayer*>(&layer->m_tBlendFunc); }

    COCOS_RS_PIN_FIELD(Layer, m_pSquareVertices, offsetof(Layer, m_tBlendFunc), CocosColorLayer, corners);
    COCOS_RS_PIN_FIELD(Layer, m_pSquareColors, offsetof(Layer, m_tBlendFunc), CocosColorLayer, colors);
};

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::LayerAccess;

CCLayerColor* CCLayerColor::create() { return COCOS_RS_CREATE(CCLayerColor, init()); }
CCLayerColor* CCLayerColor::create(const ccColor4B& color) {
    return COCOS_RS_CREATE(CCLayerColor, initWithColor(color));
}
CCLayerColor* CCLayerColor::create(const ccColor4B& color, GLfloat width, GLfloat height) {
    return COCOS_RS_CREATE(CCLayerColor, initWithColor(color, width, height));
}

CCLayerColor::CCLayerColor() { cocos_color_layer_construct(abi(this), LayerAccess::block(this)); }

bool CCLayerColor::init() { return CCLayerColor::initWithColor(ccc4(0, 0, 0, 0)); }

bool CCLayerColor::initWithColor(const ccColor4B& color) {
    const CCSize size = CCDirector::sharedDirector()->getWinSize();
    return initWithColor(color, size.width, size.height);
}

bool CCLayerColor::initWithColor(const ccColor4B& color, GLfloat width, GLfloat height) {
    CCLayer::init();
    cocos_color_layer_init(LayerAccess::block(this), abi(this), abi(color));
    updateColor();
    setContentSize(CCSize(width, height));
    return true;
}

void CCLayerColor::setContentSize(const CCSize& size) {
    cocos_color_layer_resize(LayerAccess::block(this), abi(size));
    CCLayer::setContentSize(size);
}

void CCLayerColor::setColor(const ccColor3B& color) {
    CCLayerRGBA::setColor(color);
    updateColor();
}
void CCLayerColor::setOpacity(GLubyte opacity) {
    CCLayerRGBA::setOpacity(opacity);
    updateColor();
}
void CCLayerColor::updateColor() { cocos_color_layer_paint_flat(LayerAccess::block(this), abi(this)); }
void CCLayerColor::draw() { drawEnginePart(); }

CCLayerGradient* CCLayerGradient::create() { return COCOS_RS_CREATE(CCLayerGradient, init()); }
CCLayerGradient* CCLayerGradient::create(const ccColor4B& start, const ccColor4B& end) {
    return COCOS_RS_CREATE(CCLayerGradient, initWithColor(start, end));
}
CCLayerGradient* CCLayerGradient::create(const ccColor4B& start, const ccColor4B& end, const CCPoint& direction) {
    return COCOS_RS_CREATE(CCLayerGradient, initWithColor(start, end, direction));
}

bool CCLayerGradient::init() { return initWithColor(ccc4(0, 0, 0, 255), ccc4(0, 0, 0, 255)); }
bool CCLayerGradient::initWithColor(const ccColor4B& start, const ccColor4B& end) {
    return initWithColor(start, end, CCPoint(0, -1));
}

bool CCLayerGradient::initWithColor(const ccColor4B& start, const ccColor4B& end, const CCPoint& direction) {
    m_endColor = ccc3(end.r, end.g, end.b);
    m_cStartOpacity = start.a;
    m_cEndOpacity = end.a;
    m_AlongVector = direction;
    m_bCompressedInterpolation = true;
    return CCLayerColor::initWithColor(ccc4(start.r, start.g, start.b, 255));
}

void CCLayerGradient::setEndColor(const ccColor3B& color) {
    m_endColor = color;
    updateColor();
}
void CCLayerGradient::setStartOpacity(GLubyte opacity) {
    m_cStartOpacity = opacity;
    updateColor();
}
void CCLayerGradient::setEndOpacity(GLubyte opacity) {
    m_cEndOpacity = opacity;
    updateColor();
}
void CCLayerGradient::setVector(const CCPoint& direction) {
    m_AlongVector = direction;
    updateColor();
}
void CCLayerGradient::setCompressedInterpolation(bool compressed) {
    m_bCompressedInterpolation = compressed;
    updateColor();
}

void CCLayerGradient::updateColor() {
    const CocosLinearGradient gradient{abi(m_AlongVector), abi(m_endColor), m_cStartOpacity, m_cEndOpacity,
                                       m_bCompressedInterpolation};
    cocos_color_layer_paint_gradient(LayerAccess::block(this), abi(this), gradient);
}

}  // namespace cocos2d
