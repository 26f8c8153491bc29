#include "2d/CCLayerColor.h"
#include "base/CCDirector.h"
#include "cocos_rs/abi/layer.h"
#include "common/create.h"
#include "dialect.h"

namespace cocos_rs {

struct LayerAccess {
    using Flat = cocos2d::LayerColor;
    using Radial = cocos2d::LayerRadialGradient;

    static CocosColorLayer* block(Flat* layer) { return reinterpret_cast<CocosColorLayer*>(&layer->_blendFunc); }
    static CocosRadialLayer* block(Radial* layer) { return reinterpret_cast<CocosRadialLayer*>(&layer->_engineRamp); }

    COCOS_RS_PIN_FIELD(Flat, _squareVertices, offsetof(Flat, _blendFunc), CocosColorLayer, corners);
    COCOS_RS_PIN_FIELD(Flat, _squareColors, offsetof(Flat, _blendFunc), CocosColorLayer, colors);
    COCOS_RS_PIN_FIELD(Radial, _center, offsetof(Radial, _engineRamp), CocosRadialLayer, center);
    COCOS_RS_PIN_FIELD(Radial, _radius, offsetof(Radial, _engineRamp), CocosRadialLayer, radius);
    COCOS_RS_PIN_FIELD(Radial, _blendFunc, offsetof(Radial, _engineRamp), CocosRadialLayer, blend);
};

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::LayerAccess;

LayerColor* LayerColor::create() { return COCOS_RS_CREATE(LayerColor, init()); }
LayerColor* LayerColor::create(const Color4B& color) { return COCOS_RS_CREATE(LayerColor, initWithColor(color)); }
LayerColor* LayerColor::create(const Color4B& color, GLfloat width, GLfloat height) {
    return COCOS_RS_CREATE(LayerColor, initWithColor(color, width, height));
}

LayerColor::LayerColor() { cocos_color_layer_construct(abi(this), LayerAccess::block(this)); }

bool LayerColor::init() { return initWithColor(Color4B(0, 0, 0, 0)); }

bool LayerColor::initWithColor(const Color4B& color) {
    const Size size = _director->getWinSize();
    return initWithColor(color, size.width, size.height);
}

bool LayerColor::initWithColor(const Color4B& color, GLfloat width, GLfloat height) {
    Layer::init();
    cocos_color_layer_init(LayerAccess::block(this), abi(this), abi(color));
    updateColor();
    setContentSize(Size(width, height));
    return true;
}

void LayerColor::setContentSize(const Size& size) {
    cocos_color_layer_resize(LayerAccess::block(this), abi(size));
    Layer::setContentSize(size);
}

void LayerColor::updateColor() { cocos_color_layer_paint_flat(LayerAccess::block(this), abi(this)); }
void LayerColor::draw(Renderer*, const Mat4& transform, uint32_t flags) { drawEnginePart(transform, flags); }
std::string LayerColor::getDescription() const { return "<LayerColor | Tag = " + std::to_string(_tag) + ">"; }

LayerGradient* LayerGradient::create() { return COCOS_RS_CREATE(LayerGradient, init()); }
LayerGradient* LayerGradient::create(const Color4B& start, const Color4B& end) {
    return COCOS_RS_CREATE(LayerGradient, initWithColor(start, end));
}
LayerGradient* LayerGradient::create(const Color4B& start, const Color4B& end, const Vec2& direction) {
    return COCOS_RS_CREATE(LayerGradient, initWithColor(start, end, direction));
}

bool LayerGradient::init() { return initWithColor(Color4B(0, 0, 0, 255), Color4B(0, 0, 0, 255)); }
bool LayerGradient::initWithColor(const Color4B& start, const Color4B& end) {
    return initWithColor(start, end, Vec2(0, -1));
}

bool LayerGradient::initWithColor(const Color4B& start, const Color4B& end, const Vec2& direction) {
    _endColor = Color3B(end);
    _startOpacity = start.a;
    _endOpacity = end.a;
    _alongVector = direction;
    _compressedInterpolation = true;
    return LayerColor::initWithColor(Color4B(Color3B(start)));
}

void LayerGradient::setEndColor(const Color3B& color) {
    _endColor = color;
    updateColor();
}
void LayerGradient::setStartOpacity(GLubyte opacity) {
    _startOpacity = opacity;
    updateColor();
}
void LayerGradient::setEndOpacity(GLubyte opacity) {
    _endOpacity = opacity;
    updateColor();
}
void LayerGradient::setVector(const Vec2& direction) {
    _alongVector = direction;
    updateColor();
}
void LayerGradient::setCompressedInterpolation(bool compressed) {
    _compressedInterpolation = compressed;
    updateColor();
}

void LayerGradient::updateColor() {
    const CocosLinearGradient gradient{abi(_alongVector), abi(_endColor), _startOpacity, _endOpacity,
                                       _compressedInterpolation};
    cocos_color_layer_paint_gradient(LayerAccess::block(this), abi(this), gradient);
}

std::string LayerGradient::getDescription() const { return "<LayerGradient | Tag = " + std::to_string(_tag) + ">"; }

LayerRadialGradient* LayerRadialGradient::create() {
    return create(Color4B(0, 0, 0, 255), Color4B(0, 0, 0, 255), 0, Vec2(), 0);
}

LayerRadialGradient* LayerRadialGradient::create(const Color4B& start, const Color4B& end, float radius,
                                                 const Vec2& center, float expand) {
    return COCOS_RS_CREATE(LayerRadialGradient, initWithColor(start, end, radius, center, expand));
}

LayerRadialGradient::LayerRadialGradient() { cocos_radial_layer_construct(abi(this), LayerAccess::block(this)); }
LayerRadialGradient::~LayerRadialGradient() { cocos_radial_layer_destruct(abi(this), LayerAccess::block(this)); }

bool LayerRadialGradient::initWithColor(const Color4B& start, const Color4B& end, float radius, const Vec2& center,
                                        float expand) {
    _startColor = start;
    _endColor = end;
    _radius = radius;
    _center = center;
    _expand = expand;
    return Layer::init();
}

void LayerRadialGradient::draw(Renderer*, const Mat4& transform, uint32_t flags) { drawEnginePart(transform, flags); }

}  // namespace cocos2d
