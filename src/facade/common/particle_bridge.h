// The particle classes under the names that the shared sources use.
#pragma once

#include "cocos_rs/abi/particle.h"
#include "create.h"
#include "plist_bridge.h"
#include "sprite_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "CCDirector.h"
#include "particle_nodes/CCParticleBatchNode.h"
#include "particle_nodes/CCParticleExamples.h"
#else
#include "2d/CCParticleBatchNode.h"
#include "2d/CCParticleExamples.h"
#include "base/CCDirector.h"
#endif

namespace cocos_rs {

using ParticleSystem = cocos2d::COCOS_RS_NAMED(ParticleSystem);
using ParticleSystemQuad = cocos2d::COCOS_RS_NAMED(ParticleSystemQuad);
using ParticleBatchNode = cocos2d::COCOS_RS_NAMED(ParticleBatchNode);

struct ParticleAccess {
    static void checkLayout();
    static ParticleSystem* system(const CocosNode* node) { return static_cast<ParticleSystem*>(facade(node)); }
    static CocosParticleClass makeTable();
};

}  // namespace cocos_rs
