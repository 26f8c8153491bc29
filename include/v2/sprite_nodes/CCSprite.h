#pragma once

#include "base_nodes/CCNode.h"
#include "textures/CCTexture2D.h"
#include "textures/CCTextureAtlas.h"

#define CCSpriteIndexNotInitialized 0xffffffff

namespace cocos_rs {
struct SpriteAccess;
}

namespace cocos2d {

class CCAnimation;
class CCSpriteBatchNode;
class CCSpriteFrame;

class CCSprite : public CCNodeRGBA, public CCTextureProtocol {
public:
    static CCSprite* create();
    static CCSprite* create(const char* filename);
    static CCSprite* create(const char* filename, const CCRect& rect);
    static CCSprite* createWithTexture(CCTexture2D* texture);
    static CCSprite* createWithTexture(CCTexture2D* texture, const CCRect& rect);
    static CCSprite* createWithSpriteFrame(CCSpriteFrame* frame);
    static CCSprite* createWithSpriteFrameName(const char* name);
    CCSprite();
    CCSprite(const CCSprite&) : CCSprite() {}
    virtual ~CCSprite();
    virtual bool init() { return initWithTexture(nullptr, CCRect()); }
    virtual bool initWithTexture(CCTexture2D* texture);
    virtual bool initWithTexture(CCTexture2D* texture, const CCRect& rect) {
        return initWithTexture(texture, rect, false);
    }
    virtual bool initWithTexture(CCTexture2D* texture, const CCRect& rect, bool rotated);
    virtual bool initWithSpriteFrame(CCSpriteFrame* frame);
    virtual bool initWithSpriteFrameName(const char* name);
    virtual bool initWithFile(const char* filename);
    virtual bool initWithFile(const char* filename, const CCRect& rect);

    // The picture.
    virtual void setTexture(CCTexture2D* texture);
    virtual CCTexture2D* getTexture() { return m_pobTexture; }
    virtual void setTextureRect(const CCRect& rect) { setTextureRect(rect, false, rect.size); }
    virtual void setTextureRect(const CCRect& rect, bool rotated, const CCSize& untrimmedSize);
    virtual void setVertexRect(const CCRect& rect) { m_obRect = rect; }
    const CCRect& getTextureRect() { return m_obRect; }
    bool isTextureRectRotated() { return m_bRectRotated; }
    const CCPoint& getOffsetPosition() { return m_obOffsetPosition; }
    virtual void setDisplayFrame(CCSpriteFrame* frame);
    virtual CCSpriteFrame* displayFrame();
    virtual bool isFrameDisplayed(CCSpriteFrame* frame);
    virtual void setDisplayFrameWithAnimationName(const char* animationName, int frameIndex);
    void setFlipX(bool flipped);
    bool isFlipX() { return m_bFlipX; }
    void setFlipY(bool flipped);
    bool isFlipY() { return m_bFlipY; }
    ccV3F_C4B_T2F_Quad getQuad() { return m_sQuad; }

    // Drawing.
    virtual void draw() { drawEnginePart(); }
    virtual void setBlendFunc(ccBlendFunc blend);
    virtual ccBlendFunc getBlendFunc() { return m_sBlendFunc; }
    virtual void setOpacityModifyRGB(bool modify);
    virtual bool isOpacityModifyRGB() { return m_bOpacityModifyRGB; }
    // Unlike a node's, this does nothing if the child already has that z order.
    virtual void reorderChild(CCNode* child, int zOrder);

    // Batch nodes and atlases.
    virtual CCSpriteBatchNode* getBatchNode() { return m_pobBatchNode; }
    virtual void setBatchNode(CCSpriteBatchNode* batch);
    CCTextureAtlas* getTextureAtlas() { return m_pobTextureAtlas; }
    void setTextureAtlas(CCTextureAtlas* atlas) { m_pobTextureAtlas = atlas; }
    unsigned int getAtlasIndex();
    void setAtlasIndex(unsigned int index) { m_uAtlasIndex = index; }
    virtual void updateTransform();
    // The engine places a sprite afresh in every frame, so this flag is only for the game's own use.
    virtual bool isDirty() { return m_bDirty; }
    virtual void setDirty(bool dirty) { m_bDirty = dirty; }

protected:
    void updateColor();
    virtual void setTextureCoords(CCRect rect);
    virtual void updateBlendFunc();

    // From here to `m_engineSpriteTail` is the engine's CocosSprite.
    ccV3F_C4B_T2F_Quad m_sQuad;
    ccBlendFunc m_sBlendFunc;
    CCTexture2D* m_pobTexture;

private:
    friend struct cocos_rs::SpriteAccess;
    std::uint64_t m_engineSprite[2];

protected:
    CCSpriteBatchNode* m_pobBatchNode;
    CCTextureAtlas* m_pobTextureAtlas;

private:
    void* m_engineFrame;

protected:
    CCRect m_obRect;
    CCPoint m_obOffsetPosition;
    CCPoint m_obUnflippedOffsetPositionFromCenter;

private:
    float m_engineOriginalSize[2];

protected:
    unsigned int m_uAtlasIndex;
    bool m_bRectRotated;
    bool m_bOpacityModifyRGB;
    bool m_bFlipX;
    bool m_bFlipY;

private:
    std::uint64_t m_engineSpriteTail;

protected:
    bool m_bDirty = false;
};

}  // namespace cocos2d
