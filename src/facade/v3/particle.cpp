#include "base/ccUTF8.h"
#include "common/particle_bridge.h"

using namespace cocos_rs;

void ParticleAccess::checkLayout() {
#define PIN(member, field) \
    COCOS_RS_PIN_FIELD(ParticleSystem, member, offsetof(ParticleSystem, _texture), CocosParticleSystem, field)
    PIN(_duration, emitter.duration);
    PIN(_emissionRate, emitter.rate);
    PIN(_sourcePosition, emitter.source);
    PIN(_life, emitter.life.mean);
    PIN(_angle, emitter.angle.mean);
    PIN(_startSize, emitter.start_size.mean);
    PIN(_endSize, emitter.end_size.mean);
    PIN(_startSpin, emitter.start_spin.mean);
    PIN(_endSpin, emitter.end_spin.mean);
    PIN(_startColor, emitter.start_color);
    PIN(_endColor, emitter.end_color);
    PIN(modeA, emitter.thrown);
    PIN(modeB, emitter.circling);
    PIN(_emitterMode, emitter.mode);
    PIN(_positionType, emitter.position_type);
    PIN(_blendFunc, blend);
    PIN(_totalParticles, total);
    PIN(_particleCount, count);
    PIN(_elapsed, elapsed);
    PIN(_emitCounter, owed_time);
    PIN(_yCoordFlipped, y_sign);
    PIN(_isActive, active);
    PIN(_paused, paused);
    PIN(_isAutoRemoveOnFinish, removes_itself);
    PIN(_opacityModifyRGB, opacity_modifies_rgb);
    PIN(_sourcePositionCompatible, file_moves_node);
#undef PIN
    static_assert(
        offsetof(ParticleSystem, _plistFile) == offsetof(ParticleSystem, _texture) + sizeof(CocosParticleSystem),
        "the engine's block must fit");
}

namespace cocos2d {

ParticleSystem::ParticleSystem() {
    static const CocosParticleClass table = ParticleAccess::makeTable();
    cocos_particles_construct(abi(this), reinterpret_cast<CocosParticleSystem*>(&_texture), &table);
}
ParticleSystem::~ParticleSystem() {
    cocos_particles_destruct(abi(this), reinterpret_cast<CocosParticleSystem*>(&_texture));
}

Vector<ParticleSystem*>& ParticleSystem::getAllParticleSystems() {
    // Never destroyed, since a system may exit while the process does.
    static auto* running = new Vector<ParticleSystem*>;
    return *running;
}

bool ParticleSystem::initWithTotalParticles(int total) { return cocos_particles_init(abi(this), total); }
bool ParticleSystem::initWithFile(const std::string& file) {
    return cocos_particles_load(abi(this), abi(file), into(_plistFile));
}
bool ParticleSystem::initWithDictionary(const ValueMap& settings, const std::string& textureFolder) {
    return cocos_particles_configure(abi(this), plistOf(settings).get(), abi(textureFolder));
}

void ParticleSystem::onEnter() {
    Node::onEnter();
    scheduleUpdateWithPriority(1);
    getAllParticleSystems().pushBack(this);
}

void ParticleSystem::onExit() {
    unscheduleUpdate();
    Node::onExit();
    getAllParticleSystems().eraseObject(this);
}

void ParticleSystem::addParticles(int count) { cocos_particles_emit(abi(this), count); }
void ParticleSystem::setBlendFunc(const BlendFunc& blend) { cocos_particles_set_blend(abi(this), abi(blend)); }
ParticleBatchNode* ParticleSystem::getBatchNode() const { return dynamic_cast<ParticleBatchNode*>(_parent); }

ParticleSystemQuad* ParticleSystemQuad::create(const ValueMap& settings) {
    return COCOS_RS_CREATE(ParticleSystemQuad, initWithDictionary(settings));
}
void ParticleSystemQuad::updateParticleQuads() { cocos_particles_update_drift(abi(this)); }
void ParticleSystemQuad::setDisplayFrame(SpriteFrame* frame) {
    setTextureWithRect(frame ? frame->getTexture() : nullptr, frame ? frame->getRect() : Rect::ZERO);
}
std::string ParticleSystemQuad::getDescription() const {
    return StringUtils::format("<ParticleSystemQuad | Tag = %d, Total Particles = %d>", _tag, _totalParticles);
}

ParticleBatchNode::ParticleBatchNode() {
    cocos_particle_batch_construct(abi(this), reinterpret_cast<CocosParticleBatch*>(&_textureAtlas));
    _textureAtlas = new TextureAtlas;
}
ParticleBatchNode::~ParticleBatchNode() {
    cocos_particle_batch_destruct(abi(this), reinterpret_cast<CocosParticleBatch*>(&_textureAtlas));
}

bool ParticleBatchNode::initWithTexture(Texture2D* texture, int capacity) {
    return _textureAtlas->initWithTexture(texture, capacity);
}

TextureAtlas* ParticleBatchNode::getTextureAtlas() const {
    cocos_particle_batch_fill_atlas(abi(this));
    return _textureAtlas;
}

}  // namespace cocos2d
