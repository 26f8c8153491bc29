#pragma once

#include "2d/CCSprite.h"
#include "2d/CCSpriteBatchNode.h"
#include "2d/CCSpriteFrame.h"

namespace cocos2d {
namespace ui {

// A sprite whose corners keep their size. Cap insets are the part that stretches, in points from the top left of the
// picture, and empty ones stand for its middle ninth.
class Scale9Sprite : public Sprite {
public:
    enum class State { NORMAL, GRAY };
    enum class RenderingType { SIMPLE, SLICE };

    static Scale9Sprite* create();
    static Scale9Sprite* create(const std::string& file, const Rect& rect, const Rect& capInsets);
    static Scale9Sprite* create(const Rect& capInsets, const std::string& file);
    static Scale9Sprite* create(const std::string& file, const Rect& rect) { return create(file, rect, Rect::ZERO); }
    static Scale9Sprite* create(const std::string& file) { return create(Rect::ZERO, file); }
    static Scale9Sprite* createWithSpriteFrame(SpriteFrame* frame) { return createWithSpriteFrame(frame, Rect::ZERO); }
    static Scale9Sprite* createWithSpriteFrame(SpriteFrame* frame, const Rect& capInsets);
    static Scale9Sprite* createWithSpriteFrameName(const std::string& name);
    static Scale9Sprite* createWithSpriteFrameName(const std::string& name, const Rect& capInsets);
    Scale9Sprite* resizableSpriteWithCapInsets(const Rect& capInsets) const;
    void copyTo(Scale9Sprite* copy) const;

    // Those that take no cap insets keep the ones that the sprite has.
    using Sprite::initWithSpriteFrame;
    bool init() override;
    bool initWithFile(const std::string& file) override;
    bool initWithFile(const std::string& file, const Rect& rect) override;
    bool initWithSpriteFrameName(const std::string& name) override;
    virtual bool initWithFile(const std::string& file, const Rect& rect, const Rect& capInsets);
    virtual bool initWithFile(const Rect& capInsets, const std::string& file);
    virtual bool initWithSpriteFrame(SpriteFrame* frame, const Rect& capInsets);
    virtual bool initWithSpriteFrameName(const std::string& name, const Rect& capInsets);
    virtual bool init(Sprite* sprite, const Rect& rect, const Rect& capInsets);
    virtual bool init(Sprite* sprite, const Rect& rect, bool rotated, const Rect& capInsets);
    virtual bool init(Sprite* sprite, const Rect& rect, bool rotated, const Vec2& offset, const Size& originalSize,
                      const Rect& capInsets);
    virtual bool initWithBatchNode(SpriteBatchNode* batch, const Rect& rect, const Rect& capInsets);
    virtual bool initWithBatchNode(SpriteBatchNode* batch, const Rect& rect, bool rotated, const Rect& capInsets);

    using Sprite::setSpriteFrame;
    virtual void setSpriteFrame(SpriteFrame* frame, const Rect& capInsets);
    virtual bool updateWithSprite(Sprite* sprite, const Rect& rect, bool rotated, const Rect& capInsets);
    virtual bool updateWithSprite(Sprite* sprite, const Rect& rect, bool rotated, const Vec2& offset,
                                  const Size& originalSize, const Rect& capInsets);
    bool updateWithBatchNode(SpriteBatchNode* batch, const Rect& rect, bool rotated, const Rect& capInsets);
    Sprite* getSprite() { return this; }
    // It has no parts to rebuild, as in 3.17.
    void resetRender() {}

    Size getOriginalSize() const { return _originalContentSize; }
    void setPreferredSize(const Size& size) { setContentSize(size); }
    Size getPreferredSize() const { return getContentSize(); }
    void setCapInsets(const Rect& capInsets);
    Rect getCapInsets() const;
    void setInsetLeft(float inset);
    float getInsetLeft() const;
    void setInsetTop(float inset);
    float getInsetTop() const;
    void setInsetRight(float inset);
    float getInsetRight() const;
    void setInsetBottom(float inset);
    float getInsetBottom() const;

    // A simple one stretches as a whole, and a disabled one not at all.
    void setRenderingType(RenderingType type);
    RenderingType getRenderingType() const;
    void setScale9Enabled(bool enabled);
    bool isScale9Enabled() const;
    void setState(State state);
    State getState() const;

private:
    bool cutIf(bool loaded, const Rect& capInsets);
};

}  // namespace ui
}  // namespace cocos2d
