#pragma once

#include "2d/CCParticleSystemQuad.h"
#include "cocos_rs/particle_presets.h"

namespace cocos2d {

COCOS_RS_PARTICLE_PRESET(ParticleFire, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleFireworks, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleSun, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleGalaxy, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleFlower, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleMeteor, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleSpiral, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleExplosion, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleSmoke, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleSnow, ParticleSystemQuad, int)
COCOS_RS_PARTICLE_PRESET(ParticleRain, ParticleSystemQuad, int)

}  // namespace cocos2d
