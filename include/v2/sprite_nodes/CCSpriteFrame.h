#pragma once

#include "cocoa/CCGeometry.h"
#include "cocoa/CCObject.h"

namespace cocos_rs {
struct SpriteFrameAccess;
}

namespace cocos2d {

class CCTexture2D;

// The overloads with an offset take pixels. The others take points.
class CCSpriteFrame : public CCObject {
public:
    static CCSpriteFrame* create(const char* filename, const CCRect& rect);
    static CCSpriteFrame* create(const char* filename, const CCRect& rect, bool rotated, const CCPoint& offset,
                                 const CCSize& originalSize);
    static CCSpriteFrame* createWithTexture(CCTexture2D* texture, const CCRect& rect);
    static CCSpriteFrame* createWithTexture(CCTexture2D* texture, const CCRect& rect, bool rotated,
                                            const CCPoint& offset, const CCSize& originalSize);
    CCSpriteFrame();
    CCSpriteFrame(const CCSpriteFrame&) = delete;
    CCSpriteFrame& operator=(const CCSpriteFrame&) = delete;
    ~CCSpriteFrame();
    bool initWithTexture(CCTexture2D* texture, const CCRect& rect);
    bool initWithTexture(CCTexture2D* texture, const CCRect& rect, bool rotated, const CCPoint& offset,
                         const CCSize& originalSize);
    bool initWithTextureFilename(const char* filename, const CCRect& rect);
    bool initWithTextureFilename(const char* filename, const CCRect& rect, bool rotated, const CCPoint& offset,
                                 const CCSize& originalSize);
    virtual CCObject* copyWithZone(CCZone* zone);

    CCTexture2D* getTexture();
    void setTexture(CCTexture2D* texture);
    bool isRotated() { return m_bRotated; }
    void setRotated(bool rotated) { m_bRotated = rotated; }
    const CCRect& getRect() { return m_obRect; }
    void setRect(const CCRect& rect);
    const CCRect& getRectInPixels() { return m_obRectInPixels; }
    void setRectInPixels(const CCRect& rect);
    const CCPoint& getOffset() { return m_obOffset; }
    void setOffset(const CCPoint& offset);
    const CCPoint& getOffsetInPixels() { return m_obOffsetInPixels; }
    void setOffsetInPixels(const CCPoint& offset);
    const CCSize& getOriginalSize() { return m_obOriginalSize; }
    void setOriginalSize(const CCSize& size) { m_obOriginalSize = size; }
    const CCSize& getOriginalSizeInPixels() { return m_obOriginalSizeInPixels; }
    void setOriginalSizeInPixels(const CCSize& size) { m_obOriginalSizeInPixels = size; }

    // The members are the engine's CocosSpriteFrame.
protected:
    CCRect m_obRect;
    CCPoint m_obOffset;
    CCSize m_obOriginalSize;
    CCRect m_obRectInPixels;
    CCPoint m_obOffsetInPixels;
    CCSize m_obOriginalSizeInPixels;

private:
    friend struct cocos_rs::SpriteFrameAccess;
    float m_engineAnchorAndCenter[6];

protected:
    bool m_bRotated;
    bool m_bNinePatch;
    CCTexture2D* m_pobTexture;

private:
    std::uint64_t m_engineExtras[5];
};

}  // namespace cocos2d
