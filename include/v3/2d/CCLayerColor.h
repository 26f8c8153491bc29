#pragma once

#include "2d/CCLayer.h"
#include "base/CCProtocols.h"

namespace cocos_rs {
struct LayerAccess;
}

namespace cocos2d {

class LayerColor : public Layer, public BlendProtocol {
public:
    static LayerColor* create();
    static LayerColor* create(const Color4B& color);
    static LayerColor* create(const Color4B& color, GLfloat width, GLfloat height);

    LayerColor();
    bool init() override;
    bool initWithColor(const Color4B& color);
    bool initWithColor(const Color4B& color, GLfloat width, GLfloat height);

    void setContentSize(const Size& size) override;
    void changeWidth(GLfloat width) { changeWidthAndHeight(width, _contentSize.height); }
    void changeHeight(GLfloat height) { changeWidthAndHeight(_contentSize.width, height); }
    void changeWidthAndHeight(GLfloat width, GLfloat height) { setContentSize(Size(width, height)); }
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) override { _blendFunc = blend; }

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    std::string getDescription() const override;

protected:
    friend struct cocos_rs::LayerAccess;
    void updateColor() override;

    // The members are the engine's CocosColorLayer.
    BlendFunc _blendFunc;
    Vec2 _squareVertices[4];
    Color4F _squareColors[4];
};

class LayerGradient : public LayerColor {
public:
    static LayerGradient* create();
    static LayerGradient* create(const Color4B& start, const Color4B& end);
    static LayerGradient* create(const Color4B& start, const Color4B& end, const Vec2& direction);

    bool init() override;
    bool initWithColor(const Color4B& start, const Color4B& end);
    bool initWithColor(const Color4B& start, const Color4B& end, const Vec2& direction);

    const Color3B& getStartColor() const { return _realColor; }
    void setStartColor(const Color3B& color) { setColor(color); }
    const Color3B& getEndColor() const { return _endColor; }
    void setEndColor(const Color3B& color);
    GLubyte getStartOpacity() const { return _startOpacity; }
    void setStartOpacity(GLubyte opacity);
    GLubyte getEndOpacity() const { return _endOpacity; }
    void setEndOpacity(GLubyte opacity);
    const Vec2& getVector() const { return _alongVector; }
    void setVector(const Vec2& direction);
    bool isCompressedInterpolation() const { return _compressedInterpolation; }
    void setCompressedInterpolation(bool compressed);

    std::string getDescription() const override;

protected:
    void updateColor() override;

    Color3B _startColor{0, 0, 0};
    Color3B _endColor{0, 0, 0};
    GLubyte _startOpacity = 255;
    GLubyte _endOpacity = 255;
    Vec2 _alongVector{0, -1};
    bool _compressedInterpolation = true;
};

class LayerRadialGradient : public Layer {
public:
    static LayerRadialGradient* create();
    static LayerRadialGradient* create(const Color4B& start, const Color4B& end, float radius, const Vec2& center,
                                       float expand);

    LayerRadialGradient();
    ~LayerRadialGradient() override;
    bool initWithColor(const Color4B& start, const Color4B& end, float radius, const Vec2& center, float expand);

    Color4B getStartColor() const { return _startColor; }
    Color3B getStartColor3B() const { return Color3B(_startColor); }
    void setStartColor(const Color3B& color) { _startColor = Color4B(color); }
    void setStartColor(const Color4B& color) { _startColor = color; }
    Color4B getEndColor() const { return _endColor; }
    Color3B getEndColor3B() const { return Color3B(_endColor); }
    void setEndColor(const Color3B& color) { _endColor = Color4B(color); }
    void setEndColor(const Color4B& color) { _endColor = color; }
    GLubyte getStartOpacity() const { return _startColor.a; }
    void setStartOpacity(GLubyte opacity) { _startColor.a = opacity; }
    GLubyte getEndOpacity() const { return _endColor.a; }
    void setEndOpacity(GLubyte opacity) { _endColor.a = opacity; }
    float getRadius() const { return _radius; }
    void setRadius(float radius) { _radius = radius; }
    Vec2 getCenter() const { return _center; }
    void setCenter(const Vec2& center) { _center = center; }
    float getExpand() const { return _expand; }
    void setExpand(float expand) { _expand = expand; }
    BlendFunc getBlendFunc() const { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) { _blendFunc = blend; }

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

private:
    friend struct cocos_rs::LayerAccess;

    // The members are the engine's CocosRadialLayer.
    void* _engineRamp;
    Color4B _startColor;
    Color4B _endColor;
    float _expand;
    Vec2 _center;
    float _radius;
    BlendFunc _blendFunc;
};

}  // namespace cocos2d
