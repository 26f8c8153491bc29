#pragma once

#include <cmath>
#include <memory>
#include <string>

#include "2d/CCAutoPolygon.h"
#include "base/CCRef.h"
#include "cocos_rs/lazy.h"

namespace cocos2d {
class Texture2D;
}

namespace cocos_rs {

struct SpriteFrameAccess;

// The engine's CocosSpriteFrame. It is a base class so that it comes before Clonable.
class SpriteFrameMembers : public cocos2d::Ref {
protected:
    cocos2d::Rect _rect;
    cocos2d::Vec2 _offset;
    cocos2d::Size _originalSize;
    cocos2d::Rect _rectInPixels;
    cocos2d::Vec2 _offsetInPixels;
    cocos2d::Size _originalSizeInPixels;
    cocos2d::Vec2 _anchorPoint;
    cocos2d::Rect _centerRect;
    bool _rotated;
    bool _isNinePatch;
    cocos2d::Texture2D* _texture;

private:
    friend struct SpriteFrameAccess;
    std::uint64_t _engineExtras[5];
};

}  // namespace cocos_rs

namespace cocos2d {

// The overloads with an offset take pixels. The others take points.
class SpriteFrame : public cocos_rs::SpriteFrameMembers, public Clonable {
public:
    static SpriteFrame* create(const std::string& filename, const Rect& rect);
    static SpriteFrame* create(const std::string& filename, const Rect& rect, bool rotated, const Vec2& offset,
                               const Size& originalSize);
    static SpriteFrame* createWithTexture(Texture2D* texture, const Rect& rect);
    static SpriteFrame* createWithTexture(Texture2D* texture, const Rect& rect, bool rotated, const Vec2& offset,
                                          const Size& originalSize);
    SpriteFrame();
    SpriteFrame(const SpriteFrame&) = delete;
    SpriteFrame& operator=(const SpriteFrame&) = delete;
    ~SpriteFrame() override;
    bool initWithTexture(Texture2D* texture, const Rect& rect);
    bool initWithTexture(Texture2D* texture, const Rect& rect, bool rotated, const Vec2& offset,
                         const Size& originalSize);
    bool initWithTextureFilename(const std::string& filename, const Rect& rect);
    bool initWithTextureFilename(const std::string& filename, const Rect& rect, bool rotated, const Vec2& offset,
                                 const Size& originalSize);
    SpriteFrame* clone() const override;

    Texture2D* getTexture();
    void setTexture(Texture2D* texture);
    bool isRotated() const { return _rotated; }
    void setRotated(bool rotated) { _rotated = rotated; }
    const Rect& getRect() const { return _rect; }
    void setRect(const Rect& rect);
    const Rect& getRectInPixels() const { return _rectInPixels; }
    void setRectInPixels(const Rect& rect);
    const Vec2& getOffset() const { return _offset; }
    void setOffset(const Vec2& offset);
    const Vec2& getOffsetInPixels() const { return _offsetInPixels; }
    void setOffsetInPixels(const Vec2& offset);
    const Size& getOriginalSize() const { return _originalSize; }
    void setOriginalSize(const Size& size) { _originalSize = size; }
    const Size& getOriginalSizeInPixels() const { return _originalSizeInPixels; }
    void setOriginalSizeInPixels(const Size& size) { _originalSizeInPixels = size; }

    bool hasCenterRect() const { return !std::isnan(_centerRect.origin.x); }
    const Rect& getCenterRect() const { return _centerRect; }
    void setCenterRectInPixels(const Rect& rect);
    bool hasAnchorPoint() const { return !std::isnan(_anchorPoint.x); }
    const Vec2& getAnchorPoint() const { return _anchorPoint; }
    void setAnchorPoint(const Vec2& anchor) { _anchorPoint = anchor; }
    bool hasPolygonInfo() const { return getPolygonInfo().getVertCount() > 0; }
    const PolygonInfo& getPolygonInfo() const;
    void setPolygonInfo(const PolygonInfo& info);

private:
    cocos_rs::Lazy<PolygonInfo> _polygonCopy;
};

}  // namespace cocos2d
