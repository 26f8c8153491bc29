#pragma once

#include "extensions/ExtensionMacros.h"
#include "sprite_nodes/CCSprite.h"
#include "sprite_nodes/CCSpriteBatchNode.h"
#include "sprite_nodes/CCSpriteFrame.h"

namespace cocos_rs {
struct PanelBridge;
}

NS_CC_EXT_BEGIN

// A picture whose corners keep their size. Cap insets are the part that stretches, in points from the top left of the
// picture, and empty ones stand for its middle ninth. A new picture or new insets remove the node's children.
class CCScale9Sprite : public CCNodeRGBA {
public:
    static CCScale9Sprite* create();
    static CCScale9Sprite* create(const char* file) { return create(file, CCRect()); }
    static CCScale9Sprite* create(const char* file, CCRect rect) { return create(file, rect, CCRect()); }
    static CCScale9Sprite* create(CCRect capInsets, const char* file) { return create(file, CCRect(), capInsets); }
    static CCScale9Sprite* create(const char* file, CCRect rect, CCRect capInsets);
    static CCScale9Sprite* createWithSpriteFrame(CCSpriteFrame* frame, CCRect capInsets = CCRect());
    static CCScale9Sprite* createWithSpriteFrameName(const char* name, CCRect capInsets = CCRect());
    CCScale9Sprite* resizableSpriteWithCapInsets(CCRect capInsets);

    ~CCScale9Sprite() override;
    virtual bool initWithFile(const char* file) { return initWithFile(file, CCRect()); }
    virtual bool initWithFile(const char* file, CCRect rect) { return initWithFile(file, rect, CCRect()); }
    virtual bool initWithFile(CCRect capInsets, const char* file) { return initWithFile(file, CCRect(), capInsets); }
    virtual bool initWithFile(const char* file, CCRect rect, CCRect capInsets);
    virtual bool initWithSpriteFrame(CCSpriteFrame* frame) { return initWithSpriteFrame(frame, CCRect()); }
    virtual bool initWithSpriteFrame(CCSpriteFrame* frame, CCRect capInsets);
    virtual bool initWithSpriteFrameName(const char* name) { return initWithSpriteFrameName(name, CCRect()); }
    virtual bool initWithSpriteFrameName(const char* name, CCRect capInsets);
    virtual bool initWithBatchNode(CCSpriteBatchNode* batch, CCRect rect, CCRect capInsets);
    virtual bool initWithBatchNode(CCSpriteBatchNode* batch, CCRect rect, bool rotated, CCRect capInsets);
    virtual bool updateWithBatchNode(CCSpriteBatchNode* batch, CCRect rect, bool rotated, CCRect capInsets);
    virtual void setSpriteFrame(CCSpriteFrame* frame);

    void setContentSize(const CCSize& size) override;
    virtual CCSize getOriginalSize() const { return m_originalSize; }
    virtual CCSize getPreferredSize() { return m_preferredSize; }
    virtual void setPreferredSize(CCSize size);
    virtual CCRect getCapInsets() { return m_capInsets; }
    virtual void setCapInsets(CCRect capInsets);
    virtual float getInsetLeft() { return m_insetLeft; }
    virtual void setInsetLeft(float inset) { m_insetLeft = inset, updateCapInset(); }
    virtual float getInsetTop() { return m_insetTop; }
    virtual void setInsetTop(float inset) { m_insetTop = inset, updateCapInset(); }
    virtual float getInsetRight() { return m_insetRight; }
    virtual void setInsetRight(float inset) { m_insetRight = inset, updateCapInset(); }
    virtual float getInsetBottom() { return m_insetBottom; }
    virtual void setInsetBottom(float inset) { m_insetBottom = inset, updateCapInset(); }

    // These reach the pieces but no other child. What a parent hands down replaces the node's own.
    GLubyte getOpacity() override { return _opacity; }
    void setOpacity(GLubyte opacity) override;
    void updateDisplayedOpacity(GLubyte parentOpacity) override;
    const ccColor3B& getColor() override { return _color; }
    void setColor(const ccColor3B& color) override;
    void updateDisplayedColor(const ccColor3B& parentColor) override;
    bool isOpacityModifyRGB() override { return _opacityModifyRGB; }
    void setOpacityModifyRGB(bool modifies) override;

protected:
    void updateCapInset();
    void updatePositions();

    CCSpriteBatchNode* _scale9Image = nullptr;
    CCSprite *_topLeft = nullptr, *_top = nullptr, *_topRight = nullptr;
    CCSprite *_left = nullptr, *_centre = nullptr, *_right = nullptr;
    CCSprite *_bottomLeft = nullptr, *_bottom = nullptr, *_bottomRight = nullptr;
    CCRect m_spriteRect, m_capInsets;
    CCSize m_originalSize, m_preferredSize;
    float m_insetLeft = 0, m_insetTop = 0, m_insetRight = 0, m_insetBottom = 0;
    bool m_bSpriteFrameRotated = false;
    bool _opacityModifyRGB = false;
    GLubyte _opacity = 255;
    ccColor3B _color = {255, 255, 255};

private:
    friend struct cocos_rs::PanelBridge;
};

NS_CC_EXT_END
