// The 2.x names of the particle classes and their constants.
#pragma once

#include "2d/CCParticleBatchNode.h"
#include "2d/CCParticleExamples.h"

namespace cocos2d {

using CCParticleBatchNode = ParticleBatchNode;
using CCParticleSystem = ParticleSystem;
using CCParticleSystemQuad = ParticleSystemQuad;
using CCParticleFire = ParticleFire;
using CCParticleFireworks = ParticleFireworks;
using CCParticleSun = ParticleSun;
using CCParticleGalaxy = ParticleGalaxy;
using CCParticleFlower = ParticleFlower;
using CCParticleMeteor = ParticleMeteor;
using CCParticleSpiral = ParticleSpiral;
using CCParticleExplosion = ParticleExplosion;
using CCParticleSmoke = ParticleSmoke;
using CCParticleSnow = ParticleSnow;
using CCParticleRain = ParticleRain;
using tPositionType = ParticleSystem::PositionType;

const int kCCParticleDefaultCapacity = kParticleDefaultCapacity;
const int kCCParticleDurationInfinity = ParticleSystem::DURATION_INFINITY;
const int kCCParticleStartSizeEqualToEndSize = ParticleSystem::START_SIZE_EQUAL_TO_END_SIZE;
const int kCCParticleStartRadiusEqualToEndRadius = ParticleSystem::START_RADIUS_EQUAL_TO_END_RADIUS;
const int kParticleDurationInfinity = kCCParticleDurationInfinity;
const int kParticleStartSizeEqualToEndSize = kCCParticleStartSizeEqualToEndSize;
const int kParticleStartRadiusEqualToEndRadius = kCCParticleStartRadiusEqualToEndRadius;
const ParticleSystem::Mode kCCParticleModeGravity = ParticleSystem::Mode::GRAVITY;
const ParticleSystem::Mode kCCParticleModeRadius = ParticleSystem::Mode::RADIUS;
const tPositionType kCCPositionTypeFree = tPositionType::FREE;
const tPositionType kCCPositionTypeRelative = tPositionType::RELATIVE;
const tPositionType kCCPositionTypeGrouped = tPositionType::GROUPED;

}  // namespace cocos2d
