#pragma once

#include "cocos_rs/particle_presets.h"
#include "particle_nodes/CCParticleSystemQuad.h"

namespace cocos2d {

COCOS_RS_PARTICLE_PRESET(CCParticleFire, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleFireworks, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleSun, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleGalaxy, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleFlower, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleMeteor, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleSpiral, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleExplosion, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleSmoke, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleSnow, CCParticleSystemQuad, unsigned int)
COCOS_RS_PARTICLE_PRESET(CCParticleRain, CCParticleSystemQuad, unsigned int)

}  // namespace cocos2d
