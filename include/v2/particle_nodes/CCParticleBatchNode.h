#pragma once

#include "CCProtocols.h"
#include "base_nodes/CCNode.h"
#include "cocoa/CCArray.h"
#include "textures/CCTextureAtlas.h"

#define kCCParticleDefaultCapacity 500

namespace cocos2d {

// Draws its children, which are particle systems, with its own texture and the first one's blend function.
class CCParticleBatchNode : public CCNode, public CCTextureProtocol {
public:
    static CCParticleBatchNode* create(const char* file, unsigned int capacity = kCCParticleDefaultCapacity);
    static CCParticleBatchNode* createWithTexture(CCTexture2D* texture,
                                                  unsigned int capacity = kCCParticleDefaultCapacity);
    CCParticleBatchNode();
    COCOS_RS_NOT_COPYABLE(CCParticleBatchNode)
    virtual ~CCParticleBatchNode();
    bool initWithFile(const char* file, unsigned int capacity);
    bool initWithTexture(CCTexture2D* texture, unsigned int capacity);

    virtual CCTexture2D* getTexture() { return m_pTextureAtlas->getTexture(); }
    virtual void setTexture(CCTexture2D* texture);
    virtual ccBlendFunc getBlendFunc() { return m_tBlendFunc; }
    virtual void setBlendFunc(ccBlendFunc blend) { m_tBlendFunc = blend; }
    virtual void draw() { drawEnginePart(); }
    void removeChildAtIndex(unsigned int index, bool cleanup) {
        removeChild(static_cast<CCNode*>(m_pChildren->objectAtIndex(index)), cleanup);
    }
    // Brings the atlas up to date with the particles.
    virtual CCTextureAtlas* getTextureAtlas() const;

protected:
    // The engine's CocosParticleBatch.
    CCTextureAtlas* m_pTextureAtlas;
    ccBlendFunc m_tBlendFunc;
};

}  // namespace cocos2d
