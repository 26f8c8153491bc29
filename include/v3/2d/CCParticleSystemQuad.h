#pragma once

#include "2d/CCParticleSystem.h"

namespace cocos2d {

class SpriteFrame;

class ParticleSystemQuad : public ParticleSystem {
public:
    static ParticleSystemQuad* create();
    static ParticleSystemQuad* create(const std::string& plistFile);
    static ParticleSystemQuad* create(const ValueMap& settings);
    static ParticleSystemQuad* createWithTotalParticles(int total);
    std::string getDescription() const override;

    void setTexture(Texture2D* texture) override;
    void setTextureWithRect(Texture2D* texture, const Rect& rect);
    void setDisplayFrame(SpriteFrame* frame);
    // Also restarts the system, at the rate that keeps it full.
    void setTotalParticles(int total) override;
    void updateParticleQuads() override;

protected:
    void initTexCoordsWithRect(const Rect& rect) { setTextureWithRect(_texture, rect); }
    void updateTexCoords() { ParticleSystemQuad::setTexture(_texture); }
};

}  // namespace cocos2d
