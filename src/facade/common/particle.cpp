// What the particle classes of both dialects define alike.
#include "particle_bridge.h"

using namespace cocos_rs;
using Count = boxes::Count;

CocosParticleClass ParticleAccess::makeTable() {
    CocosParticleClass table = {};
    table.init = [](CocosCx*, const CocosNode* node, int total) { return system(node)->initWithTotalParticles(total); };
    table.set_texture = [](CocosCx*, const CocosNode* node, const CocosTexture* texture) {
        system(node)->setTexture(facade(texture));
    };
    table.update_blend = [](CocosCx*, const CocosNode* node) { system(node)->updateBlendFunc(); };
    table.post_step = [](CocosCx*, const CocosNode* node) { system(node)->postStep(); };
#if COCOS_RS_DIALECT == 3
    table.update_quads = [](CocosCx*, const CocosNode* node) { system(node)->updateParticleQuads(); };
#endif
    return table;
}

ParticleSystem* ParticleSystem::create(Text file) {
    return COCOS_RS_CREATE(cocos_rs::ParticleSystem, initWithFile(file));
}
ParticleSystem* ParticleSystem::createWithTotalParticles(Count total) {
    return COCOS_RS_CREATE(cocos_rs::ParticleSystem, initWithTotalParticles(total));
}
void ParticleSystem::stopSystem() { cocos_particles_stop(abi(this)); }
void ParticleSystem::resetSystem() { cocos_particles_restart(abi(this)); }
void ParticleSystem::setTotalParticles(Count total) { cocos_particles_set_total(abi(this), total); }
void ParticleSystem::update(float dt) { cocos_particles_update(abi(this), dt); }
void ParticleSystem::setTexture(Texture* texture) { cocos_particles_set_texture(abi(this), abi(texture)); }
void ParticleSystem::setBlendAdditive(bool additive) { cocos_particles_set_additive(abi(this), additive); }
void ParticleSystem::updateBlendFunc() { cocos_particles_update_blend(abi(this)); }
Count ParticleSystem::getAtlasIndex() const { return cocos_particles_atlas_index(abi(this)); }

ParticleSystemQuad* ParticleSystemQuad::create() { return COCOS_RS_CREATE(cocos_rs::ParticleSystemQuad, init()); }
ParticleSystemQuad* ParticleSystemQuad::create(Text file) {
    return COCOS_RS_CREATE(cocos_rs::ParticleSystemQuad, initWithFile(file));
}
ParticleSystemQuad* ParticleSystemQuad::createWithTotalParticles(Count total) {
    return COCOS_RS_CREATE(cocos_rs::ParticleSystemQuad, initWithTotalParticles(total));
}
void ParticleSystemQuad::setTotalParticles(Count total) { cocos_particles_resize(abi(this), total); }
void ParticleSystemQuad::setTexture(Texture* texture) { cocos_particles_show(abi(this), abi(texture), nullptr); }
void ParticleSystemQuad::setTextureWithRect(Texture* texture, const cocos_rs::Rect& rect) {
    const CocosRect part = abi(rect);
    cocos_particles_show(abi(this), abi(texture), &part);
}

ParticleBatchNode* ParticleBatchNode::create(Text file, Count capacity) {
    return createWithTexture(loadTexture(file), capacity);
}
ParticleBatchNode* ParticleBatchNode::createWithTexture(Texture* texture, Count capacity) {
    return COCOS_RS_CREATE(cocos_rs::ParticleBatchNode, initWithTexture(texture, capacity));
}
bool ParticleBatchNode::initWithFile(Text file, Count capacity) {
    Texture* texture = loadTexture(file);
    return texture && initWithTexture(texture, capacity);
}
void ParticleBatchNode::setTexture(Texture* texture) { cocos_particle_batch_set_texture(abi(this), abi(texture)); }

namespace cocos2d {

#define PRESET(Class, preset)                                                                   \
    Class* Class::create() { return COCOS_RS_CREATE(Class, init()); }                           \
    Class* Class::createWithTotalParticles(Count total) {                                       \
        return COCOS_RS_CREATE(Class, initWithTotalParticles(total));                           \
    }                                                                                           \
    bool Class::init() { return initWithTotalParticles(cocos_particles_preset_total(preset)); } \
    bool Class::initWithTotalParticles(Count total) {                                           \
        const CocosSize screen = abi(COCOS_RS_NAMED(Director)::sharedDirector()->getWinSize()); \
        return cocos_rs::ParticleSystemQuad::initWithTotalParticles(total) &&                   \
               cocos_particles_apply_preset(abi(this), preset, screen);                         \
    }

PRESET(COCOS_RS_NAMED(ParticleFire), CocosParticlePreset_Fire)
PRESET(COCOS_RS_NAMED(ParticleFireworks), CocosParticlePreset_Fireworks)
PRESET(COCOS_RS_NAMED(ParticleSun), CocosParticlePreset_Sun)
PRESET(COCOS_RS_NAMED(ParticleGalaxy), CocosParticlePreset_Galaxy)
PRESET(COCOS_RS_NAMED(ParticleFlower), CocosParticlePreset_Flower)
PRESET(COCOS_RS_NAMED(ParticleMeteor), CocosParticlePreset_Meteor)
PRESET(COCOS_RS_NAMED(ParticleSpiral), CocosParticlePreset_Spiral)
PRESET(COCOS_RS_NAMED(ParticleExplosion), CocosParticlePreset_Explosion)
PRESET(COCOS_RS_NAMED(ParticleSmoke), CocosParticlePreset_Smoke)
PRESET(COCOS_RS_NAMED(ParticleSnow), CocosParticlePreset_Snow)
PRESET(COCOS_RS_NAMED(ParticleRain), CocosParticlePreset_Rain)

}  // namespace cocos2d
