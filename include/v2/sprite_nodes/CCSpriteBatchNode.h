#pragma once

#include "base_nodes/CCNode.h"
#include "textures/CCTextureAtlas.h"

#define kDefaultSpriteBatchCapacity 29

namespace cocos_rs {
struct BatchAccess;
}

namespace cocos2d {

class CCSprite;

class CCSpriteBatchNode : public CCNode, public CCTextureProtocol {
public:
    static CCSpriteBatchNode* create(const char* file, unsigned int capacity = kDefaultSpriteBatchCapacity);
    static CCSpriteBatchNode* createWithTexture(CCTexture2D* texture,
                                                unsigned int capacity = kDefaultSpriteBatchCapacity);
    CCSpriteBatchNode();
    CCSpriteBatchNode(const CCSpriteBatchNode&) = delete;
    ~CCSpriteBatchNode();
    bool init();
    bool initWithFile(const char* file, unsigned int capacity);
    bool initWithTexture(CCTexture2D* texture, unsigned int capacity);

    virtual CCTexture2D* getTexture() { return m_pobTextureAtlas->getTexture(); }
    virtual void setTexture(CCTexture2D* texture);
    virtual void setBlendFunc(ccBlendFunc blend) { m_blendFunc = blend; }
    virtual ccBlendFunc getBlendFunc() { return m_blendFunc; }
    virtual void draw() { drawEnginePart(); }

    // Unlike a node's, this does nothing if the child already has that z order.
    virtual void reorderChild(CCNode* child, int zOrder);
    void removeChildAtIndex(unsigned int index, bool cleanup);
    void reorderBatch(bool reorder) { m_bReorderChildDirty = reorder; }

    // These two bring what they return up to date with the sprites.
    CCArray* getDescendants();
    CCTextureAtlas* getTextureAtlas();
    void setTextureAtlas(CCTextureAtlas* atlas);
    void increaseAtlasCapacity() { m_pobTextureAtlas->resizeCapacity((m_pobTextureAtlas->getCapacity() + 1) * 4 / 3); }

protected:
    void insertQuadFromSprite(CCSprite* sprite, unsigned int index);

    // From here to `m_engineBatch` is the engine's CocosBatch.
    CCTextureAtlas* m_pobTextureAtlas;
    ccBlendFunc m_blendFunc;

private:
    friend struct cocos_rs::BatchAccess;
    std::uint64_t m_engineBatch[4];
    // The tree owns the sprites, so the array holds no references to them.
    CCArray m_descendants;
};

}  // namespace cocos2d
