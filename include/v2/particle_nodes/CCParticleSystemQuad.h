#pragma once

#include "particle_nodes/CCParticleSystem.h"

namespace cocos2d {

class CCSpriteFrame;

class CCParticleSystemQuad : public CCParticleSystem {
public:
    static CCParticleSystemQuad* create();
    static CCParticleSystemQuad* create(const char* plistFile);
    static CCParticleSystemQuad* createWithTotalParticles(unsigned int total);

    virtual void setTexture(CCTexture2D* texture);
    void setTextureWithRect(CCTexture2D* texture, const CCRect& rect);
    void initTexCoordsWithRect(const CCRect& rect) { setTextureWithRect(m_pTexture, rect); }
    // Takes the frame's whole texture.
    void setDisplayFrame(CCSpriteFrame* frame);
    // Also restarts the system.
    virtual void setTotalParticles(unsigned int total);
};

}  // namespace cocos2d
