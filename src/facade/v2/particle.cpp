#include "common/particle_bridge.h"

using namespace cocos_rs;

void ParticleAccess::checkLayout() {
#define PIN(member, field) \
    COCOS_RS_PIN_FIELD(ParticleSystem, member, offsetof(ParticleSystem, m_pTexture), CocosParticleSystem, field)
    PIN(m_fDuration, emitter.duration);
    PIN(m_fEmissionRate, emitter.rate);
    PIN(m_tSourcePosition, emitter.source);
    PIN(m_fLife, emitter.life.mean);
    PIN(m_fAngle, emitter.angle.mean);
    PIN(m_fStartSize, emitter.start_size.mean);
    PIN(m_fEndSize, emitter.end_size.mean);
    PIN(m_fStartSpin, emitter.start_spin.mean);
    PIN(m_fEndSpin, emitter.end_spin.mean);
    PIN(m_tStartColor, emitter.start_color);
    PIN(m_tEndColor, emitter.end_color);
    PIN(modeA, emitter.thrown);
    PIN(modeB, emitter.circling);
    PIN(m_nEmitterMode, emitter.mode);
    PIN(m_ePositionType, emitter.position_type);
    PIN(m_tBlendFunc, blend);
    PIN(m_uTotalParticles, total);
    PIN(m_uParticleCount, count);
    PIN(m_fElapsed, elapsed);
    PIN(m_fEmitCounter, owed_time);
    PIN(m_nYSign, y_sign);
    PIN(m_bIsActive, active);
    PIN(m_bEmissionPaused, paused);
    PIN(m_bIsAutoRemoveOnFinish, removes_itself);
    PIN(m_bOpacityModifyRGB, opacity_modifies_rgb);
    PIN(m_bFileMovesNode, file_moves_node);
#undef PIN
    static_assert(
        offsetof(ParticleSystem, m_sPlistFile) == offsetof(ParticleSystem, m_pTexture) + sizeof(CocosParticleSystem),
        "the engine's block must fit");
}

namespace cocos2d {

CCParticleSystem::CCParticleSystem() {
    static const CocosParticleClass table = ParticleAccess::makeTable();
    cocos_particles_construct(abi(this), reinterpret_cast<CocosParticleSystem*>(&m_pTexture), &table);
}
CCParticleSystem::~CCParticleSystem() {
    cocos_particles_destruct(abi(this), reinterpret_cast<CocosParticleSystem*>(&m_pTexture));
}

bool CCParticleSystem::initWithTotalParticles(unsigned int total) {
    return cocos_particles_init(abi(this), total) && (scheduleUpdateWithPriority(1), true);
}
bool CCParticleSystem::initWithFile(const char* file) {
    return cocos_particles_load(abi(this), abi(file), into(m_sPlistFile));
}
bool CCParticleSystem::initWithDictionary(CCDictionary* settings, const char* textureFolder) {
    return cocos_particles_configure(abi(this), plistOf(settings).get(), abi(textureFolder));
}

bool CCParticleSystem::addParticle() { return cocos_particles_emit(abi(this), 1); }
void CCParticleSystem::setBlendFunc(ccBlendFunc blend) { cocos_particles_set_blend(abi(this), abi(blend)); }
CCParticleBatchNode* CCParticleSystem::getBatchNode() { return dynamic_cast<CCParticleBatchNode*>(m_pParent); }

void CCParticleSystemQuad::setDisplayFrame(CCSpriteFrame* frame) { setTexture(frame ? frame->getTexture() : nullptr); }

CCParticleBatchNode::CCParticleBatchNode() {
    cocos_particle_batch_construct(abi(this), reinterpret_cast<CocosParticleBatch*>(&m_pTextureAtlas));
    m_pTextureAtlas = new CCTextureAtlas;
}
CCParticleBatchNode::~CCParticleBatchNode() {
    cocos_particle_batch_destruct(abi(this), reinterpret_cast<CocosParticleBatch*>(&m_pTextureAtlas));
}

bool CCParticleBatchNode::initWithTexture(CCTexture2D* texture, unsigned int capacity) {
    return m_pTextureAtlas->initWithTexture(texture, capacity);
}

CCTextureAtlas* CCParticleBatchNode::getTextureAtlas() const {
    cocos_particle_batch_fill_atlas(abi(this));
    return m_pTextureAtlas;
}

}  // namespace cocos2d
