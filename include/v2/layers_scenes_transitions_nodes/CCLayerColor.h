#pragma once

#include "CCProtocols.h"
#include "layers_scenes_transitions_nodes/CCLayer.h"

namespace cocos_rs {
struct LayerAccess;
}

namespace cocos2d {

class CCLayerColor : public CCLayerRGBA, public CCBlendProtocol {
public:
    static CCLayerColor* create();
    static CCLayerColor* create(const ccColor4B& color);
    static CCLayerColor* create(const ccColor4B& color, GLfloat width, GLfloat height);

    CCLayerColor();
    bool init() override;
    virtual bool initWithColor(const ccColor4B& color);
    virtual bool initWithColor(const ccColor4B& color, GLfloat width, GLfloat height);

    void setContentSize(const CCSize& size) override;
    void changeWidth(GLfloat width) { changeWidthAndHeight(width, m_obContentSize.height); }
    void changeHeight(GLfloat height) { changeWidthAndHeight(m_obContentSize.width, height); }
    void changeWidthAndHeight(GLfloat width, GLfloat height) { setContentSize(CCSize(width, height)); }
    ccBlendFunc getBlendFunc() override { return m_tBlendFunc; }
    void setBlendFunc(ccBlendFunc blend) override { m_tBlendFunc = blend; }
    void setColor(const ccColor3B& color) override;
    void setOpacity(GLubyte opacity) override;

    void draw() override;

protected:
    friend struct cocos_rs::LayerAccess;
    virtual void updateColor();

    // The members are the engine's CocosColorLayer.
    ccBlendFunc m_tBlendFunc;
    ccVertex2F m_pSquareVertices[4];
    ccColor4F m_pSquareColors[4];
};

class CCLayerGradient : public CCLayerColor {
public:
    static CCLayerGradient* create();
    static CCLayerGradient* create(const ccColor4B& start, const ccColor4B& end);
    static CCLayerGradient* create(const ccColor4B& start, const ccColor4B& end, const CCPoint& direction);

    bool init() override;
    using CCLayerColor::initWithColor;
    virtual bool initWithColor(const ccColor4B& start, const ccColor4B& end);
    virtual bool initWithColor(const ccColor4B& start, const ccColor4B& end, const CCPoint& direction);

    virtual const ccColor3B& getStartColor() { return _realColor; }
    virtual void setStartColor(const ccColor3B& color) { setColor(color); }
    virtual const ccColor3B& getEndColor() { return m_endColor; }
    virtual void setEndColor(const ccColor3B& color);
    virtual GLubyte getStartOpacity() { return m_cStartOpacity; }
    virtual void setStartOpacity(GLubyte opacity);
    virtual GLubyte getEndOpacity() { return m_cEndOpacity; }
    virtual void setEndOpacity(GLubyte opacity);
    virtual const CCPoint& getVector() { return m_AlongVector; }
    virtual void setVector(const CCPoint& direction);
    virtual bool isCompressedInterpolation() { return m_bCompressedInterpolation; }
    virtual void setCompressedInterpolation(bool compressed);

protected:
    void updateColor() override;

    ccColor3B m_startColor{};
    ccColor3B m_endColor{};
    GLubyte m_cStartOpacity = 255;
    GLubyte m_cEndOpacity = 255;
    CCPoint m_AlongVector;
    bool m_bCompressedInterpolation = true;
};

}  // namespace cocos2d
