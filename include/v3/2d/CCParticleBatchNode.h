#pragma once

#include <string>

#include "2d/CCNode.h"
#include "base/CCProtocols.h"
#include "renderer/CCTextureAtlas.h"

#define kParticleDefaultCapacity 500

namespace cocos2d {

// Draws its children, which are particle systems, with its own texture and the first one's blend function.
class ParticleBatchNode : public Node, public TextureProtocol {
public:
    static ParticleBatchNode* create(const std::string& file, int capacity = kParticleDefaultCapacity);
    static ParticleBatchNode* createWithTexture(Texture2D* texture, int capacity = kParticleDefaultCapacity);
    ParticleBatchNode();
    COCOS_RS_NOT_COPYABLE(ParticleBatchNode)
    ~ParticleBatchNode() override;
    bool initWithFile(const std::string& file, int capacity);
    bool initWithTexture(Texture2D* texture, int capacity);

    Texture2D* getTexture() const override { return _textureAtlas->getTexture(); }
    void setTexture(Texture2D* texture) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) override { _blendFunc = blend; }
    void draw(Renderer*, const Mat4& transform, uint32_t flags) override { drawEnginePart(transform, flags); }
    void removeChildAtIndex(int index, bool cleanup) { removeChild(_children.at(index), cleanup); }
    // Brings the atlas up to date with the particles.
    TextureAtlas* getTextureAtlas() const;

private:
    // The engine's CocosParticleBatch.
    TextureAtlas* _textureAtlas;
    BlendFunc _blendFunc;
};

}  // namespace cocos2d
